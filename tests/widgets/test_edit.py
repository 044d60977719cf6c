"""`tw.edit` and `table.position_call`."""

import pytest

import tablewidgets as tw


def click(table, **fields):
    assert table._presenter.handle({"type": "edit", **fields}).keys() == {"id", "serial"}


def test_an_id_opens_a_fresh_set_up_as_new_deals_it():
    table = tw.edit("karnag", 3, seed=7, terrain="random")

    assert "editor" in table._view
    assert eval(table.position_call).position() == tw.new("karnag", 3, seed=7, terrain="random").position()


def test_a_game_is_never_changed():
    game = tw.new("abyss", ["Ann", "Bo"], seed=1)
    record, table = game.record(), tw.edit(game, ["Cy", tw.bot("easy")])

    click(table, do="cancel")
    table.game.play("explore")

    assert (game.record(), table.game.view()["players"][0]["name"]) == (record, "Cy")


def test_the_call_follows_the_editor_and_then_the_game():
    table = tw.edit(tw.position("abyss", {"court": ["Keeper"], "locations": []}))

    click(table, do="add", part="court", piece="Keeper")
    with pytest.raises(tw.TableError, match="The game has 1 of Keeper, and the position uses 2"):
        print(table.position_call)

    click(table, do="remove", part="court", piece="Keeper", index=0)
    click(table, do="count", part="threat", to=4)
    click(table, do="play")
    assert table.position_call.split("\n") == [
        'tw.position("abyss", {',
        '    "court": ["Keeper"], "threat": 4, "locations": [], "format": 2,',
        '    "options": {"end": "summary", "keys": "summary"}})',
    ]
    assert table.game.view()["threat"] == 4


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: tw.edit("abys"), "Did you mean 'abyss'"),
        (lambda: tw.edit("abyss", 5), "from 2 to 4"),
        (lambda: tw.edit("abyss", player=3), "Did you mean 'players'"),
        (lambda: tw.edit(tw.new("abyss"), end="published"), "'end' is for a new game"),
        (lambda: tw.edit(tw.play("abyss")), "Pass table.game"),
    ],
)
def test_bad_input_is_named(call, complaint):
    with pytest.raises(tw.TableError, match=complaint):
        call()
