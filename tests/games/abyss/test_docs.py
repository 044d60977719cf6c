"""The look-up page keeps up with the game."""

import re
from pathlib import Path

from tablewidgets.games.abyss.components import SHIPPED
from tablewidgets.games.abyss.engine import DECISIONS
from tests.games.abyss.helpers import hire

PAGE = (Path(__file__).parents[3] / "docs" / "abyss.md").read_text(encoding="utf-8")


def test_the_notation_table_has_every_verb_and_phase():
    rows = re.findall(r"^\| `(.+?)` \| (.+?) \|", PAGE.split("## Notation")[1].split("## ")[0], re.MULTILINE)

    assert {SHIPPED.moves.read(move).verb for move, _ in rows} == {move.verb for move in SHIPPED.moves}
    assert {phase for _, phases in rows for phase in re.findall(r"\w+", phases)} == set(DECISIONS)


def test_every_key_of_a_view_is_named():
    view = hire("Keeper").view()

    keys = [*view, *view["players"][0], *view["turn"], *view["known"]]

    assert [key for key in keys if f"`{key}`" not in PAGE] == []
