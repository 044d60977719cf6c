"""What bears on the final scores. Points come from the box and the options, so corrected data counts as it should."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, NamedTuple

from ....core.appraisal import Appraisal
from ..box import BOX, CARDS, HALVES, INFLUENCE, KINDS, MAJOR_OF, TRACKS, N
from ..engine.rounds import by_rising_points, next_to_place
from ..geometry import COUNCIL, RING, STEPS
from ..heuristic.weights import TRACK
from ..state import KarnagState
from .courses import Agenda, Course, Planner, Start, planner_for
from .field import ENERGY, aligned
from .loops import menhirs_missing
from .situation import BEFORE_CUBES, agenda_for, cubes_to_come, herd_in, planned, start_for

WIDTH: Final = 2
"""How many courses the planner keeps."""
_MOST_ROUNDS: Final = 5
_LESSON: Final = 0.4
"""A knowledge step for one round, roughly."""


class _Prospect(NamedTuple):
    """What a seat's best course for this round comes to."""

    points: float
    rising: tuple[str, ...]
    caught: tuple[tuple[str, str], ...]
    council: int
    lessons: int
    features: dict[str, int]


def appraise(s: KarnagState) -> Appraisal:
    players, variant, herd, cubes = s.players, s.variant, herd_in(s), cubes_to_come(s)
    rounds = min(_MOST_ROUNDS, variant.rounds - s.round)
    placing = s.phase == "cubes" or s.phase in BEFORE_CUBES
    stage = "placing" if placing else "council" if s.phase == "council" else "resolving"
    agendas = [agenda_for(s, seat, cubes) for seat in range(len(players))]
    prospects = [_prospect(start_for(s, seat, herd), agenda, stage, not rounds) for seat, agenda in enumerate(agendas)]
    rising = frozenset([cell for p in players if p.gems[1:] for cell in aligned(p.gems, variant.ring_values).cells])
    missing = menhirs_missing(herd.field, rising)
    hoped = frozenset([cell for prospect in prospects for cell in prospect.rising])
    closing = bool(missing) and not hoped <= rising and not menhirs_missing(herd.field, hoped)
    time = min(3, rounds + placing)
    loop = (
        "closed" if not missing else f"closing, {min(time, 1)} to go" if closing else f"{missing} short, {time} to go"
    )
    table = {
        f"{rounds} more rounds, {stage}": 1,
        f"round {min(s.round, _MOST_ROUNDS + 1)}": 1,
        f"{len(players)} seats": 1,
        f"loop {loop}": 1,
        "creatures": min(20, len(s.creatures)),
        "spots": len(herd.field.spots) // 16,
    }
    if not rounds:
        unplaced = sum([player.cubes for player in players]) if placing else 0
        table[f"last cubes {min(8, 2 * (len(cubes) + unplaced) // len(players))}"] = 1
    if s.phase == "cubes":
        table |= _tile_order(s.tiles)
    order = s.order if s.phase not in BEFORE_CUBES or s.round == 1 else by_rising_points(s.order[::-1], players)
    mover = next_to_place(s) if s.phase == "cubes" else order[0] if placing else s.seat
    weights = [p.council and p.council + player.bonus(INFLUENCE) for p, player in zip(prospects, players, strict=True)]
    hunters = [s.seat] * (s.phase == "capture") + [c.seat for c in cubes if HALVES[c.half].action == "capture"]
    points, described = [], []
    for seat, (player, prospect) in enumerate(zip(players, prospects, strict=True)):
        as_menhirs = (len(player.menhirs) + len(prospect.rising)) * variant.menhir_bonus
        as_creatures = (len(player.captured) + len(prospect.caught)) * variant.creature_bonus
        warding = N.warding_points * sum([menhir in player.menhirs for menhir in herd.warded])
        ending = as_menhirs if not missing else (as_menhirs + as_creatures) / 2
        learnt, knowledge = _knowledge(player.tracks, rounds + placing, prospect.lessons)
        held = N.card_points * len(player.cards) + warding * (not rounds)
        points.append(player.vp + prospect.points + ending + learnt + held)
        rival_weight = max(weights[:seat] + weights[seat + 1 :])
        features = {
            **prospect.features,
            **knowledge,
            f"stake, loop {loop}": _clip(as_menhirs - as_creatures, 60),
            "to move": seat == mover,
            "menhirs": min(20, len(player.menhirs)),
            "points ahead": _clip(player.vp - min([p.vp for p in players if p is not player]), 8) if rounds else 0,
        }
        if stage != "council":
            features[f"influence {_clip(weights[seat] - rival_weight, 2)}, {stage}"] = 1
        if player.cards:
            features |= _cards(player.cards, min(2, rounds + placing))
        if placing:
            features["place in order"] = order.index(seat)
            features[f"cubes in hand {min(player.cubes, 5)}"] = 1
            if player.cubes and s.phase == "cubes":
                features |= _room(s.cubes, variant.slots, seat == mover)
        if not rounds:
            features["warding"] = _clip(warding, 20)
        if prospect.caught and seat in hunters:
            sooner = {prey for rival in hunters[: hunters.index(seat)] for prey in prospects[rival].caught}
            features["contested prey"] = sum([prey in sooner for prey in prospect.caught])
        described.append(features)
    return Appraisal(points, table, described)


