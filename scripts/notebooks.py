"""python -m scripts.notebooks [name ...]: run our notebooks, and save them as they should look when merely viewed."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any, Final

import nbformat
from nbclient import NotebookClient

_FOLDER: Final = Path(__file__).resolve().parent.parent / "notebooks"
_LIVE_WIDGET: Final = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> None:
    notebook: Any = nbformat.read(path, 4)
    in_folder = {"metadata": {"path": str(path.parent)}}
    NotebookClient(notebook, resources=in_folder, record_timing=False, store_widget_state=False).execute()
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # Its kernel is gone, so it could only show an error.
            output.get("data", {}).pop(_LIVE_WIDGET, None)
    nbformat.write(notebook, path)


def main() -> None:
    for path in sorted(_FOLDER.glob("*.ipynb")):
        if not sys.argv[1:] or any(name in path.name for name in sys.argv[1:]):
            refresh(path)
            print(f"{path.name}: {path.stat().st_size / 1e3:.0f} KB")


if __name__ == "__main__":
    main()
