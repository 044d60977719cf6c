"""What a player's cards score, and what those in the hand and the rows would.

Cards count by what they say and never by id, so corrected ones count too.
"""

from collections import Counter
from functools import lru_cache
from typing import Final, NamedTuple

from ..components import COLOURS, Components, Effect

_TOKEN: Final = {"influence": 1.2, "gold": 0.7, "ally": 0.6, "location": 1.5, "none": 0.0}
"""Rough worths in points, only for guessing which allies a player will recruit."""
MOST: Final = 40


class Board(NamedTuple):
    """What a player has in play."""

    points: int
    counts: Counter[str]
    features: dict[str, int]


class Recruits(NamedTuple):
    allies: tuple[str, ...]
    points: float
    influence: int
    """What is left afterwards, as `gold` is."""
    gold: int
    locations: int
    """The levels of those that the allies bring, added up."""
    features: dict[str, int]


@lru_cache(4096)
def board(c: Components, allies: tuple[str, ...], locations: tuple[str, ...], lords: tuple[str, ...]) -> Board:
    counts = Counter([what for card in allies + locations for what in c.counted_as[card]])
    counts["sets"] = min([counts[colour] for colour in COLOURS])
    points = sum([c.allies[ally].points for ally in allies]) + sum([c.locations[name].points for name in locations])
    features = {f"crowns {min(counts['crowns'], 7)}": 1, f"locations {min(len(locations), 5)}": 1, "lords": len(lords)}
    for lord in lords:
        points += c.lords[lord].points_for(counts[c.lords[lord].counts])
        if c.lords[lord].counts == "sets":
            features["colours short of a set"] = sum([counts[colour] == counts["sets"] for colour in COLOURS])
    return Board(points, counts, features)


@lru_cache(1024)
def best_lord(c: Components, row: tuple[str, ...], allies: tuple[str, ...], locations: tuple[str, ...]) -> int:
    counts = board(c, allies, locations, ()).counts
    return clip(max([c.lords[lord].points_for(counts[c.lords[lord].counts]) for lord in row], default=0))


@lru_cache(4096)
def best_ally(
    c: Components, row: tuple[str, ...], lords: tuple[str, ...], rounds: int, influence: int, gold: int
) -> int:
    """In half points, less for what is lacking to recruit it."""
    lacking = [
        max(0, face.cost - (gold if face.cost_type == "gold" else influence)) for face in map(c.allies.__getitem__, row)
    ]
    worths = [_worth(c, ally, lords, rounds)[1] for ally in row]
    return clip(
        2
        * max(
            [w - (0.5 * short if rounds > 1 else w * bool(short)) for w, short in zip(worths, lacking, strict=True)],
            default=0,
        )
    )


@lru_cache(8192)
def _worth(c: Components, ally: str, lords: tuple[str, ...], rounds: int) -> tuple[float, float]:
    """The points that recruiting it would score, and what it would gain all told."""
    face, points = c.allies[ally], float(c.allies[ally].points)
    for lord in map(c.lords.__getitem__, lords):
        points += lord.each / lord.per * (0.25 if lord.counts == "sets" else lord.counts in c.counted_as[ally])
    points += face.effect.n * (face.effect.kind == "location")
    tokens = face.effect.n * _TOKEN[face.effect.kind] - face.cost * _TOKEN[face.cost_type]
    return points, points + 1.2 * rounds * face.crowns + tokens * (1 if rounds else 0.3)


@lru_cache(4096)
def recruits(
    c: Components, hand: tuple[str, ...], influence: int, gold: int, lords: tuple[str, ...], left: int, rounds: int
) -> Recruits:
    """The next Recruit turn, played greedily."""
    waiting = sorted(hand, key=lambda ally: -_worth(c, ally, lords, rounds)[1])
    powers = [c.lords[lord].effect for lord in lords if c.lords[lord].trigger == "recruit"]
    purse = {"influence": influence, "gold": gold, "ally": 0, "location": 0, "none": 0}
    points, crowns, count, chosen = 0.0, 0, 0, list[str]()
    while count < left:
        ally = next((ally for ally in waiting if c.allies[ally].cost <= purse[c.allies[ally].cost_type]), None)
        if ally is None:
            break
        face = c.allies[ally]
        waiting.remove(ally)
        chosen.append(ally)
        for kind, n in (Effect(face.cost_type, -face.cost), face.effect, *powers):
            purse[kind] += n
        points, crowns, count = points + _worth(c, ally, lords, rounds)[0], crowns + face.crowns, count + 1
    features = {
        f"recruits {count}": 1,
        "recruited crowns": clip(crowns * rounds),
        "recruited draws": clip(purse["ally"]),
        "recruited locations": clip(purse["location"]),
        "influence after recruits": clip(purse["influence"]),
        "gold after recruits": clip(purse["gold"]),
        "waiting allies": len(waiting),
    }
    for rank, ally in enumerate(waiting[:3]):
        face, (scored, gain) = c.allies[ally], _worth(c, ally, lords, rounds)
        features[f"waiting {rank}: points"] = clip(scored)
        features[f"waiting {rank}: gain"] = clip(2 * gain) if rounds else 0
        features[f"waiting {rank}: {face.cost_type} lacking"] = clip(face.cost - purse[face.cost_type])
    return Recruits(tuple(sorted(chosen)), points, purse["influence"], purse["gold"], purse["location"], features)


def clip(number: float) -> int:
    return max(0, min(2 * MOST, round(number)))


@lru_cache(256)
def reward_locations(c: Components, picked: int, crowns: int) -> int:
    return sum(["location" in c.reward_line(line) for line in range(picked, crowns)])
