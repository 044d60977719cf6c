"""What bears on the final scores."""

from __future__ import annotations

from functools import lru_cache
from operator import add
from typing import Final

from ....core.piles import plus
from ....core.rules import Appraisal
from ..components import KEYS_NEEDED, LORDS_TO_END, MONSTER, MOST_DRAWN, Components
from ..payments import surcharge
from ..scoring import lowest_per_race
from ..state import AbyssState
from . import court, holdings
from .holdings import Holdings

_EXPLORING: Final = ("reveal", "offer", "explore")
_ERA: Final = ("over", "last turn", "late", "late", "middle", "middle", "early", "early", "early")
"""By how many more lords the game may allow."""


def appraise(s: AbyssState) -> Appraisal:
    c, players, seats, top = s.components, s.players, len(s.players), s.pending[-1]
    tasks: list[list[str]] = [[] for _ in players]
    for task in s.pending:
        tasks[task.seat].append(task.phase)
    acting = "action" in tasks[s.turn] or "payment" in tasks[s.turn] or "affiliate" in tasks[s.turn]
    exploring = top.phase in _EXPLORING
    most = max([len(player.lords) for player in players])
    to_end = LORDS_TO_END - most
    if s.options["end"] == "summary":
        to_end = min(to_end, (len(s.lord_deck) + seats - 1) // seats + bool(s.lord_deck))
    # Whoever sets off the end has had their last turn, which the rules only note once that turn is over.
    closer = s.turn if s.closer is None and to_end <= 0 else s.closer
    piles = _piles(c, tuple(s.council.values()), s.track[:-1] if top.phase != "reveal" else s.track)
    table = {
        f"{seats} seats": 1,
        f"{max(0, to_end) if closer is None else 'no'} lords to the end": 1,
        "court": len(s.court),
        "threat": s.threat,
    }
    if closer is not None:
        table[f"turns to the end {(closer - s.turn - 1) % seats + (acting or exploring) + s.extra_turn}"] = 1
    points, described = [], []
    aims: list[tuple[int, str, dict[str, int]]] = []
    for seat, player in enumerate(players):
        wait = (seat - s.turn) % seats
        busy = not wait and (acting or exploring)
        again = closer is None or (s.extra_turn and not wait) or 0 < wait < (closer - s.turn) % seats
        to_come = to_end + 1 if closer is None else int(again or (busy and acting))
        hand = player.hand
        if seat == top.seat and s.picked:
            hand = plus(hand, *[pick for pick in s.picked if pick in c.race])
        theirs = [name for rival in players if rival is not player for name in rival.locations]
        held = Holdings(c, player.lords, player.affiliated, player.locations, tuple(theirs))
        final = held._replace(affiliated=plus(held.affiliated, *_kept(c, hand))) if to_come <= 2 else held
        scored: float = holdings.points(held if to_come else final) + sum(player.tokens)
        if drawing := tasks[seat].count("token"):
            scored += sum(c.tokens) / len(c.tokens) * drawing
        features = dict(holdings.outlook(held, player.active, to_come)) if to_come else {"finished": 1}
        keys = player.key_count()
        for phase in tasks[seat]:
            features[f"task {phase}"] = features.get(f"task {phase}", 0) + 1
        if not wait and (tasks[seat] or keys >= KEYS_NEEDED):
            coming, keys = _coming_locations(s, held if to_come else final, tasks[seat], keys, max(0, to_come - 1))
            scored += coming
            features["coming locations"] = min(40, round(coming))
            if top.phase in ("corruptor", "summon", "traitor"):
                on_offer = max([c.lords[name].points for name in s.court], default=0)
                features[f"court points for {top.phase}"] = min(40, on_offer)
        if to_come or busy:
            # Turns until this seat's next action: 0 if it has yet to choose the present one.
            turns = 0 if busy and acting else 1 if s.extra_turn and not wait else wait or seats
            when = "now" if not turns else "next" if turns == 1 else "later"
            era = _ERA[to_come]
            features[f"acts in {turns}"] = 1
            features[f"keys {min(keys, 2)}, {era}"] = 1
            features["lords behind"] = most - len(player.lords)
            features["extra turn"] = s.extra_turn and not wait
            features["bought"] = seat in s.bought
            features[f"threat, {when}"] = s.threat
            features[f"best pile, {when}"] = min(30, sum(piles[0]))
            features[f"second pile, {when}"] = min(30, sum(piles[1]))
            if final is not held:
                features[f"final allies, {era}"] = max(-20, min(40, holdings.points(final) - holdings.points(held)))
            if s.locations:
                best = max([holdings.tile_worth(held, name, to_come) for name in s.locations])
                features[f"best location, keys {min(keys, 2)}"] = max(0, min(20, round(best) - 8))
            features[f"stack, keys {min(keys, 2)}"] = holdings.stack_promise(held, s.stack, to_come)
            features |= _hand(c, hand, player.affiliated, min(player.pearls, 20), era)
            aims.append((turns, _add_prospects(features, s, seat, hand, keys, to_come, when, piles[:2]), features))
        if exploring and not wait:
            _add_exploration(features, s, keys, to_come)
        points.append(scored)
        described.append(features)
    for seat, features in enumerate(described):
        features["lead"] = max(-30, min(30, round(points[seat] - max(points[:seat] + points[seat + 1 :]))))
    for turns, aim, features in aims:
        if aim and any(sooner < turns and aim == wanted for sooner, wanted, _ in aims):
            features["contested lord"] = 1
    return Appraisal(points, table, described)


_kept = lru_cache(1024)(lowest_per_race)


@lru_cache(1024)
def _piles(c: Components, council: tuple[tuple[str, ...], ...], passed: tuple[str, ...]) -> list[tuple[int, ...]]:
    """The council piles as they will be once the track is cleared, the richest first, each as a hand's totals."""
    values = court.totals(c, sum(council, passed))
    piles = [tuple([value * (race == other) for other in range(len(values))]) for race, value in enumerate(values)]
    return sorted(piles, key=sum, reverse=True)


@lru_cache(4096)
def _hand(c: Components, hand: tuple[str, ...], affiliated: tuple[str, ...], pearls: int, era: str) -> dict[str, int]:
    ranked = sorted(court.totals(c, hand), reverse=True)
    best = {c.race[ally]: c.value[ally] for ally in affiliated}
    better = {c.race[ally]: max(0, c.value[ally] - best.get(c.race[ally], 0)) for ally in hand}
    return {
        f"pearls {min(pearls, 6)}": 1,
        f"pearls, {era}": pearls,
        f"hand value, {era}": min(40, sum(ranked)),
        f"hand races {len(ranked) - ranked.count(0)}": 1,
        "hand cards": min(20, len(hand)),
        "longest race": min(20, ranked[0]),
        "second race": min(20, ranked[1]),
        "better allies": min(30, sum(better.values())),
    }


def _add_prospects(
    features: dict[str, int],
    s: AbyssState,
    seat: int,
    hand: tuple[str, ...],
    keys: int,
    to_come: int,
    when: str,
    piles: list[tuple[int, ...]],
) -> str:
    """Return the lord that appeals most."""
    c, player, top = s.components, s.players[seat], s.pending[-1]
    paying = top.seat == seat and top.phase in ("payment", "affiliate")
    lords, any_race = (top.about,) if paying else s.court, bool(player.having("any_race"))
    offers = court.offers(c, lords, player.locations, keys, to_come, any_race)
    credit = player.pearls - surcharge(s.players, seat)
    totals = court.totals(c, hand)
    best, second, appeal, nearest, change, lord, aim = court.prospects(offers, totals, credit)
    last = ", last" if to_come == 1 else ""
    features[f"best lord, {when}{last}"] = best
    features[f"can recruit, {when}{last}"] = best > 0
    features[f"second lord, {when}"] = second
    features[f"appeal, {when}"] = appeal
    features["nearest lord"] = nearest
    features["change"] = max(0, change)
    if to_come == 2 and len(player.lords) == LORDS_TO_END - 1:
        features[f"can end the game, {when}"] = best > 0
    if aim and to_come > 1:
        features[f"{'ready for' if aim == lord else 'aims at'} {c.lords[aim].effect}"] = 1
        features[f"aims at a key, keys {min(keys, 2)}"] = c.lords[aim].keys
    if fed := [court.prospects(offers, tuple(map(add, totals, pile)), credit) for pile in piles if any(pile)]:
        features[f"appeal from a pile, {when}"] = max([each.appeal for each in fed]) - appeal
        features[f"a pile makes a recruit, {when}{last}"] = not best and any(each.best for each in fed)
    if top.phase in ("offer", "explore") and s.track[-1] != MONSTER and seat in (s.turn, top.seat):
        richer = court.prospects(offers, tuple(map(add, totals, court.totals(c, s.track[-1:]))), credit)
        role = "explorer" if seat == s.turn else "buyer"
        features[f"appeal from the ally, {top.phase}, {role}"] = richer.appeal - appeal
        features[f"value of the ally, {top.phase}, {role}"] = min(20, c.value[s.track[-1]])
        features[f"the ally makes a recruit, {top.phase}, {role}"] = not best and richer.best > 0
    return aim


def _add_exploration(features: dict[str, int], s: AbyssState, keys: int, to_come: int) -> None:
    revealing = s.pending[-1].phase == "reveal"
    features[f"slot {len(s.track) + revealing}"] = 1
    features["buyers"] = sum([s.players[r].pearls > len(s.bought) for r in s.rivals(s.turn) if r not in s.bought])
    if revealing:
        deck = s.deck or (MONSTER,)
        features["value in the deck"] = min(100, 10 * sum(court.totals(s.components, deck)) // len(deck))
        features["monsters in the deck"] = min(100, 10 * s.threat * deck.count(MONSTER) // len(deck))
    elif s.track[-1] == MONSTER:
        features[f"monster at threat {s.threat}"] = 1
        features["monster with a last key"] = keys + (s.threat >= 3) + (s.threat >= 6) >= KEYS_NEEDED
    features["last exploration"] = not to_come


def _coming_locations(s: AbyssState, held: Holdings, tasks: list[str], keys: int, to_come: int) -> tuple[float, int]:
    """The worth of the locations that this turn is sure to bring, and the keys that will be left."""
    c, worth = s.components, 0.0
    keys -= KEYS_NEEDED * ("cover" in tasks)
    if keys < KEYS_NEEDED and "keep" not in tasks and "smokers" not in tasks:
        return worth, max(0, keys)
    stack = holdings.stack_worths(held, s.stack, to_come)
    pick = stack[-1] if stack else 0.0

    def best(names: tuple[str, ...]) -> float:
        worths = [pick if c.locations[n].measure == "nothing" else holdings.tile_worth(held, n, to_come) for n in names]
        return max(worths, default=0.0)

    if "smokers" in tasks:
        worth += pick
    if "keep" in tasks:
        worth += holdings.best_of_draws(stack, tasks.count("tile"), best(s.drawn))
        keys -= KEYS_NEEDED * any(task.phase == "keep" and not task.about for task in s.pending)
    if keys >= KEYS_NEEDED:
        worth += max(best(s.locations), holdings.best_of_draws(stack, MOST_DRAWN - 1)) * (keys // KEYS_NEEDED)
    return worth, max(0, keys) % KEYS_NEEDED
