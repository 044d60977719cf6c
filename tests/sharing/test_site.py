"""Building a site, with stand-ins for the slow tools. tests/browser/test_lite.py builds and plays a real one."""

import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

import tablewidgets as tw
from tablewidgets.sharing.site import build, output, wheels
from tablewidgets.sharing.site.build import build_site
from tablewidgets.sharing.site.wheels import own_wheel
from tablewidgets.sharing.sources import our_notebooks

ROOT = Path(__file__).parents[2]
RUN_JUPYTERLITE = build._run


def zipped(files):
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def tiny_wheel(name):
    info = f"{name}-1.0.dist-info"
    files = {f"{name}/__init__.py": "", f"{info}/licenses/LICENSE": f"The terms of {name}.", f"{info}/RECORD": ""}
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n"
    files[f"{info}/WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    return wheels.Wheel(f"{name}-1.0-py3-none-any.whl", zipped(files))


def notebook(*sources, language="python", **more):
    cells = [{"cell_type": "code", "source": source.splitlines(True), "metadata": {}, **more} for source in sources]
    kernel = {"name": "theirs", "display_name": "Theirs", "language": language}
    return json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": kernel}, "cells": cells})


def write(folder, files):
    output.write_files(folder, {name: text.encode() for name, text in files.items()})


def read(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def copy_files(project):
    shutil.copytree(project.parent / "files", project.parent / "site" / "files")
    write(project.parent / "site", {"lab/index.html": ""})


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A folder with one notebook. Builds get a toy Pyodide, toy wheels, and a JupyterLite that only copies files."""
    pyodide = {"python_stdlib.zip": zipped({"random.py": "", "json/__init__.py": ""}), "pyodide.mjs": b""}
    pyodide["pyodide-lock.json"] = b'{"info": {}, "packages": {"pandas": {}}}'
    small = [tiny_wheel("tablewidgets"), tiny_wheel("ipywidgets")]
    monkeypatch.setattr(build, "find_runtime", lambda _: pyodide)
    monkeypatch.setattr(build, "own_wheel", lambda: small[0])
    monkeypatch.setattr(build, "pinned_wheels", lambda _: small[1:])
    monkeypatch.setattr(build, "_run", copy_files)
    write(tmp_path / "class", {"one.ipynb": notebook("import tablewidgets")})
    return tmp_path / "class"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "www" / "site"


def said(folder, out):
    lines = []
    build_site(folder, out, say=lines.append)
    return "\n".join(lines)


def refusal(folder, out):
    with pytest.raises(tw.TableError) as caught:
        build_site(folder, out)
    return str(caught.value)


def test_our_notebooks_are_the_default(folder, out):
    assert build_site(None, out) == out
    assert our_notebooks() == ROOT / "notebooks"
    assert {path.name for path in our_notebooks().glob("*.ipynb")} <= set(read(out / "files"))
    assert "lab/index.html?path=01-tour.ipynb" in (out / "index.html").read_text()


def test_other_files_come_along_but_not_hidden_ones(folder, out):
    wanted = {"lesson.toml": "a", "lib/records/game.tw": "b", "a/Untitled.ipynb": notebook()}
    unwanted = [".env", ".ipynb_checkpoints/one.ipynb", "lib/.git/x", "__pycache__/x.pyc", "venv/pyvenv.cfg"]
    write(folder, wanted | dict.fromkeys([*unwanted, f"old/{output.MANIFEST}", "old/index.html", "#1.tw"], "?"))
    (folder / "loop").symlink_to(folder.parent)
    (folder / "gone").symlink_to(folder / "nowhere")

    assert said(folder, out).count("Left out") == 5
    assert set(read(out / "files")) == {"one.ipynb", *wanted}
    assert json.loads((out / "pyodide/files.json").read_text()) == ["lesson.toml", "lib/records/game.tw"]
    assert "?path=one.ipynb" in (out / "index.html").read_text()  # not the one in a sub-folder


def test_only_the_copy_of_a_notebook_is_adapted(folder, out):
    data = {"text/plain": ["a\n", "b"], "application/json": ["a", "b"]}
    write(folder, {"one.ipynb": notebook("1\n2", outputs=[{"output_type": "display_data", "data": data}])})
    before = read(folder)

    build_site(folder, out)

    copy = json.loads((out / "files/one.ipynb").read_text())
    assert read(folder) == before
    assert copy["metadata"]["kernelspec"]["name"] == "python"
    assert [cell["source"] for cell in copy["cells"]] == ["1\n2"]
    assert copy["cells"][0]["outputs"][0]["data"] == data | {"text/plain": "a\nb"}


def test_what_the_site_lacks_is_named(folder, out):
    fine = "import math, random, ipywidgets, bots\nfrom json import loads\ntext = '''\nimport nothing\n'''"
    files = {"one.ipynb": notebook(fine), "bots.py": "from . import x\ndef f():\n    import numpy.linalg"}
    files["two.ipynb"] = notebook("%%time\nfrom dask.distributed import Client", "import tkinter", "games.to_pandas()")
    write(folder, files | {"r.ipynb": notebook("import x", language="R")})

    lines = said(folder, out)

    assert "two.ipynb needs dask, pandas, tkinter, which the site lacks" in lines
    assert "bots.py needs numpy," in lines
    assert "r.ipynb is written in R" in lines
    assert lines.count(" needs ") == 2


def test_the_lock_file_and_the_notices_list_what_the_site_holds(folder, out):
    build_site(folder, out)

    packages = json.loads((out / "pyodide/pyodide-lock.json").read_text())["packages"]
    assert set(packages) == {"tablewidgets", "ipywidgets"}
    for package in packages.values():
        assert hashlib.sha256((out / "pyodide" / package["file_name"]).read_bytes()).hexdigest() == package["sha256"]
    notices = (out / "NOTICES.txt").read_text("utf-8")
    for words in ("The terms of ipywidgets.", "Mozilla Public", "Jupyter", (ROOT / "NOTICE").read_text("utf-8")):
        assert words in notices
    assert "build/third-party-licenses.json" in notices  # JupyterLab's own name for its list


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "it is not JSON"),
        ("[" * 100_000, "it is not JSON"),
        ("[]", "it lacks its cells"),
        ('{"nbformat": 3}', "it is in format 3"),
        ('{"nbformat": 4, "cells": [], "metadata": {"kernelspec": 1}}', "its kernel cannot be read"),
        ('{"nbformat": 4, "cells": [1], "metadata": {}}', "cell 1 cannot be read"),
        (notebook("", outputs=[None]), "cell 1 cannot be read"),
    ],
    ids=range(7),
)
def test_a_damaged_notebook_is_named(folder, out, text, fault):
    write(folder, {"sub/bad.ipynb": text})

    assert f"bad.ipynb' is damaged: {fault}" in refusal(folder, out)
    assert not out.parent.exists()


def test_there_must_be_a_folder_with_a_notebook(folder, out):
    assert "does not exist" in refusal(folder / "nowhere", out)
    assert "is a file" in refusal(folder / "one.ipynb", out)
    (folder / "one.ipynb").rename(folder / ".one.ipynb")
    assert "There is no notebook" in refusal(folder, out)


def test_the_extra_must_be_installed(folder, out, monkeypatch):
    def absent(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "version", absent)
    assert "jupyterlite-core, which is not installed. Install tablewidgets with its lite extra" in refusal(folder, out)
    monkeypatch.setattr(metadata, "version", lambda _: "0.7.0")
    assert "not 0.7.0" in refusal(folder, out)


def test_the_output_and_the_notebooks_must_lie_apart(folder, out, tmp_path):
    (tmp_path / "link").symlink_to(folder)
    build_site(folder, out)

    for inside in (folder, folder / "site", tmp_path / "link" / "site"):
        assert "inside the folder of notebooks" in refusal(folder, inside)
    assert "The notebooks are inside the output folder" in refusal(out / "files", out)


def test_an_earlier_site_is_replaced(folder, out):
    out.mkdir(parents=True)
    build_site(folder, out)
    (folder / "one.ipynb").rename(folder / "two.ipynb")
    write(out, {".DS_Store": "", ".tablewidgets-draft-killed/new/index.html": ""})

    build_site(folder, out)

    assert set(read(out / "files")) == {"two.ipynb"}
    assert {path.name for path in out.glob(".*")} == {".nojekyll", output.MANIFEST}


@pytest.mark.parametrize(
    ("earlier", "name"), [(False, "index.html"), (False, ".git/HEAD"), (True, "CNAME"), (True, "files/one.ipynb")]
)
def test_nothing_else_is_ever_deleted(folder, out, earlier, name):
    if earlier:
        build_site(folder, out)
    write(out, {name: "mine"})
    before = read(out)

    assert f"{name}. Nothing was deleted." in refusal(folder, out)
    assert "is a file" in refusal(folder, out / name)
    assert "could not be built" in refusal(folder, out / name / "site")
    assert read(out) == before


def test_a_failure_in_jupyterlite_leaves_the_earlier_site(folder, out, tmp_path, monkeypatch):
    build_site(folder, out)
    before = read(out)
    write(tmp_path / "broken", {"jupyterlite_core.py": "raise SystemExit('Out of order.')"})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "broken"))
    monkeypatch.setattr(build, "_run", RUN_JUPYTERLITE)

    assert "JupyterLite could not build the site. It said:\n    Out of order." in refusal(folder, out)
    assert read(out) == before


def test_a_failure_at_the_last_step_leaves_the_earlier_site(folder, out, monkeypatch):
    build_site(folder, out)
    before, rename = read(out), Path.rename
    write(folder, {"two.ipynb": notebook()})

    def failing(path, target):
        if path.match("new/pyodide"):
            raise PermissionError("In use")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)

    assert "In use" in refusal(folder, out)
    assert read(out) == before


def test_pip_follows_the_users_configuration_and_runs_only_for_what_the_cache_lacks(tmp_path, monkeypatch):
    wheel, shelf = tiny_wheel("tiny"), tmp_path / "shelf"
    output.write_files(shelf, {wheel.file_name: wheel.data})
    write(tmp_path, {"pins.txt": f"# A comment\ntiny==1.0 --hash=sha256:{wheel.sha256}\n"})
    monkeypatch.setattr(wheels, "PINS", tmp_path / "pins.txt")
    for name, value in {"XDG_CACHE_HOME": tmp_path, "PIP_NO_INDEX": 1, "PIP_FIND_LINKS": shelf}.items():
        monkeypatch.setenv(name, str(value))

    assert wheels.pinned_wheels(print) == [wheel]
    (shelf / wheel.file_name).unlink()
    assert wheels.pinned_wheels(print) == [wheel]

    (tmp_path / "tablewidgets" / "wheels" / wheel.file_name).write_bytes(b"damaged")
    with pytest.raises(tw.TableError, match=r"(?s)pip could not fetch.*tiny==1\.0.*Go online"):
        wheels.pinned_wheels(print)


def test_the_pins_meet_our_own_requirements():
    lines = [line.split()[0] for line in wheels.PINS.read_text().splitlines() if not line.startswith("#")]
    pins = dict(line.split("==") for line in lines)

    for needed in map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]):
        if not needed.marker or needed.marker.evaluate({"sys_platform": "emscripten"}):
            assert pins[needed.name] in needed.specifier


def test_an_installed_package_has_our_notebooks_and_packs_the_same_wheel_as_a_checkout(tmp_path):
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", tmp_path, ROOT], check=True)
    script = """
from tablewidgets.sharing.sources import our_notebooks
from tablewidgets.sharing.site.wheels import own_wheel
print(min(our_notebooks().glob("*.ipynb")), own_wheel().file_name, sep="\\n")
"""
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    told = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True)

    wheel = own_wheel()
    assert told.splitlines() == [str(tmp_path / "tablewidgets/notebooks/01-tour.ipynb"), wheel.file_name]
    assert "tablewidgets/widgets/static/table.js" in wheel.archive.namelist()
    assert [name for name in wheel.archive.namelist() if name.endswith((".pyc", ".ipynb"))] == []
