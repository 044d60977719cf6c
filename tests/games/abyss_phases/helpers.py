"""Staging a moment, and reading it back in the players' words."""

import tablewidgets as tw
from tablewidgets.games.abyss_phases.rules import FivePhasesType
from tablewidgets.plugins.registry import temporarily_added

GAME = "abyss-phases"
CARDS = {row["id"]: row for row in tw.cards(GAME)}
CROWNED = ["A101", "A102", "A106", "A111", "A116", "A117", "A201"]


def ids(prefix, *, without=()):
    return [card for card in CARDS if card.startswith(prefix) and card not in without]


def stage(me=None, *rivals, options=None, **table):
    """Seat 0 and its rivals. The one rival given by default has a pick in every phase but Reward."""
    players = [me or {}, *(rivals or [{"hand": ["A319"]}])]
    return tw.position(GAME, {"players": players, **table}, seed=0, options=options or {})


def played_with(components):
    """Games that begin in this block have these components."""
    return temporarily_added(FivePhasesType(components))


def player(game, seat=0):
    return game.view("all")["players"][seat]


def purse(game, seat=0):
    return player(game, seat)["influence"], player(game, seat)["gold"]


def moment(game):
    view = game.view()
    return view["round"], view["phase"], view["to_move"]


def refusal(game, move):
    return repr(game.why_not(move))


def pass_until(game, reached):
    """Decline all that can be declined, and take influence for crowns."""
    while not game.is_over and not reached(game.view()):
        game.play("pass" if "pass" in game.moves() else game.moves()[0])
    return game


def finish_round(game):
    number = game.view()["round"]
    return pass_until(game, lambda view: view["round"] > number)
