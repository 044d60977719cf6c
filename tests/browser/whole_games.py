"""Clicking through a whole game, whichever it is."""

from itertools import groupby
from operator import itemgetter
from random import Random

import tablewidgets as tw
from tests.browser.checks import SURVEY, flaws

DECISION = f"""(table) => {{
    if (table.dataset.over === "true") return "over";
    if (table.querySelector("[data-action=reveal]")) return "curtain";
    const {{all, flaws}} = ({SURVEY})(table);
    return [Number(table.dataset.ply), all, flaws];
}}"""


def click_to_the_end(notebook, table, seed, eager=()):
    """Play at random, `eager` verbs first, checking at each decision that the page offers just the legal moves."""
    rng, curtains, decisions = Random(seed), 0, []
    while (decision := table.evaluate(DECISION)) != "over":
        if decision == "curtain":
            curtains += 1
            decision = table.act("reveal").evaluate(DECISION)
        ply, reachable, found = decision
        offered = sorted(set(reachable))
        assert (found, [move for move in offered if move.startswith("covered")]) == ([], [])
        move = rng.choice([move for move in offered if move.split()[0] in eager] or offered)
        decisions.append((ply, offered, move))
        table.play(move)

    # Afterwards, since asking the kernel at each decision takes longer than the click.
    game, last_ply = tw.loads(notebook.value("table.game.record()")), table.ply
    for ply, run in groupby(decisions, key=itemgetter(0)):
        game.goto(ply)
        for _, offered, move in run:
            assert offered == sorted(game.moves())
            game.play(move)
            assert game._cursor.last_ply == last_ply  # no variation has opened, so the click played this move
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
