"""What bears on the final scores. Points come from the components and the options, so corrected data counts."""

from functools import lru_cache
from typing import Final, NamedTuple

from ....core.appraisal import Appraisal
from ..components import Components
from ..engine.rounds import by_rising_points, next_to_place
from ..geometry import COUNCIL
from ..heuristic.weights import TRACK
from ..notation import INFLUENCE, TRACKS
from ..state import KarnagState
from .courses import Agenda, Course, CoursePlanner, Start, planner_for
from .field import ENERGY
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
    c, players, options, herd, cubes = s.components, s.players, s.options, herd_in(s), cubes_to_come(s)
    rounds = min(_MOST_ROUNDS, options.rounds - s.round)
    placing = s.phase == "cubes" or s.phase in BEFORE_CUBES
    stage = "placing" if placing else "council" if s.phase == "council" else "resolving"
    agendas = [agenda_for(s, seat, cubes) for seat in range(len(players))]
    prospects = [_prospect(start_for(s, seat, herd), agenda, stage, not rounds) for seat, agenda in enumerate(agendas)]
    rising = frozenset([cell for p in players if p.gems[1:] for cell in herd.field.aligned(p.gems).cells])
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
        table |= _tile_order(c, s.tiles)
    order = s.order if s.phase not in BEFORE_CUBES or s.round == 1 else by_rising_points(s.order[::-1], players)
    mover = next_to_place(s) if s.phase == "cubes" else order[0] if placing else s.seat
    councils = zip((prospect.council for prospect in prospects), players, strict=True)
    weights = [druids and druids + s.bonus(player, INFLUENCE) for druids, player in councils]
    hunters = [s.seat] * (s.phase == "capture")
    hunters += [cube.seat for cube in cubes if c.halves[cube.half].action == "capture"]
    points, described = [], []
    for seat, (player, prospect) in enumerate(zip(players, prospects, strict=True)):
        as_menhirs = (len(player.menhirs) + len(prospect.rising)) * options.menhir_bonus
        as_creatures = (len(player.captured) + len(prospect.caught)) * options.creature_bonus
        warding = c.numbers.warding_points * sum([menhir in player.menhirs for menhir in herd.warded])
        ending = as_menhirs if not missing else (as_menhirs + as_creatures) / 2
        learnt, knowledge = _knowledge(c, player.tracks, rounds + placing, prospect.lessons)
        held = c.numbers.card_points * len(player.cards) + warding * (not rounds)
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
            features |= _cards(c, player.cards, min(2, rounds + placing))
        if placing:
            features["place in order"] = order.index(seat)
            features[f"cubes in hand {min(player.cubes, 5)}"] = 1
            if player.cubes and s.phase == "cubes":
                features |= _room(c, s.cubes, options.slots, seat == mover)
        if not rounds:
            features["warding"] = _clip(warding, 20)
        if prospect.caught and seat in hunters:
            sooner = {prey for rival in hunters[: hunters.index(seat)] for prey in prospects[rival].caught}
            features["contested prey"] = sum([prey in sooner for prey in prospect.caught])
        described.append(features)
    return Appraisal(points, table, described)


@lru_cache(4096)
def _prospect(start: Start, agenda: Agenda, stage: str, last: bool) -> _Prospect:
    planner, field, c = planner_for(start, WIDTH), start.herd.field, start.herd.field.components
    course = planner.courses(planned(agenda))[0]
    counts: dict[str, int] = {}
    for phase, left in agenda:
        counts[phase] = counts.get(phase, 0) + (left if phase in ("learn", "council", "draw") else 1)
    rising, _, _, lined_up = field.aligned(course.gems)
    lone = tuple([gem for gem in course.gems if gem not in rising])
    kinds = [c.creatures[kind] for _, kind in course.caught]
    council, hunted = course.druids.count(COUNCIL), sum([kind.points for kind in kinds])
    lessons = counts.get("learn", 0) + counts.get("council", 0) + course.potions * c.numbers.potion_knowledge
    lessons += sum([kind.knowledge for kind in kinds])
    draws = counts.get("draw", 0) + sum([kind.cards for kind in kinds])
    cast = len(course.gems) - len(start.gems)
    points: float = lined_up + hunted + c.numbers.gem_points * len(lone) + c.numbers.card_points * draws
    points += c.numbers.council_points * council * (stage != "council")
    future = "last round" if last and stage != "placing" else stage
    features = {f"{phase} to come, {stage}": min(count, 9) for phase, count in counts.items()}
    features |= {
        f"planned gems {min(cast, 3)}, {stage}": 1,
        f"planned alignment, {stage}": _clip(lined_up - field.aligned(start.gems).points, 40),
        f"planned captures, {stage}": min(len(kinds), 9),
        f"planned capture points, {stage}": _clip(hunted, 30),
        f"planned potions, {stage}": course.potions,
        f"idle gem cubes, {stage}": max(0, counts.get("gem", 0) - cast),
        f"idle capture cubes, {stage}": 0 if kinds else counts.get("capture", 0),
        f"spare steps, {future}": min(16, course.early_steps + course.late_steps),
        f"steps to take, {stage}": _clip(sum([field.geometry.steps[place][post] for place, post in course.walks]), 16),
        f"energy, {future}": min(20, course.energy),
        f"in the council {min(council, 3)}, {future}": 1,
        f"lone gems {min(len(lone), 2)}, {future}": 1,
        "draws": min(draws, 9),
    }
    if future != "last round":
        features[f"energy about {min(course.energy, 15) // 3 * 3}"] = 1
        points += ENERGY * course.energy + field.worth(lone) - c.numbers.gem_points * len(lone)
        features["energy now"] = min(20, start.energy)
        features |= _stance(planner, course._replace(gems=course.gems if stage == "placing" else lone), stage, last)
    return _Prospect(points, rising, course.caught, council, lessons, features)


