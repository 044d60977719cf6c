"""The intents that choose what a table shows: the moment, the hand, the language and the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.viewpoints import ALL
from ..text.errors import whole_number
from ..text.messages import Seat, msg
from . import menu, timeline
from .controls import left_out
from .intents import Handler, Intent
from .visibility import table_viewpoint

if TYPE_CHECKING:
    from .presenter import Presenter


def _step(table: Presenter, intent: Intent) -> None:
    cursor, to = table.cursor, intent.raw("to")
    if to == "back":
        ply = timeline.stop_before(cursor, cursor.ply)
    elif to == "forward":
        ply = cursor.run_end(cursor.ply + 1)
    else:
        ply = cursor.last_ply if to == "last" else cursor.run_end(whole_number(to, "The ply", 0, 10**9))
    if ply != cursor.ply:
        table.cursor.goto(ply)


def _switch_variation(table: Presenter, intent: Intent) -> None:
    cursor = table.cursor
    node = timeline.next_variation(cursor, whole_number(intent.raw("ply"), "The ply", 0, cursor.last_ply))
    cursor.visit(node, onward=True)


def _look(table: Presenter, intent: Intent) -> None:
    viewpoint = table_viewpoint(table.cursor, intent.raw("viewpoint"))
    if viewpoint == ALL and "all" not in table.controls:
        raise left_out()
    if table.visibility.is_out_of_turn(viewpoint):
        if isinstance(viewpoint, int):
            who = Seat(viewpoint)
            intent.confirm(msg("Everyone at this screen will see {who}’s hand.", who=who), msg("Show it"))
        else:
            intent.confirm(msg("Everyone at this screen will see every hand."), msg("Show all cards"))
    table.visibility.look(viewpoint)
    table._start_afresh()


def _reveal(table: Presenter, intent: Intent) -> None:
    if table.visibility.may_reveal and (seat := table.visibility.person_to_move) is not None:
        table.visibility.show(seat)
    table.publish()


def _see_takings(table: Presenter, intent: Intent) -> None:
    if table.visibility.taker is not None:
        table.visibility.show(table.visibility.taker)
        table._start_afresh()


def _hide(table: Presenter, intent: Intent) -> None:
    """Picks and hints go too, since they tell of the hand."""
    if table.visibility.may_hide:
        table.visibility.hide()
        table._start_afresh()


def _greet(table: Presenter, intent: Intent) -> None:
    """A page has opened, and whoever looks at it has asked for no hand."""
    _hide(table, intent)
    if table.keeper:
        table.keeper.greet(intent.raw("visitor"))


def _new_game(table: Presenter, intent: Intent) -> None:
    table.set_game(menu.new_game(table.cursor.rules.game_type, table.replaced_bots, intent))


TIMELY: dict[str, Handler] = {"variation": _switch_variation, "reveal": _reveal, "takings": _see_takings}
ANY_TIME: dict[str, Handler] = {
    "ping": _greet,
    "hide": _hide,
    "step": _step,
    "viewpoint": _look,
    "lang": lambda table, intent: table.set_lang(intent.raw("lang")),
    "new": _new_game,
}
