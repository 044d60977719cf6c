"""Packs the running tablewidgets as a wheel, so that a site plays exactly what its author has."""

from __future__ import annotations

import base64
import hashlib
import io
import tomllib
from importlib import metadata
from pathlib import Path
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .wheels import Wheel

_PACKAGE: Final = Path(__file__).resolve().parents[2]
_LICENCES: Final = ("LICENSE", "NOTICE")


def own_wheel() -> Wheel:
    version, licences = _about()
    info = f"tablewidgets-{version}.dist-info"
    paths = {path.relative_to(_PACKAGE).as_posix(): path for path in _PACKAGE.rglob("*") if path.is_file()}
    files = {f"tablewidgets/{name}": paths[name].read_bytes() for name in sorted(paths) if _belongs(name)}
    files |= {f"{info}/licenses/{name}": text.encode() for name, text in licences.items()}
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: tablewidgets\nVersion: {version}\n".encode()
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nGenerator: tablewidgets\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated, so the same files give the same wheel
    # The build tag keeps a browser from taking a cached wheel of the same version for this one.
    build = hashlib.sha256(packed.getvalue()).hexdigest()[:8]
    return Wheel(f"tablewidgets-{version}-0{build}-py3-none-any.whl", packed.getvalue())


def _belongs(name: str) -> bool:
    parts = name.split("/")
    return parts[0] != "notebooks" and not any(part.startswith(".") or part == "__pycache__" for part in parts)


def _about() -> tuple[str, dict[str, str]]:
    """Our version and licence files. A checkout knows them better than whatever is installed beside it."""
    if (file := _PACKAGE.parent / "pyproject.toml").is_file():
        project = tomllib.loads(file.read_text("utf-8")).get("project", {})
        if project.get("name") == "tablewidgets":
            return project["version"], {name: file.with_name(name).read_text("utf-8") for name in _LICENCES}
    installed = metadata.distribution("tablewidgets")
    return installed.version, {name: installed.read_text(f"licenses/{name}") or "" for name in _LICENCES}


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
