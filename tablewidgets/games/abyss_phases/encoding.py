"""A view as a list of numbers, for programs that learn."""

from __future__ import annotations

from ...core.piles import tally
from ...core.viewpoints import View
from .cards import ALLIES, ALLY_ROWS, CARDS, ROW_OF
from .state import INTERLUDES, PHASES


def encode(view: View) -> list[float]:
    seats, picks = range(len(view["players"])), view["picks"]
    numbers = [view["round"], len(picks), *view["decks"].values(), *tally([view["phase"]], PHASES + INTERLUDES)]
    numbers += tally([view["to_move"]], seats) + tally([view["starter"]], seats)
    numbers += tally([ROW_OF.get(pick) for pick in picks], ALLY_ROWS)
    numbers += tally([card for row in view["rows"].values() for card in row], CARDS)
    for player, known in zip(view["players"], view["known"]["hands"], strict=True):
        numbers += [player["influence"], player["gold"], *player["hand_levels"]]
        numbers += tally(player["hand"], ALLIES) + tally(known, ALLIES)
        numbers += tally(player["allies"] + player["locations"] + player["lords"], CARDS)
    return [float(number) for number in numbers]
