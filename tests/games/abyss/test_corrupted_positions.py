"""A mid-turn position that someone has edited is either refused, or plays to its end."""

import copy
from collections import defaultdict
from functools import cache
from random import Random

import pytest

import tablewidgets as tw
from tests.games.abyss.helpers import ALLIES, LOCATIONS, LORDS, at_step_5, hire
from tests.games.corrupting import places, rarer_outcome

STEPS = [
    "first-turn",
    "first-location",
    "new-lord",
    "reveal",
    "token",
    "court-check",
    "theft",
    "scheme",
    "tile",
    "limit-check",
    "end-check",
    "over",
]
JUNK = [None, True, -1, 0, 1, 2, 3, 7, 1.5, "", "0", "1", "key", "monster", "crab", "Black Smokers", [], {}, [[]]]


def eager_move(game, rng):
    """Random, but keen to recruit, so that games are short and full of powers."""
    legal = game.moves()
    return rng.choice([move for move in legal if move.verb in ("recruit", "confirm")] or legal)


def rare_moments():
    """Decisions that a few random games seldom reach."""
    keyed = {"keys": 1, "lords": ["Keeper", "Reaper", "Shepherd", "Tamer"]}
    for game, moves in (
        (hire("Corruptor", {"pearls": 5}), ["pass"]),
        (hire("Illusionist", {"locations": ["Jail"]}, locations=["Chasm"]), ["trade Jail", "claim Chasm"]),
        (
            at_step_5(keyed, locations=["Black Smokers"], options={"keys": "published"}),
            ["claim Black Smokers", "spend key", "cover Tamer", "cover Keeper"],
        ),
    ):
        for move in moves:
            yield game.position()
            game.play(move)


@cache
def positions_by_phase():
    found = defaultdict(list)
    for seed in range(18):
        game = tw.new("abyss", players=2 + seed % 3, seed=seed, keys=("summary", "published")[seed % 2])
        rng = Random(seed)
        while not game.is_over:
            position = game.position()
            found[position["phase"]].append(position)
            game.play(eager_move(game, rng))
    for position in rare_moments():
        found[position["phase"]].append(position)
    return found


def corrupt(position, rng):
    pool = positions_by_phase()
    other = copy.deepcopy(rng.choice(pool[rng.choice(list(pool))]))
    turn, phase = position.setdefault("turn", {}), rng.choice([*pool, *STEPS])
    match rng.randrange(6):
        case 0:
            position["phase"] = phase
        case 1:
            key = rng.choice(["phase", "turn", "to_move", "track", "closer"])
            position[key] = other.get(key, {})
        case 2 if isinstance(turn, dict) and isinstance(then := turn.get("then", []), list):
            turn["then"] = then
            then.insert(rng.randint(0, len(then)), {"phase": phase})
        case 3:
            holder, key = rng.choice(list(places(position)))
            del holder[key]
        case kind:
            holder, key = rng.choice(
                (kind == 4 and isinstance(turn, dict) and list(places(turn))) or list(places(position))
            )
            holder[key] = copy.deepcopy(rng.choice(rng.choice([JUNK, JUNK, ALLIES, LOCATIONS, list(LORDS)])))


def play_out(game, rng):
    """Also checks that the first few moments can be shown and saved."""
    for _ in range(4):
        assert repr(game).startswith("Abyss. ")
        assert tw.position("abyss", game.position()).position() == game.position()
        if not game.is_over:
            game.play(eager_move(game, rng))
    while not game.is_over:
        game.play(eager_move(game, rng))
    assert all(line.endswith(".") for line in game.log())


@pytest.mark.parametrize("seed", range(4))
def test_a_corrupted_position_is_refused_or_plays_to_its_end(seed):
    assert rarer_outcome("abyss", positions_by_phase(), corrupt, play_out, Random(seed), 150) > 20
