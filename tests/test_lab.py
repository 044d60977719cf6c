"""The copies that both `lab` commands open. tests/browser/test_lab_command.py reloads one in JupyterLab."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_notebook, new_output

from scripts import run
from tablewidgets.__main__ import main
from tablewidgets.commands import lab

FIRST, SECOND = Path("class/01-first.ipynb"), Path("class/02-second.ipynb")


def write(path, words):
    output = new_output("display_data", {"text/html": f"<b>{words}</b>"})
    nbformat.write(new_notebook(cells=[new_code_cell(words, outputs=[output])]), path)


def words(path):
    return nbformat.read(path, 4).cells[0].source


def is_trusted(path):
    notary = NotebookNotary(data_dir="jupyter")
    with closing(notary.store):
        return notary.check_signature(nbformat.read(path, 4))


def release(version):
    for copy in (FIRST, SECOND):
        write(Path("ours") / copy.name, version)


@pytest.fixture(autouse=True)
def copy(tmp_path, monkeypatch, capsys):
    """Runs the command on a first release of two notebooks, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setattr(lab, "our_notebooks", lambda: Path("ours"))
    Path("ours").mkdir()
    release("one")

    def copy(folder="class"):
        assert main(["lab", folder, "--copy-only"]) == 0
        return capsys.readouterr()

    return copy


def test_the_copies_are_trusted(copy):
    assert copy() == ("Notebooks in class: 2 copied.\n", "")
    assert is_trusted(FIRST) and is_trusted(SECOND)
    assert copy() == ("Notebooks in class: 0 copied, 2 kept.\n", "")


@pytest.mark.parametrize("text", ["my notes", ""])
def test_a_changed_copy_is_kept_and_a_deleted_one_comes_back(copy, text):
    copy()
    FIRST.write_text(text)
    SECOND.unlink()

    assert copy() == ("Notebooks in class: 1 copied, 1 kept.\n", "")
    assert (FIRST.read_text(), words(SECOND)) == (text, "one")


def test_a_new_release_replaces_only_the_copies_that_nobody_changed(copy):
    copy()
    write(FIRST, "mine")
    release("two")

    assert "Your 01-first.ipynb is kept. To get this release's too, rename yours." in copy().err
    assert (words(FIRST), words(SECOND), is_trusted(SECOND)) == ("mine", "two", True)


def test_nothing_that_someone_else_wrote_is_trusted(copy):
    FIRST.parent.mkdir()
    write(FIRST, "received")
    write("ours/stray.ipynb", "stray")

    assert "A reload will leave only pictures in 01-first.ipynb." in copy().err
    assert (words(FIRST), is_trusted(FIRST), is_trusted("ours/stray.ipynb")) == ("received", False, False)


def test_our_own_folder_is_left_as_it_is(copy):
    copy("ours")

    assert sorted(path.name for path in Path("ours").iterdir()) == [FIRST.name, SECOND.name]


def test_the_copies_are_made_even_if_they_cannot_be_trusted(copy):
    Path("jupyter").write_text("a file where Jupyter's folder belongs")

    assert "cannot be told to trust" in copy().err
    assert words(FIRST) == "one"


def test_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(lab, "find_spec", lambda name: None)

    assert main(["lab"]) == 1
    assert "pip install jupyterlab" in capsys.readouterr().err


def test_the_script_runs_the_same_command_on_a_folder_that_git_ignores(monkeypatch):
    monkeypatch.setattr(run, "install_python_packages", lambda extra: None)
    monkeypatch.setattr(os, "execv", lambda program, command: sys.exit(command))

    with pytest.raises(SystemExit) as handed:
        run.lab(["--port=9000"])

    folder = run.ROOT / "tablewidgets-notebooks"
    assert handed.value.code[1:7] == ["-m", "tablewidgets", "lab", str(folder), "--", "--port=9000"]
    assert subprocess.run(["git", "check-ignore", "-q", folder / FIRST.name], cwd=run.ROOT).returncode == 0
