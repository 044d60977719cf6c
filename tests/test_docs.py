"""The documented examples run, and nbval would catch a tour that has gone wrong."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.plugins import registry
from tablewidgets.widgets.widget import Widget

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "_loaded", registry._loaded.copy())
    names = {}

    exec("\n".join(examples(page)), names)

    assert any(isinstance(value, tw.Game | Widget) for value in names.values())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))

    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_names_everything_public():
    reference = (ROOT / "docs" / "python.md").read_text("utf-8")
    methods = [f"game.{name}" for name in dir(tw.Game) if not name.startswith("_")]

    assert [name for name in [*(f"tw.{name}" for name in tw.__all__), *methods] if name not in reference] == []


def test_nbval_fails_on_a_wrong_position(tmp_path):
    tour = (ROOT / "notebooks" / "01-tour.ipynb").read_text("utf-8")
    (tmp_path / "wrong.ipynb").write_text(tour.replace("replay.ply = 120", "replay.ply = 119"), "utf-8")

    command = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env", "wrong.ipynb"]
    command += ["--nbval-sanitize-with", ROOT / "tests" / "nbval.cfg"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    assert "mismatch 'text/plain'" in report
    assert "mismatch 'text/html'" not in report


@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda path: path.name)
def test_a_notebook_that_is_merely_viewed_shows_stills_and_no_dead_widget(path):
    text = path.read_text("utf-8")
    cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    tables = [cell for cell in cells if re.match(r"table$|tw\.(play|lesson|puzzle|rules)\(", cell["source"][-1])]

    assert tables
    assert all("tw-still" in cell["outputs"][-1]["data"]["text/html"][0] for cell in tables)
    assert "application/vnd.jupyter.widget" not in text
