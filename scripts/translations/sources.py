"""Every message that a table, a rulebook, a lesson or a course can show, and the catalogue that it belongs in."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import nbformat

import tablewidgets as tw
from tablewidgets.plugins.registry import find_game_type
from tablewidgets.sharing import course
from tablewidgets.sharing.notebook_page import is_marked
from tablewidgets.teaching.book import read_book
from tablewidgets.teaching.script import LESSON, PUZZLE
from tablewidgets.teaching.shelf import shelf

ROOT = Path(__file__).resolve().parents[2]
PACKAGE, PAGE = ROOT / "tablewidgets", ROOT / "js" / "src"

# For each function that makes a message: the places of its context, its wording and its plural among the arguments.
_CALLS = {
    "msg": (None, 0, None),
    "t": (None, 0, None),
    "plural": (None, 0, 1),
    "meaning": (0, 1, None),
    "no": (None, 1, None),
}
_PAGE_CALL = re.compile(r'(?<![\w.])(?<!function )(t|plural|meaning)\(((?:\s*"(?:[^"\\]|\\.)*"\s*(?:,|(?=\))))*)')


class Message(NamedTuple):
    context: str | None
    wording: str
    plural: str | None
    place: str


class Domain(NamedTuple):
    """One catalogue, in every language."""

    folder: Path
    name: str
    messages: list[Message]

    def path(self, lang: str) -> Path:
        return self.folder / "locale" / lang / f"{self.name}.po"


def table_domain() -> Domain:
    """What no single game owns. A game's catalogue leaves these out."""
    python = (path for path in PACKAGE.rglob("*.py") if PACKAGE / "games" not in path.parents)
    page = (path for path in PAGE.rglob("*.ts*") if PAGE / "boards" not in path.parents)
    return Domain(PACKAGE, "table", list(_in_files([*python, *page])))


def notebooks_domain() -> Domain:
    """The prose that an export of our teaching notebooks shows."""
    messages = []
    for path in sorted((ROOT / "notebooks").glob("*.ipynb")):
        notebook = nbformat.read(path, 4)
        for cell in notebook.cells if is_marked(notebook, "translated") else ():
            if cell.cell_type == "markdown" and "remove-cell" not in cell.metadata.get("tags", ()):
                messages += [Message(None, text, None, path.name) for text in course.passages(cell.source)]
    return Domain(PACKAGE, course.DOMAIN, messages)


def game_domain(game_id: str, name: str) -> Domain:
    """`name` is "table", "book" or "lessons"."""
    rules, folder = find_game_type(game_id), PACKAGE / "games" / game_id.replace("-", "_")
    if name == "table":
        found = list(_in_files([*folder.rglob("*.py"), *(PAGE / "boards" / game_id).rglob("*.ts*")]))
        found += [Message(None, key, None, "vocabulary") for key in rules.display.vocabulary() if key]
        common = table_domain().messages
        shared = {(each.context, each.wording) for each in common}
        # The page is sent only those shared messages that the shared page code uses.
        unsent = shared - {(each.context, each.wording) for each in common if each.place.startswith("js/")}
        if clash := next((each for each in found if each[:2] in unsent and not each.place.endswith(".py")), None):
            raise ValueError(f"{clash.place}: {clash.wording!r} is a shared message. Give it a context with meaning().")
        return Domain(folder, name, [each for each in found if (each.context, each.wording) not in shared])
    if name == "book":
        passages = [
            (text, place)
            for title, chapter in read_book(rules.display)
            for text, place in [(title, "chapter"), *((text, r.ids[0]) for r in chapter for text in r.passages())]
        ]
    else:
        passages = [
            (text, script.id)
            for script in (*shelf(rules, LESSON), *shelf(rules, PUZZLE))
            for text in (script.title, script.summary, *(text for step in script.steps for _, text in step.passages()))
        ]
    return Domain(folder, name, [Message(None, text, None, place) for text, place in passages if text])


def domain_names() -> list[tuple[str | None, str]]:
    games = [(game, name) for game in tw.game_ids() for name in ("table", "book", "lessons")]
    return [(None, "table"), (None, course.DOMAIN), *games]


def domain(game_id: str | None, name: str) -> Domain:
    if game_id is None:
        return table_domain() if name == "table" else notebooks_domain()
    return game_domain(game_id, name)


def _in_files(paths: Iterable[Path]) -> Iterator[Message]:
    for path in sorted(paths):
        place, source = path.relative_to(ROOT).as_posix(), path.read_text("utf-8")
        for name, line, literals in (_python_calls if path.suffix == ".py" else _page_calls)(source):
            try:
                context, wording, plural = (None if index is None else literals[index] for index in _CALLS[name])
            except IndexError:
                raise ValueError(f"{place}:{line}: write out the wording given to {name}(), or use word().") from None
            # What is nothing but parameters has nothing to translate.
            if wording and not re.fullmatch(r"\{\w+\}", wording):
                yield Message(context, wording, plural, place)


def _python_calls(source: str) -> Iterator[tuple[str, int, list[str]]]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in _CALLS:
            # A refusal's rule may be worked out; its wording may not.
            arguments = [ast.Constant(""), *call.args[1:]] if call.func.id == "no" else call.args
            literals = []
            for argument in arguments:
                if not (isinstance(argument, ast.Constant) and isinstance(argument.value, str)):
                    break
                literals.append(argument.value)
            yield call.func.id, call.lineno, literals


def _page_calls(source: str) -> Iterator[tuple[str, int, list[str]]]:
    for call in _PAGE_CALL.finditer(source):
        yield call[1], source.count("\n", 0, call.start()) + 1, json.loads(f"[{call[2].rstrip().rstrip(',')}]")
