"""The README's two commands. Each sets up all it needs, so this file uses the standard library alone.

python3 scripts/run.py lab    opens JupyterLab on the first notebook; further arguments go to JupyterLab
python3 scripts/run.py test   runs every check and test; further arguments go to pytest
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import venv
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
CONSTRAINTS = ROOT / "scripts" / "constraints.txt"
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# The first runs the tests about a quarter faster than the whole browser does.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def run(*command: str, cwd: Path = ROOT) -> None:
    print("$", *command, flush=True)
    # The notebooks' kernel is whichever `python` comes first.
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"}
    if code := subprocess.run(command, cwd=cwd, env=environment, check=False).returncode:
        sys.exit(code)


def unless_done(stamp: Path, inputs: list[Path], *command: str, cwd: Path = ROOT) -> None:
    """Run an install, unless it has succeeded before with the same input files."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs) + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        run(*command, cwd=cwd)
        stamp.write_text(digest)


def install_python_packages(extra: str) -> None:
    if not shutil.which("pip", path=BIN):
        print(f"Making a virtual environment in {VENV}", flush=True)
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    install = (PYTHON, "-m", "pip", "install", "--quiet", "-c", str(CONSTRAINTS), "-e", f".[{extra}]")
    unless_done(VENV / f"installed-{extra}", [ROOT / "pyproject.toml", CONSTRAINTS], *install)


def install_from_debian(*packages: str) -> bool:
    if not (IS_ROOT and shutil.which("apt-get")):
        return False
    run("apt-get", "update", "-qq")
    if subprocess.run(["apt-cache", "show", *packages], capture_output=True, check=False).returncode:
        return False  # Debian's relatives lack some of its packages
    run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", *packages)
    return True


def find_chromium() -> str | None:
    """The browser named by TABLEWIDGETS_CHROMIUM, else one on PATH, else None for Playwright's own."""
    return os.environ.get("TABLEWIDGETS_CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUMS)), None)


def install_browsers() -> None:
    if not (os.environ.get("TABLEWIDGETS_CHROMIUM") or shutil.which(CHROMIUMS[0])):
        install_from_debian(CHROMIUMS[0])
    if not (shutil.which("firefox-esr") or shutil.which("firefox") or install_from_debian("firefox-esr")):
        sys.exit("One test opens an exported file in Firefox. Install firefox-esr, or put firefox on PATH.")


def install_node_packages() -> str:
    if not shutil.which("npm"):
        install_from_debian("nodejs", "npm")
    npm = shutil.which("npm") or sys.exit("Checking the front end needs Node.js 18 or later, with npm on PATH.")
    js = ROOT / "js"
    unless_done(js / "node_modules" / ".installed", [js / "package-lock.json"], npm, "ci", cwd=js)
    return npm


def lab(arguments: list[str]) -> None:
    install_python_packages("lab")
    flags = ["--allow-root"] if IS_ROOT else []
    try:
        webbrowser.get()
    except webbrowser.Error:
        print("No web browser was found. Open the address printed below in one.", flush=True)
        flags.append("--no-browser")
    first = min((ROOT / "notebooks").glob("*.ipynb"))
    # The default address opens the notebook also for someone who copies it from the terminal.
    flags.append(f"--LabApp.default_url=/lab/tree/{first.name}")
    run(PYTHON, "-m", "jupyterlab", *flags, *arguments, cwd=first.parent)


def check_python() -> None:
    install_python_packages("test")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON, "-m", "compileall", "-q", "tablewidgets")  # dozens of kernels and subprocesses import it


def check_front_end() -> None:
    install_browsers()
    run(install_node_packages(), "run", "check", cwd=ROOT / "js")


def test(arguments: list[str]) -> None:
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(check_python), pool.submit(check_front_end)]:
            job.result()
    if not find_chromium():
        run(PYTHON, "-m", "playwright", "install", "chromium")
    run(PYTHON, "-m", "pytest", "-q", "-n", "2", *arguments)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("tablewidgets needs Python 3.11 or later.")
    commands = {"lab": lab, "test": test}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    try:
        commands[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
