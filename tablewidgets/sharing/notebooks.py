"""Finds the notebooks that come with tablewidgets, and reads their marks."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any


def our_notebooks() -> Path:
    """Their folder: inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"


def is_marked(notebook: Any, mark: str) -> bool:
    """Whether its metadata asks the export for something. Anybody's notebook may have a heading that is also ours."""
    marks = notebook.metadata.get("tablewidgets")
    return isinstance(marks, Mapping) and marks.get(mark) is True
