"""What bears on the final scores."""

from typing import Final

from ....core.rules import Appraisal
from ..components import ALLY_ROWS, DECK_FOR, FREE_LOCATION, Components
from ..state import LOCATIONS_TO_END, PHASES, PhasesState, Player, is_last_round
from . import holdings
from .holdings import MOST, clip

ADVENTURE, RECRUIT, EXPLORATION, CLAIM, REWARD, DONE = range(6)
_STAGE: Final = {phase: stage for stage, phase in enumerate(PHASES)} | {"deal": ADVENTURE, "refill": DONE}
_SPENDING: Final = ("to recruit", "to recruit", "to claim", "to claim", "spent", "spent")
"""What tokens can still buy in this round, at each stage."""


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
    boards = [holdings.board(c, player.allies, player.locations, player.lords) for player in players]
    points = [board.points + _gold_points(c, player) for board, player in zip(boards, players, strict=True)]
    limit = 0 if last else c.last_round - s.round
    if not last:
        # Whoever is nearest to the end will hurry there with the lead, and linger without it.
        pacemaker = max(range(seats), key=lambda seat: (sizes[seat], points[seat]))
        others = [seat for seat in range(seats) if seat != pacemaker]
        table["pacemaker's lead"] = max(-15, min(15, points[pacemaker] - max([points[seat] for seat in others])))
        table["pacemaker's crowns"] = min(MOST, boards[pacemaker].counts["crowns"])
    turn, described = (s.turn - s.starter) % seats, []
    # What each seat would have at the end of this round, if it went for points and locations.
    totals: list[float] = [*points]
    reaches = [*sizes]
    for seat, player in enumerate(players):
        place = (seat - s.starter) % seats
        stage = min(DONE, now + (place < turn))
        board, when = boards[seat], f"{horizon}, {_SPENDING[stage]}"
        picks = s.picks if place == turn else ()
        left = c.most_recruits - len(picks) * (stage == RECRUIT)
        gold, influence, crowns = min(player.gold, MOST), min(player.influence, MOST), board.counts["crowns"]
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
            "crowns until the limit": min(2 * MOST, crowns * limit),
            "unpaid crowns": 0 if last else max(0, unpaid),
            "to move": place == turn,
            "place": place,
            "lead": max(-20, min(20, points[seat] - max(points[:seat] + points[seat + 1 :]))),
            **board.features,
        }
        allies, soon = player.allies, board
        if not last or stage <= RECRUIT:
            recruits = holdings.recruits(c, player.hand, influence, gold, player.lords, left, rounds + (not last))
            features |= recruits.features
            features[f"recruits, {when}"] = clip(2 * recruits.points)
            allies += recruits.allies
            if stage <= RECRUIT:
                influence, gold, soon = (
                    recruits.influence,
                    recruits.gold,
                    holdings.board(c, allies, player.locations, player.lords),
                )
                totals[seat] += recruits.points
                reaches[seat] += bool(recruits.locations)
        rewarded = holdings.reward_locations(c, len(picks) * (stage == REWARD), soon.counts["crowns"]) * (stage < DONE)
        rewarded = min(rewarded, len(s.decks[DECK_FOR[FREE_LOCATION]]))
        features[f"reward locations, {horizon}"] = rewarded
        features[f"crowns soon {min(soon.counts['crowns'], 7)}, {'last' if last else min(rounds, 2)}"] = 1
        totals[seat] += rewarded
        reaches[seat] += rewarded
        for lord in player.lords:
            face = c.lords[lord]
            features[f"power {face.trigger} {face.effect.kind}"] = min(MOST, face.effect.n * (rounds + (not last)))
            features[f"lord counts {face.counts}"] = min(MOST, (rounds + (not last)) * 2 * face.each // face.per)
            features[f"power {face.trigger} until the limit"] = min(MOST, face.effect.n * limit)
            if face.counts == "gold":
                features["crowns for the gold lord"] = max(0, unpaid)
        if len(player.lords) < s.limits.lords and (not last or stage <= CLAIM):
            best = holdings.best_lord(c, s.rows["lords"], allies, player.locations)
            within = stage <= CLAIM and influence >= c.prices["lords"]
            features[f"lord {'within reach' if within else 'to come'}, {horizon}"] = best
            features[f"lord with the whole hand, {horizon}"] = (
                holdings.best_lord(c, s.rows["lords"], player.allies + player.hand, player.locations) - best
            )
            if within:
                totals[seat] += best
                influence -= c.prices["lords"]
        if not last and sizes[seat] >= LOCATIONS_TO_END - 2:
            near = f"{LOCATIONS_TO_END - sizes[seat]} from the end"
            features[f"ahead, {near}"] = max(0, min(8, features["lead"] + 2))
            features[f"crowns, {near}"] = max(0, min(4, crowns - 3))
        if stage <= EXPLORATION:
            ahead = place - (turn if now == EXPLORATION else 0)
            free, dear = len(s.rows["locations-1"]) > ahead, influence >= c.prices["locations-2"]
            features[f"free location{', last' * last}"], features[f"dear location{', last' * last}"] = free, dear
            totals[seat] += 2 if dear else free
            reaches[seat] += dear or free
        if stage == ADVENTURE:
            features["may rest"] = not picks
            taken = [c.row_of[ally] for ally in picks if ally in c.allies]
            for row in ALLY_ROWS if len(picks) < s.limits.takes else ():
                if row not in taken and player.influence >= c.prices[row]:
                    features[f"may take {row}"] = 1
                    purse = min(3, max(0, player.influence - c.prices[row])), min(5, player.gold)
                    best = holdings.best_ally(c, s.rows[row], player.lords, rounds + (not last), *purse)
                    features[f"best of {row}{', last' * last}"] = best
        if place == turn:
            for source in s.due:
                features[f"due {c.effects[source].kind}"] = min(MOST, c.effects[source].n)
        described.append(features)
    for seat, features in enumerate(described):
        lead = round(totals[seat] - max(totals[:seat] + totals[seat + 1 :]))
        features[f"lead after the round, {horizon}"] = max(-15, min(15, lead))
        if not last:
            features[f"locations in reach {min(reaches[seat], LOCATIONS_TO_END)}"] = 1
        if not last and reaches[seat] >= LOCATIONS_TO_END:
            features["lead if it ends the game"] = max(0, min(8, lead))
            table[f"can be ended from {'ahead' if lead > 0 else 'behind'}"] = 1
    return Appraisal(points, table, described)


def _gold_points(c: Components, player: Player) -> int:
    points = 0
    for lord in player.lords:
        if c.lords[lord].counts == "gold":
            points += c.lords[lord].each * (player.gold // c.lords[lord].per)
    return points
