"""The look-up page keeps up with the game."""

import re
from pathlib import Path

import tablewidgets as tw
from tablewidgets.games.karnag import GAME_TYPE
from tablewidgets.games.karnag.engine import DECISIONS, PHASES

PAGE = (Path(__file__).parents[3] / "docs" / "karnag.md").read_text(encoding="utf-8")


def rows(heading):
    """The first two cells of each row of the table with this first heading, as the code spans in them."""
    lines = PAGE.split(f"\n| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    return [[re.findall(r"`(.+?)`", cell) for cell in line.split("|")[1:3]] for line in lines]


def named(heading):
    return {name for names, _ in rows(heading) for name in names}


def test_the_notation_table_has_every_verb_and_every_phase_with_a_decision():
    assert {GAME_TYPE.moves.read(move).verb for move in named("Move")} == {move.verb for move in GAME_TYPE.moves}
    assert {phase for _, phases in rows("Move") for phase in phases} == set(DECISIONS)


def test_every_other_phase_is_listed():
    assert named("Phase") == set(PHASES) - set(DECISIONS)


def test_every_option_key_and_score_part_is_listed():
    game = tw.position("karnag", {"phase": "move", "next": ["wind"]}, max_link=8)
    view = game.view()

    assert named("Option") == set(view["options"])
    assert named("Key") | {"format"} == set(game.position())
    assert named("Key of a player") == set(view["players"][0])
    assert named("Key of `turn`") == set(view["turn"])
    assert named("Part") == set(game.scores()[0]) - {"total"}
    assert [key for key in view if f"`{key}`" not in PAGE] == []
