"""The `lab` command, and the copies of our notebooks that it makes, renews and has Jupyter trust."""

import os
import signal
import subprocess
import sys
import warnings
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import closing, suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Final

from ..sharing.sources import our_notebooks
from ..text.errors import TableError, quote

_CONFIG = Path(__file__).resolve().with_name("jupyter")
"""A reload shows a notebook as it was last saved, so this makes JupyterLab save within seconds. Users' settings win."""
_DIGESTS: Final = ".tablewidgets-copied"
"""A line for each version of a notebook that was copied to its folder. Without it, no copy is replaced."""


def lab_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "A copy that you have changed is kept. What follows -- goes to JupyterLab: -- --port 9000"
    usual = Path("tablewidgets-notebooks")
    parser.add_argument("folder", type=Path, nargs="?", default=usual, help=f"(default: {usual})")
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")


def open_lab(given: Namespace) -> int:
    """Copy the notebooks to a folder, and open them in JupyterLab."""
    if not given.copy_only and not find_spec("jupyterlab"):
        raise TableError("JupyterLab is not installed. Run pip install jupyterlab, or use --copy-only.")
    # Only ours are numbered, and anything else that lies among them must not be trusted.
    notebooks = sorted(our_notebooks().glob("[0-9][0-9]-*.ipynb"))
    try:
        copied = copy_notebooks(notebooks, given.folder)
    except OSError as error:
        raise TableError(f"Cannot copy the notebooks to {quote(str(given.folder))}: {error.strerror}.") from error
    trust(notebooks, given.folder)
    kept = len(notebooks) - copied
    print(f"Notebooks in {given.folder}: {copied} copied{f', {kept} kept' * bool(kept)}.", flush=True)
    return 0 if given.copy_only else _open(given.folder, notebooks[0].name, given.further)


def _open(folder: Path, first: str, further: list[str]) -> int:
    # The default address opens the notebook also for someone who copies it from the terminal.
    command = [sys.executable, "-m", "jupyterlab", f"--LabApp.default_url=/lab/tree/{first}"]
    command += ["--allow-root"] * (hasattr(os, "geteuid") and os.geteuid() == 0) + further
    # The notebooks' kernel is whichever `python` comes first.
    paths = {
        "PATH": [str(Path(sys.executable).parent), os.environ.get("PATH")],
        "JUPYTER_CONFIG_PATH": [os.environ.get("JUPYTER_CONFIG_PATH"), str(_CONFIG)],
    }
    environment = os.environ | {name: os.pathsep.join(filter(None, parts)) for name, parts in paths.items()}
    with subprocess.Popen(command, cwd=folder, env=environment) as server:
        # JupyterLab hears Ctrl+C too, and asks before it stops.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: server.terminate())
        return server.wait()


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