@lru_cache(4096)
def _prospect(start: Start, agenda: Agenda, stage: str, last: bool) -> _Prospect:
    planner, variant = planner_for(start, WIDTH), start.herd.field.variant
    course = planner.courses(planned(agenda))[0]
    counts: dict[str, int] = {}
    for phase, left in agenda:
        counts[phase] = counts.get(phase, 0) + (left if phase in ("learn", "council", "draw") else 1)
    rising, _, _, lined_up = aligned(course.gems, variant.ring_values)
    lone = tuple([gem for gem in course.gems if gem not in rising])
    kinds = [KINDS[kind] for _, kind in course.caught]
    council, hunted = course.druids.count(COUNCIL), sum([kind.points for kind in kinds])
    lessons = counts.get("learn", 0) + counts.get("council", 0) + course.potions * N.potion_knowledge
    lessons += sum([kind.knowledge for kind in kinds])
    draws = counts.get("draw", 0) + sum([kind.cards for kind in kinds])
    cast = len(course.gems) - len(start.gems)
    points: float = lined_up + hunted + N.gem_points * len(lone) + N.card_points * draws
    points += N.council_points * council * (stage != "council")
    future = "last round" if last and stage != "placing" else stage
    features = {f"{phase} to come, {stage}": min(count, 9) for phase, count in counts.items()}
    features |= {
        f"planned gems {min(cast, 3)}, {stage}": 1,
        f"planned alignment, {stage}": _clip(lined_up - aligned(start.gems, variant.ring_values).points, 40),
        f"planned captures, {stage}": min(len(kinds), 9),
        f"planned capture points, {stage}": _clip(hunted, 30),
        f"planned potions, {stage}": course.potions,
        f"idle gem cubes, {stage}": max(0, counts.get("gem", 0) - cast),
        f"idle capture cubes, {stage}": 0 if kinds else counts.get("capture", 0),
        f"spare steps, {future}": min(16, course.early_steps + course.late_steps),
        f"steps to take, {stage}": _clip(sum([STEPS[place][post] for place, post in course.walks]), 16),
        f"energy, {future}": min(20, course.energy),
        f"in the council {min(council, 3)}, {future}": 1,
        f"lone gems {min(len(lone), 2)}, {future}": 1,
        "draws": min(draws, 9),
    }
    if future != "last round":
        features[f"energy about {min(course.energy, 15) // 3 * 3}"] = 1
        points += ENERGY * course.energy + start.herd.field.worth(lone) - N.gem_points * len(lone)
        features["energy now"] = min(20, start.energy)
        features |= _stance(planner, course._replace(gems=course.gems if stage == "placing" else lone), stage, last)
    return _Prospect(points, rising, course.caught, council, lessons, features)


