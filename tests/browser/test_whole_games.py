"""People click through whole games in JupyterLab."""

from random import Random

from tests.browser.checks import flaws, reachable_moves


def click_to_the_end(notebook, table, seed):
    """Play at random but keep things moving, checking at each decision that the page offers just the legal moves."""
    rng, curtains = Random(seed), 0
    while table.root.get_attribute("data-over") == "false":
        if table("[data-action='reveal']").count():
            curtains += 1
            table.act("reveal")
        legal, ply = notebook.value(
            "[table._presenter.game._rules.legal(table._presenter._draft.state), table.game.ply]"
        )
        assert (reachable_moves(table), table.ply) == (set(legal), ply)
        assert flaws(table) == []
        eager = [move for move in legal if move.split()[0] in ("recruit", "confirm", "plot")]
        table.play(rng.choice(eager or legal))
    return curtains


def assert_the_final_score_is_itemised(notebook, table):
    scores, winners = notebook.value("[table.game.scores(), table.game.winners()]")
    for seat, score in enumerate(scores):
        result = table(f".tw-result[data-seat='{seat}']")
        assert int(result.locator("h3 .tw-points").inner_text()) == score.pop("total")
        items = [part.locator(".tw-chip > b").all_inner_texts() for part in result.locator(".tw-part").all()]
        assert [sum(map(int, points)) for points in items] == list(score.values())
        assert ("tw-winner" in result.get_attribute("class")) == (seat in winners)
    assert flaws(table) == []


def test_a_person_plays_the_bot_to_the_final_score(notebook):
    table = notebook.show("table = tw.play('abyss', seed=11)\ntable").rest()
    table.set_width(900)
    table.set_pace("Fast")

    assert click_to_the_end(notebook, table, seed=1) == 0

    assert_the_final_score_is_itemised(notebook, table)
    assert {row["seat"] for row in notebook.value("table.game.history()")} == {0, 1}


def test_two_friends_and_a_bot_share_a_narrow_screen(notebook):
    table = notebook.show("table = tw.play('abyss', ['Ann', 'Bo', tw.bot('easy')], seed=5, keys='published')\ntable")
    table.rest().set_width(480)
    table.set_pace("Fast")

    assert click_to_the_end(notebook, table, seed=2) > 10

    assert_the_final_score_is_itemised(notebook, table)
