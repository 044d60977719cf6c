"""The look-up page and the rulebook keep up with the game."""

from pathlib import Path

from tests.games.abyss_phases.helpers import stage

PAGE = (Path(__file__).parents[3] / "docs" / "abyss-phases.md").read_text(encoding="utf-8")


def test_every_key_of_a_view_and_every_option_is_named():
    game = stage()
    view = game.view()
    keys = [*view, *view["players"][0], *view["rows"], *view["options"], *game.scores()[0]]
    values = [value for option in game._cursor.rules.offered_options.values() for value in option.choices]

    assert [key for key in keys if f"`{key}`" not in PAGE] == []
    assert [value for value in values if f"`{value!r}`".replace("'", '"') not in PAGE] == []
