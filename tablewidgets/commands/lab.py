"""Copy the notebooks to a folder, and open them in JupyterLab."""

import os
import signal
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from ..sharing.notebooks import our_notebooks
from ..text.errors import TableError, quote
from .copies import copy_notebooks, trust

_CONFIG = Path(__file__).resolve().with_name("jupyter")
"""A reload shows a notebook as it was last saved, so this makes JupyterLab save within seconds. Users' settings win."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "A copy that you have changed is kept. What follows -- goes to JupyterLab: -- --port 9000"
    usual = Path("tablewidgets-notebooks")
    parser.add_argument("folder", type=Path, nargs="?", default=usual, help=f"(default: {usual})")
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")


def run(given: Namespace) -> int:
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
