"""What all of a notebook's tables share, so that it is sent and saved once."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Hashable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets


def static_text(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


class Asset(anywidget.AnyWidget):
    """It is never displayed."""

    _esm = "export default { render() {} };"

    content = traitlets.Dict().tag(sync=True)


_assets: dict[Hashable, Asset] = {}


def asset(key: Hashable, make: Callable[[], dict[str, Any]]) -> Asset:
    if key not in _assets or _assets[key].comm is None:  # Widget.close_all() closes these too
        _assets[key] = Asset(content=make())
    return _assets[key]


def bundle() -> Asset:
    return asset("bundle", _read_bundle)


def _read_bundle() -> dict[str, Any]:
    code, css = static_text("table.js"), static_text("table.css")
    return {"code": code, "css": css, "digest": hashlib.sha256((code + css).encode()).hexdigest()[:12]}
