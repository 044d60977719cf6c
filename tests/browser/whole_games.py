"""Clicking through a whole game, whichever it is."""

from random import Random

from tests.browser.checks import flaws, reachable_moves


def click_to_the_end(notebook, table, seed, eager=()):
    """Play at random, `eager` verbs first, checking at each decision that the page offers just the legal moves."""
    rng, curtains = Random(seed), 0
    while table.root.get_attribute("data-over") == "false":
        if table("[data-action='reveal']").count():
            curtains += 1
            table.act("reveal")
        legal, ply = notebook.value(
            "[table._presenter.game._rules.legal(table._presenter.draft.state), table.game.ply]"
        )
        assert (reachable_moves(table), table.ply) == (set(legal), ply)
        assert flaws(table) == []
        table.play(rng.choice([move for move in legal if move.split()[0] in eager] or legal))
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
