"""What the board in js/ draws: a view, with the prices, points and sums that follow from the rules."""

from collections.abc import Sequence

from ....core.piles import size
from ....core.unknown import UNKNOWN, named_in
from ....core.viewpoints import View
from ....text.messages import sentence
from .. import words as w
from ..components import COURT_SIZE, KEYS_NEEDED, TRACK_SLOTS, Components, Location, Lord
from ..engine.powers import ready_powers
from ..payments import may_affiliate, pearls_due, race_totals, terms_for
from ..power_words import power
from ..scoring import location_points
from ..state import Player
from ..views import read_players
from . import schema
from .reference import TIMINGS, describe, rule_of


def components(c: Components) -> schema.BoardComponents:
    return {
        "lords": {lord.name: _lord(c, lord) for lord in c.lord_cards},
        "locations": {tile.name: _location(c, tile) for tile in c.location_cards},
        "rewards": [{"keys": keys, "loot": pearls + tokens} for (keys, pearls, tokens), *_ in c.threat_track],
        "slots": TRACK_SLOTS,
        "court_size": COURT_SIZE,
        "keys_needed": KEYS_NEEDED,
    }


def _lord(c: Components, lord: Lord) -> schema.Lord:
    return {
        "title": sentence(w.named(lord.name)),
        "guild": lord.guild,
        "cost": lord.cost,
        "races": lord.races,
        "required_race": lord.required_race,
        "points": lord.points,
        "keys": lord.keys,
        "timing": sentence(TIMINGS[lord.timing]),
        "power": sentence(power(lord)),
        "n": lord.n,
        "description": sentence(describe(lord)),
        "rule": rule_of(c, lord.name),
    }


def _location(c: Components, tile: Location) -> schema.Location:
    title, formula = sentence(w.named(tile.name)), sentence(w.formula(tile))
    return {"title": title, "formula": formula, "of": tile.of, "rule": rule_of(c, tile.name)}


def board(c: Components, view: View) -> schema.BoardData:
    """The view less what is only remembered, with prices and points for each seat."""
    players, turn = read_players(c, view), view["turn"]
    in_sight = [*view["locations"], *turn["drawn"], *([] if isinstance(view["stack"], int) else view["stack"])]
    return {
        "phase": view["phase"],
        "turn": turn["seat"],
        "victim": int(turn["about"]) if view["phase"] == "assassin" else None,
        "strays": view.get("strays", 0),
        "deck": view["deck"],
        "discard": len(view["discard"]),
        "track": view["track"],
        "council": view["council"],
        "threat": view["threat"],
        "court": view["court"],
        "lord_deck": view["lord_deck"],
        "locations": view["locations"],
        "stack": view["stack"],
        "picked": turn["picked"],
        "drawn": turn["drawn"],
        "payment": _payment(c, view, players) if view["phase"] in ("payment", "affiliate") else None,
        "players": [_player(c, view, players, seat, in_sight) for seat in range(len(players))],
    }


def _player(c: Components, view: View, players: list[Player], seat: int, in_sight: list[str]) -> schema.PlayerData:
    data, player, turn = view["players"][seat], players[seat], view["turn"]
    acting = seat == turn["seat"] and view["phase"] in ("action", "powers")
    scorers = [each.copy() for each in players]
    # As in the score, picked cards are still in the hand.
    picks = turn["picked"] if seat == view["to_move"] else []
    picked, hidden = tuple(ally for ally in picks if ally in c.race or ally == UNKNOWN), 0
    if isinstance(data["hand"], list) and UNKNOWN not in (*data["hand"], *picked):
        scorers[seat].hand += picked
    else:
        hidden, scorers[seat].hand = size(data["hand"]) + len(picked), ()
    unnamed = UNKNOWN in (*player.lords, *player.locations)
    return {
        "pearls": player.pearls,
        "keys": player.key_count(),
        "key_tokens": player.keys,
        "hand": data["hand"],
        "monster_tokens": data["monster_tokens"],
        "token_points": sum(player.tokens),
        "affiliated": data["affiliated"],
        "lords": data["lords"],
        "locations": data["locations"],
        "hides_points": hidden > 0 or unnamed or size(data["monster_tokens"]) > len(player.tokens),
        "worth": {
            name: location_points(scorers, seat, name, hidden) for name in named_in((*player.locations, *in_sight))
        },
        "prices": {name: terms_for(players, seat, name).price for name in named_in(view["court"])},
        "powers": {verb: lord.name for verb, lord in ready_powers(player, turn["used"]).items()} if acting else {},
    }


def _payment(c: Components, view: View, players: Sequence[Player]) -> schema.PaymentData:
    seat, lord, picked = view["to_move"], view["turn"]["about"], view["turn"]["picked"]
    terms, totals = terms_for(players, seat, lord), race_totals(c, picked)
    wanted = None if terms.required_race in totals else terms.required_race
    value, due = sum(totals.values()), pearls_due(c, terms, picked)
    pearls = min(due, players[seat].pearls)
    return {
        "lord": lord,
        "price": terms.price,
        "races": terms.races,
        "races_picked": list(totals),
        "race_wanted": wanted,
        "races_open": terms.races - len(totals) - bool(wanted),
        "value": value,
        "pearls": pearls,
        "paid": value + pearls,
        "short": due - pearls,
        "over": max(0, value - terms.price),
        "affiliate": may_affiliate(players[seat], picked),
    }
