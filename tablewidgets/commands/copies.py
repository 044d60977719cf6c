"""A user's own copies of our notebooks: making them, renewing them, and having Jupyter trust them."""

import os
import warnings
from collections.abc import Sequence
from contextlib import closing, suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Final

_DIGESTS: Final = ".tablewidgets-copied"
"""A line for each version of a notebook that was copied to its folder. Without it, no copy is replaced."""


def copy_notebooks(notebooks: Sequence[Path], folder: Path) -> int:
    """Copy those that are missing there, renew the copies that nobody has changed, and return how many were written."""
    folder.mkdir(parents=True, exist_ok=True)
    digests, count = _read(folder / _DIGESTS).split(), 0
    for notebook in notebooks:
        ours, copy = notebook.read_bytes(), folder / notebook.name
        if (theirs := _read(copy)) == ours:
            continue
        if not os.path.lexists(copy) or (_digest(theirs) in digests and not copy.is_symlink()):
            with (folder / _DIGESTS).open("ab") as file:
                file.write(_digest(ours) + b"\n")
            # Half a copy would pass for a user's change.
            part = copy.with_name(f".{copy.name}.part")
            part.write_bytes(ours)
            part.replace(copy)
            count += 1
        elif _digest(ours) not in digests:
            warnings.warn(f"Your {copy.name} is kept. To get this release's too, rename yours.", stacklevel=1)
    return count


def trust(notebooks: Sequence[Path], folder: Path) -> None:
    """After a reload, an untrusted notebook shows pictures in place of its tables.

    A signature is of the contents, so signing ours trusts their exact copies and nobody else's outputs. Jupyter signs
    a trusted notebook again whenever it saves it.
    """
    if not find_spec("nbformat"):  # then no Jupyter server runs here
        return
    import nbformat
    from jupyter_core.paths import jupyter_data_dir
    from nbformat.sign import NotebookNotary

    read: Any = nbformat.read
    try:
        Path(jupyter_data_dir()).mkdir(0o700, parents=True, exist_ok=True)
        notary: Any = NotebookNotary(data_dir=jupyter_data_dir())
        with closing(notary.store):
            for notebook in notebooks:
                notary.sign(read(notebook, 4))
            untrusted = [each.name for each in notebooks if _is_untrusted(notary, folder / each.name)]
    except OSError as error:
        warnings.warn(f"Jupyter cannot be told to trust the notebooks: {error}.", stacklevel=1)
        return
    if untrusted:
        advice = 'If the changes are yours, choose "Trust Notebook" among JupyterLab\'s commands.'
        warnings.warn(f"A reload will leave only pictures in {', '.join(untrusted)}. {advice}", stacklevel=1)


def _is_untrusted(notary: Any, copy: Path) -> bool:
    import nbformat

    # nbformat raises errors of many kinds for a damaged file, which JupyterLab will report.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        notebook = nbformat.read(copy, 4)
        return not (notary.check_signature(notebook) or notary.check_cells(notebook))
    return False


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _digest(contents: bytes) -> bytes:
    return sha256(contents).hexdigest().encode()
