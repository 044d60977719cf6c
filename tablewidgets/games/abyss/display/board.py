"""What the board in js/ draws. Every figure is worked out here, so the page needs no rule."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....core.piles import size
from ....core.viewpoints import View
from ....text.messages import sentence, word
from .. import words as w
from ..cards import COURT_SIZE, KEYS_NEEDED, LOCATIONS, LORDS, RACE, REWARDS, TRACK_SLOTS
from ..engine.powers import TURN_POWERS
from ..payments import may_affiliate, pearls_due, terms_for
from ..scoring import location_points
from ..state import Player
from ..views import read_players
from .reference import TIMINGS, describe, rule_of


def components() -> dict[str, Any]:
    return {
        "lords": {
            name: {
                **{key: getattr(lord, key) for key in ("guild", "cost", "races", "required_race", "points", "keys")},
                "title": sentence(w.named(name)),
                "timing": sentence(TIMINGS[lord.timing]),
                "power": sentence(word(lord.power)),
                "description": sentence(describe(lord)),
                "rule": rule_of(name),
            }
            for name, lord in LORDS.items()
        },
        "locations": {
            name: {
                "title": sentence(w.named(name)),
                "formula": sentence(w.formula(name)),
                "of": tile.of,
                "rule": rule_of(name),
            }
            for name, tile in LOCATIONS.items()
        },
        "rewards": [row[0]._asdict() for row in REWARDS.values()],
        "slots": TRACK_SLOTS,
        "court_size": COURT_SIZE,
        "keys_needed": KEYS_NEEDED,
    }


def board(view: View) -> dict[str, Any]:
    """The view less what is only remembered, with prices and points for each seat."""
    players, turn = read_players(view), view["turn"]
    in_sight = [*view["locations"], *turn["drawn"], *([] if isinstance(view["stack"], int) else view["stack"])]
    paying = view["phase"] in ("payment", "affiliate")
    return {
        **{key: view[key] for key in ("phase", "track", "council", "threat", "court", "locations", "stack", "deck")},
        "lord_deck": view["lord_deck"],
        "discard": len(view["discard"]),
        "turn": turn["seat"],
        "picked": turn["picked"],
        "drawn": turn["drawn"],
        "payment": _payment(view, players) if paying else None,
        "players": [_player(view, players, seat, in_sight) for seat in range(len(players))],
    }


def _player(view: View, players: Sequence[Player], seat: int, in_sight: Sequence[str]) -> dict[str, Any]:
    data, player, turn = view["players"][seat], players[seat], view["turn"]
    acting = seat == turn["seat"] and view["phase"] in ("action", "powers")
    scorers = [each.copy() for each in players]
    # As in the score, picked cards are still in the hand.
    picked, hidden = tuple(ally for ally in turn["picked"] if ally in RACE and seat == view["to_move"]), 0
    if isinstance(data["hand"], list):
        scorers[seat].hand += picked
    else:
        hidden = data["hand"] + len(picked)
    return {
        **{key: data[key] for key in ("pearls", "hand", "affiliated", "monster_tokens", "lords", "locations")},
        "keys": player.key_count(),
        "key_tokens": player.keys,
        "hides_points": hidden > 0 or size(data["monster_tokens"]) > len(player.tokens),
        "worth": {name: location_points(scorers, seat, name, hidden) for name in (*player.locations, *in_sight)},
        "prices": {name: terms_for(players, seat, name).price for name in view["court"]},
        "powers": [
            verb for verb, lord in TURN_POWERS.items() if acting and lord in player.active and lord not in turn["used"]
        ],
    }


def _payment(view: View, players: Sequence[Player]) -> dict[str, Any]:
    seat, lord, picked = view["to_move"], view["turn"]["about"], view["turn"]["picked"]
    terms = terms_for(players, seat, lord)
    return {
        "lord": lord,
        **terms._asdict(),
        "due": pearls_due(terms, picked),
        "affiliate": may_affiliate(players[seat], picked),
    }
