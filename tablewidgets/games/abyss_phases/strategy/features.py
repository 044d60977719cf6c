"""What bears on the final scores. Cards count by what they say and never by id, so corrected ones count too."""

from collections import Counter
from functools import lru_cache
from typing import Final, NamedTuple

from ....core.appraisal import Appraisal
from ..cards import ALLY_ROWS, COLOURS, Effect
from ..components import Components
from ..state import LOCATIONS_TO_END, PHASES, PhasesState, Player, is_last_round

ADVENTURE, RECRUIT, EXPLORATION, CLAIM, REWARD, DONE = range(6)
_STAGE: Final = {phase: stage for stage, phase in enumerate(PHASES)} | {"deal": ADVENTURE, "refill": DONE}
_SPENDING: Final = ("to recruit", "to recruit", "to claim", "to claim", "spent", "spent")
"""What tokens can still buy in this round, at each stage."""
_TOKEN: Final = {"influence": 1.2, "gold": 0.7, "ally": 0.6, "location": 1.5, "none": 0.0}
"""Rough worths in points, only for guessing which allies a player will recruit."""
_MOST: Final = 40


class _Board(NamedTuple):
    """What a player has in play."""

    points: int
    counts: Counter[str]
    features: dict[str, int]


def appraise(s: PhasesState) -> Appraisal:
    c, players, seats, now = s.components, s.players, len(s.players), _STAGE[s.phase]
    sizes = [len(player.locations) for player in players]
    last = is_last_round(c, players, s.round)
    missing = LOCATIONS_TO_END - max(sizes) - (now <= EXPLORATION)
    rounds = 0 if last else max(0, min(c.last_round - s.round, missing))
    horizon = "last round" if last else f"{rounds} more rounds"
    table = {
        horizon: 1,
        f"{seats} seats": 1,
        f"phase {s.phase}": 1,
        f"round {min(s.round, c.last_round)}": 1,
        f"last round, {s.phase}": last,
        "more lords": s.limits.lords > 1,
        "one take": s.limits.takes == 1,
        "plenty": s.limits.widths["locations-1"] > seats,
        "must explore": s.limits.must_explore,
    }
    boards = [_board(c, player.allies, player.locations, player.lords) for player in players]
    points = [board.points + _gold_points(c, player) for board, player in zip(boards, players, strict=True)]
    limit = 0 if last else c.last_round - s.round
    if not last:
        # Whoever is nearest to the end will hurry there with the lead, and linger without it.
        pacemaker = max(range(seats), key=lambda seat: (sizes[seat], points[seat]))
        others = [seat for seat in range(seats) if seat != pacemaker]
        table["pacemaker's lead"] = max(-15, min(15, points[pacemaker] - max([points[seat] for seat in others])))
        table["pacemaker's crowns"] = min(_MOST, boards[pacemaker].counts["crowns"])
    turn, described = (s.turn - s.starter) % seats, []
    for seat, player in enumerate(players):
        place = (seat - s.starter) % seats
        stage = min(DONE, now + (place < turn))
        board, when = boards[seat], f"{horizon}, {_SPENDING[stage]}"
        picks = s.picks if place == turn else ()
        left = c.most_recruits - len(picks) * (stage == RECRUIT)
        gold, influence, crowns = min(player.gold, _MOST), min(player.influence, _MOST), board.counts["crowns"]
        unpaid = crowns - len(picks) * (stage == REWARD) if stage < DONE else 0
        rivals = sizes[:seat] + sizes[seat + 1 :]
        features = {
            f"stage {stage}": 1,
            f"influence {min(influence, 10)}": 1,
            f"gold {min(gold, 12)}": 1,
            f"influence, {when}": influence,
            f"gold, {when}": min(gold, 12),
            f"crowns, {horizon}": crowns,
            f"locations against the fewest {max(-2, min(2, sizes[seat] - min(rivals)))}": 1,
            "gold": gold,
            "crowns until the limit": min(2 * _MOST, crowns * limit),
            "unpaid crowns": 0 if last else max(0, unpaid),
            "to move": place == turn,
            "place": place,
            "lead": max(-20, min(20, points[seat] - max(points[:seat] + points[seat + 1 :]))),
            **board.features,
        }
        if not last or stage <= RECRUIT:
            gain, spare, hand = _hand(c, player.hand, influence, gold, player.lords, left, rounds + (not last))
            features |= hand
            features[f"recruits, {when}"] = gain
            influence = spare if stage <= RECRUIT else influence
        for lord in player.lords:
            face = c.lords[lord]
            features[f"power {face.trigger} {face.effect.kind}"] = min(_MOST, face.effect.n * (rounds + (not last)))
            features[f"lord counts {face.counts}"] = min(_MOST, (rounds + (not last)) * 2 * face.each // face.per)
            features[f"power {face.trigger} until the limit"] = min(_MOST, face.effect.n * limit)
            if face.counts == "gold":
                features["crowns for the gold lord"] = max(0, unpaid)
        if len(player.lords) < s.limits.lords and (not last or stage <= CLAIM):
            best = _best_lord(c, s.rows["lords"], player.allies, player.locations)
            within = stage <= CLAIM and influence >= c.prices["lords"]
            features[f"lord {'within reach' if within else 'to come'}, {horizon}"] = best
        if not last and sizes[seat] >= LOCATIONS_TO_END - 2:
            near = f"{LOCATIONS_TO_END - sizes[seat]} from the end"
            features[f"ahead, {near}"] = max(0, min(8, features["lead"] + 2))
            features[f"crowns, {near}"] = max(0, min(4, crowns - 3))
        if stage <= EXPLORATION:
            ahead = place - (turn if now == EXPLORATION else 0)
            features["free location"] = len(s.rows["locations-1"]) > ahead
            features["dear location"] = influence >= c.prices["locations-2"]
        if stage == ADVENTURE:
            features["may rest"] = not picks
            taken = [c.row_of[ally] for ally in picks if ally in c.allies]
            for row in ALLY_ROWS if len(picks) < s.limits.takes else ():
                if row not in taken and player.influence >= c.prices[row]:
                    features[f"may take {row}"] = 1
                    features[f"best of {row}"] = _best_ally(c, s.rows[row], player.lords, rounds + (not last))
        if place == turn:
            for source in s.due:
                features[f"due {c.effects[source].kind}"] = min(_MOST, c.effects[source].n)
        described.append(features)
    return Appraisal(points, table, described)


def _gold_points(c: Components, player: Player) -> int:
    points = 0
    for lord in player.lords:
        if c.lords[lord].counts == "gold":
            points += c.lords[lord].each * (player.gold // c.lords[lord].per)
    return points


@lru_cache(4096)
def _board(c: Components, allies: tuple[str, ...], locations: tuple[str, ...], lords: tuple[str, ...]) -> _Board:
    counts = Counter([what for card in allies + locations for what in c.counted_as[card]])
    counts["sets"] = min([counts[colour] for colour in COLOURS])
    points = sum([c.allies[ally].points for ally in allies]) + sum([c.locations[name].points for name in locations])
    features = {f"crowns {min(counts['crowns'], 7)}": 1, f"locations {min(len(locations), 5)}": 1, "lords": len(lords)}
    for lord in lords:
        points += c.lords[lord].points_for(counts[c.lords[lord].counts])
        if c.lords[lord].counts == "sets":
            features["colours short of a set"] = sum([counts[colour] == counts["sets"] for colour in COLOURS])
    return _Board(points, counts, features)


@lru_cache(1024)
def _best_lord(c: Components, row: tuple[str, ...], allies: tuple[str, ...], locations: tuple[str, ...]) -> int:
    counts = _board(c, allies, locations, ()).counts
    return _clip(max([c.lords[lord].points_for(counts[c.lords[lord].counts]) for lord in row], default=0))


@lru_cache(1024)
def _best_ally(c: Components, row: tuple[str, ...], lords: tuple[str, ...], rounds: int) -> int:
    return _clip(2 * max([_worth(c, ally, lords, rounds)[1] for ally in row], default=0))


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
def _hand(
    c: Components, hand: tuple[str, ...], influence: int, gold: int, lords: tuple[str, ...], left: int, rounds: int
) -> tuple[int, int, dict[str, int]]:
    """The next Recruit turn, played greedily: its points, the influence that it leaves, and more as features."""
    waiting = sorted(hand, key=lambda ally: -_worth(c, ally, lords, rounds)[1])
    powers = [c.lords[lord].effect for lord in lords if c.lords[lord].trigger == "recruit"]
    purse = {"influence": influence, "gold": gold, "ally": 0, "location": 0, "none": 0}
    points, crowns, count = 0.0, 0, 0
    while count < left:
        ally = next((ally for ally in waiting if c.allies[ally].cost <= purse[c.allies[ally].cost_type]), None)
        if ally is None:
            break
        face = c.allies[ally]
        waiting.remove(ally)
        for kind, n in (Effect(face.cost_type, -face.cost), face.effect, *powers):
            purse[kind] += n
        points, crowns, count = points + _worth(c, ally, lords, rounds)[0], crowns + face.crowns, count + 1
    features = {
        f"recruits {count}": 1,
        "recruited crowns": _clip(crowns * rounds),
        "recruited draws": _clip(purse["ally"]),
        "recruited locations": _clip(purse["location"]),
        "influence after recruits": _clip(purse["influence"]),
        "gold after recruits": _clip(purse["gold"]),
        "waiting allies": len(waiting),
    }
    for rank, ally in enumerate(waiting[:3]):
        face, (scored, gain) = c.allies[ally], _worth(c, ally, lords, rounds)
        features[f"waiting {rank}: points"] = _clip(scored)
        features[f"waiting {rank}: gain"] = _clip(2 * gain) if rounds else 0
        features[f"waiting {rank}: {face.cost_type} lacking"] = _clip(face.cost - purse[face.cost_type])
    return _clip(2 * points), purse["influence"], features


def _clip(number: float) -> int:
    return max(0, min(2 * _MOST, round(number)))
