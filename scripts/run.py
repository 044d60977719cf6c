"""The README's two commands. Each sets up all it needs, so this file uses the standard library alone.

python3 scripts/run.py lab    opens JupyterLab on copies of the notebooks; further arguments go to JupyterLab
python3 scripts/run.py test   runs every check and test; further arguments go to pytest
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
import webbrowser
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
JS = ROOT / "js"
COPIES = ROOT / "tablewidgets-notebooks"  # git ignores it
CONSTRAINTS = "scripts/constraints.txt"  # relative, since uv splits this path at spaces
LOWEST = "scripts/lowest.txt"
OLD_LIBRARIES = VENV / "lowest"
PINNED = ("-c", CONSTRAINTS)
PIP_INSTALL = (PYTHON, "-m", "pip", "install", "--quiet")
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# The first runs the tests about a quarter faster than the whole browser does.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# The tests measure text in these fonts, which tests/browser/fonts.conf looks for in these folders.
FONTS = {"fonts-dejavu-core": "DejaVuSerif.ttf", "fonts-liberation": "LiberationSerif-Regular.ttf"}
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def succeeds(*command: str, cwd: Path = ROOT, variables: dict[str, str] | None = None) -> bool:
    print("$", *command, flush=True)
    # The notebooks' kernel is whichever `python` comes first.
    environment = os.environ | (variables or {}) | {"PATH": f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"}
    # uv compiles nothing, and dozens of kernels and subprocesses import the same few of its files.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.run(command, cwd=cwd, env=environment, check=False).returncode == 0


def run(*command: str, cwd: Path = ROOT, variables: dict[str, str] | None = None) -> None:
    if not succeeds(*command, cwd=cwd, variables=variables):
        sys.exit(f"Failed: {' '.join(command)}")


def unless_done(stamp: Path, inputs: list[Path], install: Callable[[], None]) -> None:
    """Run an install, unless it has succeeded before with the same input files."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs) + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        install()
        stamp.write_text(digest)


def install_with_uv(*arguments: str) -> bool:
    """uv is several times as fast as pip, but reads none of pip's settings, such as a mirror or a proxy."""
    has_mirror = b".index-url=" in subprocess.check_output([PYTHON, "-m", "pip", "config", "list"])
    return (
        not has_mirror
        and succeeds(*PIP_INSTALL, *PINNED, "--only-binary=uv", "uv")
        and succeeds(PYTHON, "-m", "uv", "pip", "install", "--quiet", "--python", PYTHON, *arguments)
    )


def install_python_packages(extra: str) -> None:
    def install() -> None:
        wanted = (*PINNED, "-e", f".[{extra}]")
        if not install_with_uv(*wanted):
            run(*PIP_INSTALL, *wanted)

    if not shutil.which("pip", path=BIN):
        print(f"Making a virtual environment in {VENV}", flush=True)
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    unless_done(VENV / f"installed-{extra}", [ROOT / "pyproject.toml", ROOT / CONSTRAINTS], install)


def test_lowest_versions() -> None:
    """Only the old libraries are installed, in a folder that comes first on the path."""

    def install() -> None:
        shutil.rmtree(OLD_LIBRARIES, ignore_errors=True)
        run(*PIP_INSTALL, "--no-deps", "--target", str(OLD_LIBRARIES), "-r", LOWEST)

    unless_done(VENV / "installed-lowest", [ROOT / LOWEST], install)
    # test_latex.py is about nbconvert, and starts a kernel.
    tests = (
        "tests/widgets",
        "tests/server/test_rooms.py",
        "tests/server/test_classes.py",
        "--ignore=tests/widgets/test_latex.py",
    )
    run(
        PYTHON,
        "-m",
        "pytest",
        "-q",
        "-W",
        "ignore::DeprecationWarning",
        *tests,
        variables={"PYTHONPATH": str(OLD_LIBRARIES)},
    )


def install_from_debian(packages: list[str]) -> None:
    if not (packages and IS_ROOT and shutil.which("apt-get")):
        return
    run("apt-get", "update", "-qq")
    # Debian's relatives lack some of its packages.
    shown = subprocess.run(["apt-cache", "show", *packages], capture_output=True, text=True, check=False).stdout
    if known := [name for name in packages if f"Package: {name}" in shown.splitlines()]:
        install = ("apt-get", "install", "-y", "-qq", "--no-install-recommends")
        run("env", "DEBIAN_FRONTEND=noninteractive", *install, *known)


def find_chromium() -> str | None:
    """The browser named by TABLEWIDGETS_CHROMIUM, else one on PATH, else None for Playwright's own."""
    return os.environ.get("TABLEWIDGETS_CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUMS)), None)


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def missing_fonts() -> list[str]:
    """The Debian packages that would bring them."""
    found = {path.name for folder in FONT_FOLDERS for path in Path(folder).expanduser().rglob("*.ttf")}
    return [package for package, file in FONTS.items() if file not in found and sys.platform == "linux"]


def install_programs() -> None:
    missing = missing_fonts()
    if not (os.environ.get("TABLEWIDGETS_CHROMIUM") or shutil.which(CHROMIUMS[0])):
        missing += [CHROMIUMS[0]]
    if not find_firefox():
        missing += ["firefox-esr"]
    if not shutil.which("msgfmt"):
        missing += ["gettext"]
    if not shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin"):
        missing += ["nginx-light"]
    if not shutil.which("npm"):
        missing += ["nodejs", "npm"]
    install_from_debian(missing)
    if not find_firefox():
        sys.exit("One test opens an exported file in Firefox. Install firefox-esr, or put firefox on PATH.")
    if fonts := missing_fonts():
        sys.exit(f"The tests measure text in DejaVu and Liberation. Install {' and '.join(fonts)}.")


def install_front_end() -> str:
    """Return the path of npm."""
    install_programs()
    npm = shutil.which("npm") or sys.exit("Checking the front end needs Node.js 18 or later, with npm on PATH.")
    unless_done(JS / "node_modules" / ".installed", [JS / "package-lock.json"], lambda: run(npm, "ci", cwd=JS))
    return npm


def lab(arguments: list[str]) -> None:
    install_python_packages("lab")
    command = [PYTHON, "-m", "tablewidgets", "lab", str(COPIES), "--", *arguments]
    try:
        webbrowser.get()
    except webbrowser.Error:
        print("No web browser was found. Open the address printed below in one.", flush=True)
        command.append("--no-browser")
    # Ctrl+C and a kill are for that command, which lets JupyterLab stop its kernels.
    if os.name == "posix":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    run(*command)


def test(arguments: list[str]) -> None:
    with ThreadPoolExecutor() as pool:
        front_end = pool.submit(install_front_end)
        install_python_packages("test")
        run(PYTHON, "-m", "ruff", "check")
        run(PYTHON, "-m", "ruff", "format", "--check")
        # The slow checks hold nothing up.
        checks = [pool.submit(run, PYTHON, "-m", "mypy")]
        checks.append(pool.submit(run, front_end.result(), "run", "check", cwd=JS))
        if not find_chromium():
            run(PYTHON, "-m", "playwright", "install", "chromium")
        # On two cores, a third worker fills the time that browser tests spend waiting.
        checks.append(pool.submit(run, PYTHON, "-m", "pytest", "-q", "-n", "3", *arguments))
        if not arguments:
            checks.append(pool.submit(test_lowest_versions))
    if failures := [str(failure) for check in checks if (failure := check.exception())]:
        sys.exit("\n".join(failures))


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