def _stance(planner: CoursePlanner, course: Course, stage: str, last: bool) -> dict[str, int]:
    """How the druids and gems stand for actions that have no cube yet."""
    herd, field, gems = planner.start.herd, planner.start.herd.field, course.gems
    posts = [place for place in course.druids if place != COUNCIL]
    features = {}
    if len(gems) < field.numbers.gems:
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
            rings = [field.options.ring_values[field.geometry.ring[gem] - 2] for gem in gems]
            features["gem rings"] = _clip(sum(rings), 20)
    seen = [prey for post in posts for prey in herd.lines.get(post, ())[:2] if (prey[0], prey[2]) not in course.caught]
    features[f"prey in sight, {stage}"] = min(len(seen), 4)
    features["steps from the corners"] = min(30, sum([field.geometry.steps[COUNCIL][post] for post in posts]))
    features["ray lengths"] = min(30, sum([len(field.rays[post]) for post in posts]))
    if not last:
        features[f"escape losses, {stage}"] = _clip(sum([herd.losses.get(post, 0) for post in posts]), 12)
    return features


@lru_cache(4096)
def _knowledge(c: Components, tracks: tuple[int, ...], rounds: int, lessons: int) -> tuple[float, dict[str, int]]:
    """A rough worth, and the features."""
    uses = sum([level * effect * use for level, effect, use in zip(tracks, c.per_level, TRACK, strict=True)])
    top, prize = c.numbers.top_level, c.numbers.top_level_points
    worth = rounds * (uses + lessons * _LESSON)
    features = {f"lessons, {min(rounds, 3)} to go": min(lessons, 12)}
    for name, level, effect in zip(TRACKS, tracks, c.per_level, strict=True):
        features[f"{name} for the rounds left"] = min(40, level * effect * rounds)
        if rounds:
            features[f"{name} {min(level * effect, 4)}"] = 1
    # Lessons to come complete the tracks that are nearest the top.
    gaps, topped = sorted([top - level for level in tracks if level < top]), 0
    while gaps and gaps[0] <= lessons:
        lessons, topped = lessons - gaps.pop(0), topped + 1
    partway = sum([top - gap for gap in gaps]) + lessons if rounds and gaps else 0
    worth += prize * (topped + partway / (top + 1))
    features["top levels in reach"] = min(30, topped * prize)
    features["levels to learn"] = min(30, max(0, sum(gaps) - lessons)) if rounds else 0
    if gaps:
        features[f"next top level in {min(gaps[0] - lessons, 4)}, {min(rounds, 2)} to go"] = 1
    return worth, features


@lru_cache(1024)
def _cards(c: Components, cards: tuple[str, ...], rounds: int) -> dict[str, int]:
    features = {f"cards, {rounds} to go": min(len(cards), 12)}
    for card in map(c.cards.__getitem__, cards if rounds else ()):
        features[f"card for {card.action or ('energy' if card.energy else 'piercing')}"] = 1
    return features


@lru_cache(4096)
def _room(c: Components, cubes: tuple[tuple[int, ...], ...], slots: tuple[int, ...], first: bool) -> dict[str, int]:
    features: dict[str, int] = {}
    for half, (_, level, action, _) in enumerate(c.halves):
        if room := slots[half & 1] - len(cubes[half]):
            name = f"room for {action}, {level}{', first' if first else ''}"
            features[name] = min(2, features.get(name, 0) + room)
    return features


@lru_cache(64)
def _tile_order(c: Components, tiles: tuple[str, ...]) -> dict[str, int]:
    """Whether what prepares an action comes before it."""
    features = {}
    for level in (0, 1):
        actions = [c.halves[c.major_of[tile] + level].action for tile in tiles]
        for early, late in (("move", "gem"), ("move", "capture"), ("potion", "gem"), ("gem", "shift")):
            if early in actions and late in actions:
                features[f"{early} before {late}, level {level}"] = actions[: actions.index(late)].count(early)
    return features


def _clip(number: float, most: int) -> int:
    return max(-most, min(most, round(number)))
