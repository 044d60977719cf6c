"""Finds the notebooks that come with tablewidgets."""

from __future__ import annotations

from pathlib import Path


def our_notebooks() -> Path:
    """Their folder: inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
