"""The examples give the results shown, links lead somewhere, and nbval would catch a tour that has gone wrong."""

import doctest
import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest

import tablewidgets as tw
from tablewidgets.plugins import registry
from tablewidgets.widgets.panel import Panel
from tablewidgets.widgets.widget import Widget

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
LIKE_A_RESULT = re.compile(r"""#\s*(?:[-=]?>|[\[({"'<]|-?\d|(?:True|False|None)\b|[A-Z]\d+:|\w*Error:)""")


class Block(NamedTuple):
    language: str
    code: str
    lines_before: int


def blocks(page):
    text = page.read_text("utf-8")
    return [Block(found[1], found[2], text.count("\n", 0, found.start(2))) for found in FENCED.finditer(text)]


def examples(page):
    """A `python` block is there to be pasted. A `pycon` block shows results."""
    return [block for block in blocks(page) if block.language in ("python", "pycon")]


def run_examples(page):
    """Run them in order and in one namespace, which is returned."""
    names = {}
    for language, code, lines_before in examples(page):
        if language == "python":
            exec(compile("\n" * lines_before + code, page, "exec"), names)
            continue
        session = doctest.DocTestParser().get_doctest(code, {}, page.name, str(page), lines_before)
        session.globs = names  # the parser would take a copy
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
        report = []
        failed, attempted = runner.run(session, out=report.append, clear_globs=False)
        assert attempted, f"{page.name}, line {lines_before}: a pycon block needs >>>"
        assert not failed, "".join(report)
    return names


def unchecked_results(page):
    """Comments in examples that look like values, and sessions that are not marked `pycon`."""
    in_comments = [line for block in examples(page) for line in block.code.splitlines() if LIKE_A_RESULT.search(line)]
    unmarked = [line for block in blocks(page) if block.language != "pycon" for line in block.code.splitlines()]
    return in_comments + [line for line in unmarked if line.startswith(">>>")]


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    found, seen = set(), Counter()
    for heading in re.findall(r"^#+ (.+)", prose(page), re.MULTILINE):
        slug = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        found.add(f"{slug}-{seen[slug]}" if seen[slug] else slug)
        seen[slug] += 1
    return found


def broken_links(page):
    def leads_somewhere(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    return [link for link in re.findall(r"\]\(([^):]+)\)", prose(page)) if not leads_somewhere(link)]


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_a_pages_examples_run_in_order_and_give_the_results_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "_loaded", registry._loaded.copy())

    names = run_examples(page)

    assert any(isinstance(value, tw.Game | Widget | Panel) for value in names.values())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_result_is_shown_where_it_is_not_checked(page):
    assert unchecked_results(page) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    assert broken_links(page) == []


def test_a_wrong_result_fails_with_its_line(tmp_path):
    page = tmp_path / "page.md"
    text = "```python\na = 1\n```\n```pycon\n>>> b = a + 1\n>>> b\n{}\n```\n```python\nc = b + 1\n```\n"

    page.write_text(text.format(2))
    assert run_examples(page)["c"] == 3

    page.write_text(text.format(5))
    with pytest.raises(AssertionError, match=r"(?s)line 6.*Expected:\s+5\s+Got:\s+2"):
        run_examples(page)


def test_a_result_in_a_comment_or_an_unmarked_session_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("```python\nf()  # ['explore']\ng()  # the bot's answer\n```\n```\n>>> h()\n```\n")

    assert unchecked_results(page) == ["f()  # ['explore']", ">>> h()"]


def test_a_link_to_a_missing_file_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    links = ["#a-bots-line", "page.md#a-bots-line-1", "#comment", "page.md#gone", "gone.md"]
    headings = "# A bot's `line`\n## A bot's line\n```sh\n# comment\n```\n"
    page.write_text(headings + " ".join(f"[see]({link})" for link in links))

    assert broken_links(page) == ["#comment", "page.md#gone", "gone.md"]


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
    panels = [cell for cell in cells if cell["source"][-1] in ("room", "course")]

    assert tables or panels
    assert all("tw-still" in cell["outputs"][-1]["data"]["text/html"][0] for cell in tables)
    assert all("Run this cell" in "".join(cell["outputs"][-1]["data"]["text/html"]) for cell in panels)
    assert "application/vnd.jupyter.widget" not in text
