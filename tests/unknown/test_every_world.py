"""Abyss with few hidden pieces, beside every ordinary game that it may stand for, through reshuffles and thefts."""

from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.core.piles import less, minus, plus
from tablewidgets.core.rules import CHANCE
from tablewidgets.core.unknown import is_sign, named_in
from tablewidgets.games.abyss.engine import settle
from tablewidgets.games.abyss.unknown.pool import places, read

ALLIES = [row["name"] for row in tw.cards("abyss") if row["kind"] == "ally" for _ in range(row["copies"])]
IN_PLAY = ("crab-1", "crab-1", "crab-4", "crab-5", "squid-1", "squid-1", "squid-4", "squid-5", "seahorse-2")
DECK = "exploration deck"


def start(hands):
    """Both can sell cards, and one can clear a council pile. All other allies are out of the way."""
    players = [
        {"hand": hands[0], "pearls": 3, "lords": ["Slaver", "Oracle"], "affiliated": less(tuple(ALLIES), IN_PLAY)},
        {"hand": hands[1], "pearls": 3},
    ]
    cursor = cursor_of(tw.position("abyss", {"players": players, "court": ["Diplomat", "Miller", "Sage"]}, seed=1))
    return cursor.rules, cursor.now.state.copy()


def cards_of(s):
    return (*(each.hand for each in s.players), *s.council.values(), s.track, s.picked, s.discard, s.deck)


def after(worlds, act):
    """Each world with each thing that `act` can do to it."""
    return list({cards_of(twin): twin for world in worlds for twin in act(world)}.values())


def played(rules, move):
    def act(world):
        for each in rules.legal(world):
            if each == move or (move.args == ("?",) and each.verb == move.verb):
                rules.apply(twin := world.copy(), each)
                yield twin

    return act


def drawn(rules, outcome):
    def act(world):
        for card in set(rules.bag(world)[1]):
            if card == outcome or (is_sign(outcome) and card != "monster" and card.startswith(outcome[:-1])):
                rules.resolve(twin := world.copy(), card)
                yield twin

    return act


def beyond(state, world, place):
    return set(less(read(world, place), named_in(read(state, place))))


def check(rules, state, true, public, rng):
    if state.actor == CHANCE:
        bag = rules.bag(state)[1]
        assert set(bag) == {card for world in true for card in rules.bag(world)[1]}
        assert all((card in bag) == (card in set(bag)) for card in (*IN_PLAY, "monster"))
        return
    assert set(rules.legal(state)) - fights(rules) == {m for w in true for m in rules.legal(w)} - fights(rules)
    if state.pending[-1].phase == "payment":
        return  # only the moves reckon with a payment that is still to be finished
    by_name = {str(place): place for place in places(state)}
    for each in rules.face_down(state):
        if each.place != "track":
            assert set(each.could_be) == {card for world in true for card in beyond(state, world, by_name[each.place])}
    for eyes, worlds in (("all", true), ("spectator", public)):
        assert cards_of(rules.resample(state, eyes, rng)) in map(cards_of, worlds)
        if "?" not in state.track:  # it might be a monster
            assert set(rules.odds(state, eyes)[DECK].chances) == {c for w in worlds for c in w.deck or w.discard}


def fights(rules):
    return set(rules.components.moves.fight.values())


@pytest.mark.parametrize("seed", [0, 1, 7, 11, 82, 93, 247])
def test_exactly_what_fits_some_world_can_happen(seed):
    rng = Random(seed)
    cards = rng.sample(IN_PLAY, 3)
    hands = [[rng.choice([card, "?"]) for card in hand] for hand in (cards[:2], cards[2:])]
    rules, state = start(hands)
    deals = {(own, (other,)) for own in combinations(IN_PLAY, 2) for other in less(IN_PLAY, own)}
    public = [start(deal)[1] for deal in sorted(deals)]
    true = [w for w in public if all(not less(named_in(h), p.hand) for h, p in zip(hands, w.players, strict=True))]

    for _ in range(150):
        check(rules, state, true, public, rng)
        if state.actor == CHANCE:
            signs = [each for each in rules.readings(state) if is_sign(each)] if rules.bag(state)[0] == DECK else []
            outcome = rng.choice(signs if signs and rng.random() < 0.5 else rules.bag(state)[1])
            act = drawn(rules, outcome)
            rules.resolve(state, outcome)
        elif rules.legal(state):
            moves = [*rules.legal(state), *rules.unseen_moves(state) * 4]
            if state.track[-1:] == ("?",):  # a stray would be in no pile, unlike in any world
                moves = [move for move in moves if move.verb in ("buy", "pass", "take")]
            act = played(rules, move := rng.choice([move for move in moves if move.verb != "plot"]))
            rules.apply(state, move)
        else:
            break
        true, public = after(true, act), after(public, act)
        hidden = [each for each in rules.face_down(state) if each.place.endswith("hand")]
        if hidden and state.actor >= 0 and not rules.mid_run(state) and rng.random() < 0.1:
            card, hand = rng.choice((place := rng.choice(hidden)).could_be), place.seat
            rules.name_piece(state, place.place, card)
            true = [w for w in true if not less(named_in(state.players[hand].hand), w.players[hand].hand)]


@pytest.mark.parametrize("seed", range(10))
def test_exactly_the_tokens_of_some_world_can_be_drawn_and_stolen(seed):
    rng = Random(seed)
    players = [{"monster_tokens": [rng.choice([value, "?"]), "?"]} for value in (2, 3, 4)]
    cursor = cursor_of(tw.position("abyss", {"players": players}))
    rules, state = cursor.rules, cursor.now.state.copy()
    box = tuple(state.components.tokens)
    worlds = {w for w in product(combinations_with_replacement((2, 3, 4), 2), repeat=3) if not less(sum(w, ()), box)}

    for _ in range(10):
        named = [tuple(filter(None, player.tokens)) for player in state.players]
        worlds = {world for world in worlds if not any(map(less, named, world))}
        assert tuple(player.tokens for player in rules.resample(state, "all", rng).players) in worlds
        for each in rules.face_down(state):
            assert set(each.could_be) == {f"token-{n}" for w in worlds for n in less(w[each.seat], named[each.seat])}

        seat, rival = rng.sample(range(3), 2)
        victim = rival if state.players[rival].tokens and rng.random() < 0.6 else None
        state.push(*(("token", seat) if victim is None else ("theft", seat, str(victim))))
        settle(state)
        draws = {(w, n) for w in worlds for n in (less(box, sum(w, ())) if victim is None else w[victim])}
        pile, bag = rules.bag(state)
        assert set(bag) == set(rules.odds(state, "all")[pile].chances) == {f"token-{n}" for _, n in draws}

        rules.resolve(state, outcome := rng.choice(["?", rng.choice(bag)]))
        worlds = {
            tuple(plus(own, n) if at == seat else minus(own, n) if at == victim else own for at, own in enumerate(w))
            for w, n in draws
            if outcome in ("?", f"token-{n}")
        }