def _stance(planner: Planner, course: Course, stage: str, last: bool) -> dict[str, int]:
    """How the druids and gems stand for actions that have no cube yet."""
    herd, field, gems = planner.start.herd, planner.start.herd.field, course.gems
    posts = [place for place in course.druids if place != COUNCIL]
    features = {}
    if len(gems) < N.gems:
        before = field.worth(gems)
        gains = [
            field.worth(tuple(sorted((*gems, spot.cell)))) - before - ENERGY * spot.length
            for spot in planner.open_spots(course)
        ]
        features[f"ready gem, {stage}"] = _clip(max(gains, default=0), 30)
        features["ready gems"] = len(gains)
        if gems:
            ranked = field.ranked(gems)
            features[f"best partner, {stage}"] = _clip(ranked[0][0], 30) if ranked else 0
            half_ready = next((gain for gain, spot in ranked[:12] if spot.one in posts or spot.other in posts), 0)
            features["partner in sight"] = _clip(half_ready, 30)
            features["gem rings"] = _clip(sum([field.variant.ring_values[RING[gem] - 2] for gem in gems]), 20)
    seen = [prey for post in posts for prey in herd.lines.get(post, ())[:2] if (prey[0], prey[2]) not in course.caught]
    features[f"prey in sight, {stage}"] = min(len(seen), 4)
    features["steps from the corners"] = min(30, sum([STEPS[COUNCIL][post] for post in posts]))
    features["ray lengths"] = min(30, sum([len(field.rays[post]) for post in posts]))
    if not last:
        features[f"escape losses, {stage}"] = _clip(sum([herd.losses.get(post, 0) for post in posts]), 12)
    return features


@lru_cache(4096)
def _knowledge(tracks: tuple[int, ...], rounds: int, lessons: int) -> tuple[float, dict[str, int]]:
    """A rough worth, and the features."""
    uses = sum([level * effect * use for level, effect, use in zip(tracks, BOX.per_level, TRACK, strict=True)])
    worth = rounds * (uses + lessons * _LESSON)
    features = {f"lessons, {min(rounds, 3)} to go": min(lessons, 12)}
    for name, level, effect in zip(TRACKS, tracks, BOX.per_level, strict=True):
        features[f"{name} for the rounds left"] = min(40, level * effect * rounds)
        if rounds:
            features[f"{name} {min(level * effect, 4)}"] = 1
    # Lessons to come complete the tracks that are nearest the top.
    gaps, topped = sorted([N.top_level - level for level in tracks if level < N.top_level]), 0
    while gaps and gaps[0] <= lessons:
        lessons, topped = lessons - gaps.pop(0), topped + 1
    partway = sum([N.top_level - gap for gap in gaps]) + lessons if rounds and gaps else 0
    worth += N.top_level_points * (topped + partway / (N.top_level + 1))
    features["top levels in reach"] = min(30, topped * N.top_level_points)
    features["levels to learn"] = min(30, max(0, sum(gaps) - lessons)) if rounds else 0
    if gaps:
        features[f"next top level in {min(gaps[0] - lessons, 4)}, {min(rounds, 2)} to go"] = 1
    return worth, features


@lru_cache(1024)
def _cards(cards: tuple[str, ...], rounds: int) -> dict[str, int]:
    features = {f"cards, {rounds} to go": min(len(cards), 12)}
    for card in map(CARDS.__getitem__, cards if rounds else ()):
        features[f"card for {card.action or ('energy' if card.energy else 'piercing')}"] = 1
    return features


@lru_cache(4096)
def _room(cubes: tuple[tuple[int, ...], ...], slots: tuple[int, ...], first: bool) -> dict[str, int]:
    features: dict[str, int] = {}
    for half, (_, level, action, _) in enumerate(HALVES):
        if room := slots[half & 1] - len(cubes[half]):
            name = f"room for {action}, {level}{', first' if first else ''}"
            features[name] = min(2, features.get(name, 0) + room)
    return features


@lru_cache(64)
def _tile_order(tiles: tuple[str, ...]) -> dict[str, int]:
    """Whether what prepares an action comes before it."""
    features = {}
    for level in (0, 1):
        actions = [HALVES[MAJOR_OF[tile] + level].action for tile in tiles]
        for early, late in (("move", "gem"), ("move", "capture"), ("potion", "gem"), ("gem", "shift")):
            if early in actions and late in actions:
                features[f"{early} before {late}, level {level}"] = actions[: actions.index(late)].count(early)
    return features


def _clip(number: float, most: int) -> int:
    return max(-most, min(most, round(number)))
