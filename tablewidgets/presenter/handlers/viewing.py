"""The intents that choose what a table shows: the moment, the hand, the language and the game."""

from ...core.viewpoints import ALL
from ...text.errors import TableError, whole_number
from ...text.messages import Seat, msg
from .. import menu, timeline
from ..controls import left_out
from ..outcomes import confirm
from ..protocol.intents import LangIntent, NewGameIntent, PingIntent, StepIntent, VariationIntent, ViewpointIntent
from ..state import TableState
from ..visibility import table_viewpoint


def step(table: TableState, intent: StepIntent) -> None:
    cursor, to = table.cursor, intent["to"]
    if to == "back":
        ply = timeline.stop_before(cursor, cursor.ply)
    elif to == "forward":
        ply = cursor.run_end(cursor.ply + 1)
    else:
        ply = cursor.last_ply if to == "last" else cursor.run_end(whole_number(to, "The ply", 0, 10**9))
    if ply != cursor.ply:
        cursor.goto(ply)


def switch_variation(table: TableState, intent: VariationIntent) -> None:
    """Go to the move that comes after the one in view, among those played from that ply."""
    cursor = table.cursor
    ply = whole_number(intent["ply"], "The ply", 0, cursor.last_ply)
    if len(children := cursor.line[ply].children) < 2:
        raise TableError(f"No variation starts at ply {ply}.")
    cursor.visit(children[(children.index(cursor.line[ply + 1]) + 1) % len(children)], onward=True)


def set_viewpoint(table: TableState, intent: ViewpointIntent) -> None:
    viewpoint = table_viewpoint(table.cursor, intent["viewpoint"])
    if viewpoint == ALL and "all" not in table.controls:
        raise left_out()
    if table.visibility.is_out_of_turn(viewpoint):
        if isinstance(viewpoint, int):
            who = Seat(viewpoint)
            confirm(intent, msg("Everyone at this screen will see {who}’s hand.", who=who), msg("Show it"))
        else:
            confirm(intent, msg("Everyone at this screen will see every hand."), msg("Show all cards"))
    table.visibility.look(viewpoint)
    table.start_afresh()


def reveal(table: TableState, _: object) -> None:
    if table.visibility.may_reveal and (seat := table.visibility.person_to_move) is not None:
        table.visibility.show(seat)
    table.publish()


def see_takings(table: TableState, _: object) -> None:
    if table.visibility.taker is not None:
        table.visibility.show(table.visibility.taker)
        table.start_afresh()


def hide(table: TableState, _: object) -> None:
    """Picks and hints go too, since they tell of the hand."""
    if table.visibility.may_hide:
        table.visibility.hide()
        table.start_afresh()


def greet(table: TableState, intent: PingIntent) -> None:
    """A page has opened, and whoever looks at it has asked for no hand."""
    hide(table, intent)
    if table.keeper:
        table.keeper.greet(intent.get("visitor"))
        table.greeted()


def new_game(table: TableState, intent: NewGameIntent) -> None:
    table.set_game(menu.new_game(table.cursor.rules.game_type, table.replaced_bots, intent))


def set_lang(table: TableState, intent: LangIntent) -> None:
    table.set_lang(intent["lang"])
