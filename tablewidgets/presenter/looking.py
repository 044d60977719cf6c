"""The intents that choose what a table shows: the moment, the hand, the language and the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import whole_number
from ..core.text import Seat, msg
from ..core.viewpoints import ALL
from . import menu, timeline
from .controls import left_out
from .intents import Handler, Intent
from .sight import table_viewpoint

if TYPE_CHECKING:
    from .presenter import Presenter


def _step(table: Presenter, intent: Intent) -> None:
    tree, to = table.game._tree, intent.raw("to")
    if to == "back":
        ply = timeline.stop_before(tree, tree.ply)
    elif to == "forward":
        ply = timeline.stop_from(tree, tree.ply + 1)
    else:
        ply = tree.last_ply if to == "last" else timeline.stop_from(tree, whole_number(to, "The ply", 0, 10**9))
    if ply != tree.ply:
        table.game.goto(ply)


def _switch_variation(table: Presenter, intent: Intent) -> None:
    tree = table.game._tree
    node = timeline.next_variation(tree, whole_number(intent.raw("ply"), "The ply", 0, tree.last_ply))
    with table.game._changing():
        tree.follow(node)
        tree.goto(timeline.stop_from(tree, node.ply))


def _look(table: Presenter, intent: Intent) -> None:
    viewpoint = table_viewpoint(table.game, intent.raw("viewpoint"))
    if viewpoint == ALL and "all" not in table.controls:
        raise left_out()
    if table.sight.is_out_of_turn(viewpoint):
        if isinstance(viewpoint, int):
            who = Seat(viewpoint)
            intent.confirm(msg("Everyone at this screen will see {who}’s hand.", who=who), msg("Show it"))
        else:
            intent.confirm(msg("Everyone at this screen will see every hand."), msg("Show all cards"))
    table.sight.look(viewpoint)
    table._start_afresh()


def _reveal(table: Presenter, intent: Intent) -> None:
    if table.sight.may_reveal and (seat := table.sight.person_to_move) is not None:
        table.sight.show(seat)
    table.publish()


def _see_takings(table: Presenter, intent: Intent) -> None:
    if table.sight.taker is not None:
        table.sight.show(table.sight.taker)
        table._start_afresh()


def _hide(table: Presenter, intent: Intent) -> None:
    """Picks and hints go too, since they tell of the hand."""
    if table.sight.may_hide:
        table.sight.hide()
        table._start_afresh()


def _greet(table: Presenter, intent: Intent) -> None:
    """A page has opened, and whoever looks at it has asked for no hand."""
    _hide(table, intent)
    if table.keeper:
        table.keeper.greet(intent.raw("visitor"))


def _new_game(table: Presenter, intent: Intent) -> None:
    table.set_game(menu.new_game(table.game._rules.game_type, table.bench, intent))


TIMELY: dict[str, Handler] = {"variation": _switch_variation, "reveal": _reveal, "takings": _see_takings}
ANY_TIME: dict[str, Handler] = {
    "ping": _greet,
    "hide": _hide,
    "step": _step,
    "viewpoint": _look,
    "lang": lambda table, intent: table.set_lang(intent.raw("lang")),
    "new": _new_game,
}
