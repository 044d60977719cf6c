"""A state as JSON: whole for a position, or with its secrets counted for a view (P5). And a view read back."""

from collections.abc import Mapping
from typing import Any

from ...core.piles import less, tally
from ...core.viewpoints import ALL, View, Viewpoint, sees
from .cards import ALLY_ROWS
from .components import Components
from .options import limits_for
from .state import INTERLUDES, PHASES, PhasesState, Player, is_last_round, room_for


def to_position(s: PhasesState) -> dict[str, Any]:
    # Only what cannot be assumed, so that a position is easy to edit.
    return {key: value for key, value in _describe(s, ALL).items() if value != []}


def to_view(s: PhasesState, viewpoint: Viewpoint) -> View:
    view = _describe(s, viewpoint)
    for data, player in zip(view["players"], s.players, strict=True):
        data["hand_levels"] = tally([s.components.row_of[ally] for ally in player.hand], ALLY_ROWS)
    view["decks"] = {name: len(deck) for name, deck in s.decks.items()}
    return view


def _describe(s: PhasesState, viewpoint: Viewpoint) -> dict[str, Any]:
    return {
        "players": [_player(player, sees(viewpoint, seat)) for seat, player in enumerate(s.players)],
        "to_move": s.turn if s.phase in PHASES else None,
        "phase": s.phase,
        "round": s.round,
        "starter": s.starter,
        "rows": {name: list(row) for name, row in s.rows.items()},
        "gaps": [{"card": card, "slot": slot} for gaps in s.gaps.values() for slot, card in gaps],
        "picks": list(s.picks),
        "due": list(s.due),
        "known": {"hands": [list(less(player.hand, player.unseen)) for player in s.players]},
    }


def _player(player: Player, shown: bool) -> dict[str, Any]:
    return {
        "influence": player.influence,
        "gold": player.gold,
        "hand": list(player.hand) if shown else len(player.hand),
        "allies": list(player.allies),
        "locations": list(player.locations),
        "lords": list(player.lords),
    }


class Seen:
    """A view, with the players as far as it shows them. A hidden hand is empty."""

    def __init__(self, c: Components, view: View) -> None:
        self.components, self.view = c, view
        self.players = [_read_player(data) for data in view["players"]]
        self.limits = limits_for(c, view["options"], len(self.players))
        self.last_round = is_last_round(c, self.players, view["round"])

    @property
    def mover(self) -> Player:
        return self.players[int(self.view["to_move"])]

    def room_for(self, token: str) -> int:
        """How many more of a token the seat to move can get."""
        return room_for(token, self.players, self.view["to_move"], self.limits)


def _read_player(data: Mapping[str, Any]) -> Player:
    hand = tuple(data["hand"]) if isinstance(data["hand"], list) else ()
    allies, locations, lords = tuple(data["allies"]), tuple(data["locations"]), tuple(data["lords"])
    return Player(data["influence"], data["gold"], hand, (), allies, locations, lords)


def encode(c: Components, view: View) -> list[float]:
    """The view as numbers, for programs that learn."""
    seats, picks = range(len(view["players"])), view["picks"]
    numbers = [view["round"], len(picks), *view["decks"].values(), *tally([view["phase"]], PHASES + INTERLUDES)]
    numbers += tally([view["to_move"]], seats) + tally([view["starter"]], seats)
    numbers += tally([c.row_of.get(pick) for pick in picks], ALLY_ROWS)
    numbers += tally([card for row in view["rows"].values() for card in row], c.cards)
    for player, known in zip(view["players"], view["known"]["hands"], strict=True):
        numbers += [player["influence"], player["gold"], *player["hand_levels"]]
        numbers += tally(player["hand"], c.allies) + tally(known, c.allies)
        numbers += tally(player["allies"] + player["locations"] + player["lords"], c.cards)
    return [float(number) for number in numbers]
