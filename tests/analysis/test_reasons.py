"""A reason says only what the numbers bear out."""

import re
from random import Random
from statistics import fmean

import pytest

import tablewidgets as tw
from tablewidgets.analysis.figures import Figures, Weighed
from tablewidgets.analysis.lines import Sequel
from tablewidgets.analysis.reasons import Gain, Opening, Reason, gains, openings
from tablewidgets.analysis.wording import Wording
from tablewidgets.api.game import cursor_of
from tablewidgets.bots.onlooker import Chances
from tablewidgets.core.rules import CHANCE, totals
from tablewidgets.text.languages import LANGUAGES
from tablewidgets.text.messages import sentence
from tests.unknown.seeing import whole_game

pytestmark = pytest.mark.usefixtures("toy")


def found(differences):
    return gains([([{"coins": each}], [{"coins": 0}]) for each in differences], [(0, "coins")], 1)


def test_a_gain_needs_enough_pairs_enough_points_and_little_scatter():
    assert found([4, 5, 3, 4, 5, 3]) == [Gain(0, "coins", 4)]
    assert found([4, 5, 3, 4, 5]) == []
    assert found([24, -16] * 10) == []
    assert found([1, 0] * 100) == []


@pytest.mark.parametrize("pairs", [6, 12, 40])
def test_luck_alone_is_hardly_ever_taken_for_a_gain(pairs):
    rng = Random(pairs)

    assert sum(bool(found([round(rng.gauss(0, 8)) for _ in range(pairs)])) for _ in range(1000)) <= 6


@pytest.mark.parametrize(
    ("here", "used", "there", "evident", "told"),
    [
        (12, 12, 0, [], True),
        (10, 4, 1, [], True),
        (12, 12, 4, [], False),
        (12, 3, 0, [], False),
        (12, 12, 0, [(1, "roll")], False),
    ],
)
def test_a_possibility_must_set_the_moves_apart_and_be_used(here, used, there, evident, told):
    def sequel(offered, taken):
        return Sequel(None, frozenset([(1, "roll")] * offered), frozenset([(1, "roll")] * taken), [])

    pairs = [(sequel(n < here, n < used), sequel(n < there, False)) for n in range(12)]

    assert openings(pairs, evident) == [Opening(1, "roll", here, there, 12)] * told


def said(final=(), soon=(), opens=(), *, cost=0.2, best=True, lang="en"):
    """Of "plot" against "explore" in Abyss, from made-up findings."""
    cursor = cursor_of(tw.new("abyss", ["Ann", "Bo"], seed=1))
    rules = cursor.rules
    plot, explore = ((rules.moves.read(move),) for move in ("plot", "explore"))
    first, second = (plot, explore) if best else (explore, plot)
    moves = [Weighed(first, 9, 0.6, 0.1, 70, 0, 0), Weighed(second, 9, 0.6 - cost, 0.1, 70, cost, 0.05)]
    reason = Reason(explore, *([Gain(*gain) for gain in each] for each in (final, soon)), [Opening(*o) for o in opens])
    figures = Figures(Chances([0.6, 0.4], [0.1, 0.1]), 9, 9, moves, reasons={plot: reason})
    with rules.display.speaking(lang):
        why = Wording(rules, cursor.now.state, addressed=True).why(figures, figures.of(plot))
        return sentence(why, cursor.match.names)


@pytest.mark.parametrize(
    ("findings", "words"),
    [
        (
            {"final": [(0, "allies", -2.6), (0, "lords", 6.2)], "opens": [(0, "recruit Shaman", 12, 0, 12)]},
            "Compared with “Explore”, you end with about 6 points more from lords but 3 points less from allies. "
            "Also, you can then recruit the Shaman.",
        ),
        (
            {"final": [(1, "total", 4)], "opens": [(1, "council crab", 1, 11, 12)]},
            "Compared with “Explore”, Bo then cannot take the crab pile (in 11 of 12 playouts, rather than 1). "
            "However, Bo ends with about 4 points more in all.",
        ),
        (
            {"soon": [(0, "lords", -7)], "best": False},
            "Compared with “Explore”, you soon have about 7 points less from lords.",
        ),
        (
            {"soon": [(0, "lords", 7), (0, "hand", -4.2), (0, "pearls", -2)], "best": False},
            "Compared with “Explore”, you soon have about 4 cards less. "
            "However, you soon have about 7 points more from lords.",
        ),
        ({"cost": 0.01}, "The playouts show no clear difference from “Explore”."),
        ({}, "The playouts show no single reason why it is better than “Explore”."),
        (
            {"final": [(0, "lords", 6)], "best": False},
            "The playouts show no single reason why it is worse than “Explore”.",
        ),
    ],
)
def test_findings_are_put_into_words_and_what_speaks_for_a_worse_move_is_no_reason(findings, words):
    assert said(**findings) == words
    assert len({said(**findings, lang=lang) for lang in LANGUAGES}) == 4


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_every_possibility_and_part_has_words_in_another_language(game_id):
    rules = cursor_of(tw.new(game_id)).rules
    display = rules.display
    texts = [display.foresight.deed(topic) for move in rules.moves for topic in display.foresight.topics(move)]
    texts += [display.foresight.source(*part) for part in display.score_parts.items()]

    with display.speaking("fa"):
        assert not [words for words in map(sentence, texts) if re.search("[a-z]{3}", words)]


