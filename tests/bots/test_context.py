"""Whole choices, and the context in which a user's bot looks ahead."""

import sys
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of, game_of
from tablewidgets.core.chance import Moment
from tablewidgets.core.cursor import Cursor
from tests.core.helpers import refused
from tests.presenter.page import Page
from tests.variants.houses import played

MILLER = {"players": [{"hand": ["seahorse-5", "crab-3", "crab-1"], "pearls": 0}, {}], "court": ["Miller"]}
BUYING = ("recruit Miller", "pay crab-3", "pay seahorse-5", "confirm")
SECRETS = {"abyss": {"monster_tokens": [2, 4]}, "abyss-phases": {"hand": ["A101"]}, "karnag": {"cards": ["wind"]}}
every_game = pytest.mark.parametrize("game_id", ["abyss", "abyss-phases", "karnag"])


def context_in(game):
    found = []
    tw.bot(lambda view, moves, context: found.append(context) or moves[0]).choose(game)
    return found[0]


def test_a_choice_is_a_lord_with_its_payment_each_once():
    choices = tw.position("abyss", MILLER).choices()

    assert sorted(map(sorted, choices)) == sorted(map(sorted, [["explore"], BUYING, [*BUYING, "pay crab-1"]]))
    assert choices[0] == ("explore",) and choices[-1] in choices and len(choices) == 3


@every_game
def test_each_choice_can_be_played_and_ends_between_runs(game_id):
    game, rng = tw.new(game_id, seed=3), Random(0)
    while not game.is_over:
        choices = game.choices()
        assert {choice[0] for choice in choices} == set(game.moves())
        game.play(*rng.choice(choices))
        assert not cursor_of(game).node.mid_run
    assert not game.choices()


def test_thousands_are_found_only_as_they_are_asked_for():
    hand = [
        f"{race}-{value}" for race in ("crab", "squid", "seahorse", "shellfish", "jellyfish") for value in range(1, 6)
    ]
    game = tw.position("abyss", {"players": [{"hand": hand}, {}], "court": ["Sage"]})
    choices = game.choices()
    game.play("explore")

    assert choices and len(choices[:50]) == 50 and repr(choices).endswith(", ...]")
    assert len(choices._found) == 50


def test_a_whole_choice_is_played_whole_and_asked_for_once():
    asked = []

    def buyer(view, moves, context):
        asked.append(context.choices)
        return BUYING

    stepped, page = tw.position("abyss", MILLER), Page(tw.position("abyss", MILLER, players=[buyer, "Bo"]))
    page.do("bot")

    assert stepped.step(buyer) == "recruit Miller"
    assert stepped.ply == page.view["ply"] == 4
    assert asked == [tw.position("abyss", MILLER).choices()] * 2


@pytest.mark.parametrize(
    ("answer", "words"),
    [((*BUYING, "explore"), "more than one choice"), (("recruit Miller", "confirm"), "not legal"), ((), "must return")],
)
def test_anything_but_one_choice_is_refused(answer, words):
    game = tw.position("abyss", MILLER)

    with refused(words, keeping=game):
        game.step(lambda view, moves, context: answer)


def test_a_choice_may_be_text_with_commas():
    (game := tw.position("abyss", MILLER)).step(lambda view, moves: ", ".join(BUYING))

    assert game.ply == 4


def test_a_bot_that_exits_stops_a_simulation_as_an_error_does():
    with refused("raised SystemExit") as caught:
        tw.simulate("abyss", [lambda view, moves: sys.exit(), "easy"], games=2)

    assert caught.value.simulation.rows == []


def test_a_third_argument_with_a_default_gets_no_context():
    assert tw.new("abyss").step(lambda view, moves, move="explore": move) == "explore"
    with refused("(view, moves) or (view, moves, context)"):
        tw.bot(lambda view: None)


@every_game
def test_nothing_in_it_depends_on_a_secret(game_id):
    def learnt(game):
        context = context_in(game)
        samples = [played(context.sample(), 25).record() for _ in range(2)]
        return samples, [*context.choices], context.odds, context.rng.random(), context._world

    def redealt(now, seed):
        state = now.rules.resample(now.state, now.state.actor, Random(seed))
        forced = (next(iter(now.rules.outcomes)),) * (seed % 2)
        return game_of(Cursor.begin(Moment(now.rules, state, 7, forced), cursor_of(game).match.players, staged=True))

    game = tw.position(game_id, {"players": [{}, SECRETS[game_id], {}]})
    worlds = [redealt(cursor_of(game).now, seed) for seed in range(4)]

    assert len({str(cursor_of(world).now.state) for world in worlds}) > 1
    assert all(learnt(world) == learnt(worlds[0]) for world in worlds)


@every_game
def test_samples_look_alike_to_the_seat_and_differ_in_what_comes(game_id):
    game = played(tw.new(game_id, seed=4), 30)
    context, seat, before = context_in(game), game.to_move, game.record()
    samples = [context.sample() for _ in range(3)]

    assert [sample.view(seat) for sample in samples] == [game.view(seat)] * 3
    assert context.odds == game.odds(seat)
    assert len({cursor_of(each).now.seed for each in (game, *samples)}) == 4
    assert played(samples[0], 40).ply == 40 and game.record() == before


def test_unknown_cards_are_dealt_in_a_sample_but_not_in_the_odds():
    game = tw.position("abyss", {"players": [{"hand": 2}, {"hand": 3}]})
    context = context_in(game)

    assert context.odds == game.odds(0)
    assert "?" not in context.sample().view("all")["players"][1]["hand"]


def test_the_seed_fixes_the_games_of_a_bot_that_uses_its_rng():
    def gambler(view, moves, context):
        return context.rng.choice(context.choices[:30])

    first, again, other = (tw.simulate("abyss-phases", [gambler] * 2, games=2, seed=seed).rows for seed in (1, 1, 2))

    assert first == again != other
