"""Build a JupyterLite site, in which learners edit and run notebooks with only a browser."""

from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("notebooks", type=Path, nargs="?", help="a folder of notebooks (default: ours)")
    parser.add_argument("-o", "--output", type=Path, default=Path("site"), help="the folder to write (default: site)")
    parser.add_argument("--runtime", type=Path, help="the folder that holds Pyodide")


def run(given: Namespace) -> int:
    from ..sharing.site import build_site

    build_site(given.notebooks, given.output, runtime=given.runtime)
    return 0