def test_points_are_those_of_the_rules_worked_by_hand():
    game = tw.position("toy", {"players": [{"coins": 4}, {"hand": ["sun-3"]}], "to_move": 1, "rounds_left": 1})
    game.play("sell", "pick sun-3", "confirm")
    game.goto(0)
    selling = next(row for row in tw.analyse(game, iterations=200).rows if row["played"])

    # Burying the card scores 6 in the vault, and selling it 3 coins.
    assert selling["parts"] == {"coins": 3, "vault": -6}
    assert selling["why"].startswith(
        "Compared with “bury”, you end with about 6 points less from “Vault” but 3 points more from “Coins”."
    )


def test_a_rich_pile_that_is_left_goes_to_the_rival():
    crabs = ["crab-5", "crab-4", "crab-3", "crab-3"]
    council, known = {"crab": crabs, "squid": ["squid-1"]}, {"council": [*crabs, "squid-1"]}
    position = {"players": [{}, {}], "council": council, "known": known}
    game = tw.position("abyss", position, players=["Ann", "Bo"], seed=1)

    rows = {row["move"]: row for row in tw.analyse(game, iterations=40, moves=["council squid"]).rows}

    assert "Bo can then take the crab pile" in rows["council squid"]["why"]
    assert rows["council squid"]["line"][:2] == ["council squid", "council crab"]


def finished(work):
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_what_is_said_of_real_games_holds_in_other_worlds(game_id):
    """Each finding is worked out again, from the rules, in worlds that it was not found in."""
    game, checked = whole_game(game_id, 2, 1).copy(), 0
    for ply in range(game.ply - 24, 0, -3):
        game.goto(ply)
        if len(game.moves()) < 3 or cursor_of(game).node.mid_run:
            continue
        weighing = tw.analyse(game, iterations=20)._weighing
        rules, move = cursor_of(game).rules, weighing.figures.listed[-1]
        if not (reason := weighing.figures.reason(move)) or not (reason.final or reason.openings):
            continue
        runs = (move.steps, reason.other)
        pairs = [[replayed(rules, weighing._adviser, run, number) for run in runs] for number in range(20)]
        for seat, part, points in reason.final:
            assert fmean(one[seat][part] - two[seat][part] for (_, one), (_, two) in pairs) / points > 0.4
        for seat, topic, here, there, _ in reason.openings:
            again = fmean(((seat, topic) in one) - ((seat, topic) in two) for (one, _), (two, _) in pairs)
            assert again * (1 if here > there else -1) > 0.4
        if (checked := checked + len(reason.final) + len(reason.openings)) >= 2:
            break
    assert checked >= 2


def replayed(rules, adviser, run, number):
    """What each seat could do soon after the run, and the final scores."""
    playout, foresight = finished(adviser.play_on(run, 1000 + number, lambda _: False)), rules.display.foresight
    state, could = playout.start.copy(), set()
    start = rules.view(state, "spectator")
    for count, (actor, action) in enumerate(playout.steps):
        if actor == CHANCE:
            rules.resolve(state, action)
            continue
        if count >= len(run) and foresight.is_soon(start, rules.view(state, "spectator"), 0):
            could |= {(actor, topic) for move in rules.legal(state) for topic in foresight.topics(move)}
        rules.apply(state, action)
    return could, [totals(sheet) for sheet in rules.score_sheets(state, "all")]
