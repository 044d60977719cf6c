"""What all of a notebook's tables share, so that it is sent and saved once."""

import hashlib
import sys
from collections.abc import Callable, Hashable, Mapping
from importlib.resources import files

import anywidget
import traitlets


def static_text(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


class Asset(anywidget.AnyWidget):
    """It is never displayed."""

    _esm = "export default { render() {} };"

    content = traitlets.Dict().tag(sync=True)


_assets: dict[Hashable, Asset | Mapping[str, object]] = {}


def asset_trait() -> traitlets.Any:
    """It holds an asset, which the page gets a reference to, or else an asset's content."""
    return traitlets.Any().tag(
        sync=True, to_json=lambda value, _: f"anywidget:{value.model_id}" if isinstance(value, Asset) else value
    )


def asset(key: Hashable, make: Callable[[], Mapping[str, object]]) -> Asset | Mapping[str, object]:
    marimo = sys.modules.get("marimo")
    if key not in _assets or getattr(_assets[key], "comm", True) is None:  # Widget.close_all() closes these too
        # In marimo a widget dies with the cell that made it, and one process serves many readers. So none is shared.
        _assets[key] = make() if marimo and marimo.running_in_notebook() else Asset(content=make())
    return _assets[key]


def bundle() -> Asset | Mapping[str, object]:
    return asset("bundle", _read_bundle)


def _read_bundle() -> dict[str, str]:
    code, css = static_text("table.js"), static_text("table.css")
    return {"code": code, "css": css, "digest": hashlib.sha256((code + css).encode()).hexdigest()[:12]}
