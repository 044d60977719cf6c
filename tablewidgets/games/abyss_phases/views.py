"""A state as JSON: whole for a position, or with its secrets counted for a view (P5)."""

from __future__ import annotations

from typing import Any

from ...core.piles import less, tally
from ...core.viewpoints import ALL, View, Viewpoint, sees
from .cards import ALLY_ROWS, ROW_OF
from .options import Limits, limits_for
from .state import PHASES, PhasesState, Player


def to_position(s: PhasesState) -> dict[str, Any]:
    # Only what cannot be assumed, so that a position is easy to edit.
    return {key: value for key, value in _describe(s, ALL).items() if value != []}


def to_view(s: PhasesState, viewpoint: Viewpoint) -> View:
    view = _describe(s, viewpoint)
    for data, player in zip(view["players"], s.players, strict=True):
        data["hand_levels"] = tally([ROW_OF[ally] for ally in player.hand], ALLY_ROWS)
    view["decks"] = {name: len(deck) for name, deck in s.decks.items()}
    return view


def read_players(view: View) -> list[Player]:
    """The players with what the view shows of them. A hidden hand is empty."""
    return [
        Player(
            data["influence"],
            data["gold"],
            hand=tuple(data["hand"]) if isinstance(data["hand"], list) else (),
            **{key: tuple(data[key]) for key in ("allies", "locations", "lords")},
        )
        for data in view["players"]
    ]


def read_limits(view: View) -> Limits:
    return limits_for(view["options"], len(view["players"]))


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
