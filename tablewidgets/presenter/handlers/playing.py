"""The intents of the board, the timeline and the menu."""

import re
from collections.abc import Sequence
from random import Random

from ...bots import make_bot
from ...core.chance import derive, read_seed
from ...core.cursor import Cursor
from ...core.moves import Move
from ...core.players import Bot, seat_players
from ...core.tree import legal_move
from ...core.viewpoints import ALL, sees
from ...text.errors import TableError, quote, whole_number
from ...text.messages import Seat, msg
from ...text.spelling import fold
from .. import bot_turn, page, timeline
from ..controls import confirm, left_out, refusal
from ..drafts import Draft
from ..protocol import intents as sent
from ..protocol.replies import Outcome
from ..state import TableState
from ..visibility import table_viewpoint
from . import transcribing

# Moves and drafts, bots and seats


def play(table: TableState, intent: sent.MoveIntent) -> Outcome | None:
    return play_run(table, {"type": "run", "steps": [intent["move"]]})


def play_run(table: TableState, intent: sent.RunIntent) -> Outcome | None:
    cursor, at = table.cursor, table.at
    if table.sheet and (table.paused or not table.sheet.away):
        transcribing.enter_run(table, intent["steps"])
        return None
    if table.paused:
        raise TableError(msg("The table takes no move just now. Use the buttons above the board to go on."))
    if cursor.to_move is not None and not table.visibility.may_play(table.draft.state):
        # Whether the move is legal may be that seat's secret, so it is not looked at.
        why = page.why_waiting(cursor, table.visibility)
        text = msg("It is {who}’s decision. {why}", who=Seat(cursor.to_move), why=why)
        return refusal(text, cursor.rules.display.turn_rule)
    table.draft.extend(intent["steps"])
    if at == table.at:
        table.publish()
    return None


def unpick(table: TableState, intent: sent.MoveIntent) -> None:
    _redraft(table, _own_draft(table).without(intent["move"]))


def repick(table: TableState, intent: sent.MoveIntent) -> None:
    """Begin the run with another piece. If that one is refused, the first stays picked."""
    first, cursor = _own_draft(table).run[0], table.cursor
    before = cursor.line[cursor.run_start(cursor.ply)].moment()
    move = legal_move(before, intent["move"], cursor.match.names)
    if move.verb != first.verb:
        raise TableError(f"{quote(move)} cannot take the place of {quote(first)}.")
    _redraft(table, [move])


def cancel(table: TableState, _: object) -> None:
    _own_draft(table)
    _redraft(table, [])


def suggest(table: TableState, _: object) -> None:
    rules, draft = table.cursor.rules, _own_draft(table)
    seen = rules.view(draft.state, table.visibility.eyes)
    if steps := rules.display.prompt(seen, rules.legal(draft.state)).suggestion:
        _redraft(table, [draft.run[0], *steps])


def _own_draft(table: TableState) -> Draft:
    if not table.visibility.may_play(table.draft.state) or not table.draft.run:
        raise TableError(msg("Nothing is picked on this table."))
    return table.draft


def _redraft(table: TableState, steps: Sequence[Move]) -> None:
    if (start := table.cursor.run_start(table.cursor.ply)) != table.cursor.ply:
        if table.role == "player":  # those steps are in the tree, so others in their place would be a variation
            raise left_out()
        if table.sheet and not table.sheet.away:
            transcribing.drop_run(table)
        else:
            table.cursor.goto(start)
    table.draft = Draft(table.cursor)
    table.draft.extend(steps)
    table.publish()


def let_bot_think(table: TableState, _: object) -> Outcome | None:
    """Let the bot think for a slice. When it has a whole run, that is played as one change."""
    if not bot_turn.bot_is_due(table.cursor):
        return None
    thought, table.thought = table.thought or bot_turn.whole_run(table.cursor, table.visibility.eyes), None
    try:
        next(thought)
    except StopIteration as done:
        table.cursor.play(*done.value)
        return None
    table.thought = thought
    return {"thinking": True}


def release_bots(table: TableState, _: object) -> None:
    """Let bots play on from here, although it is the past."""
    with table.cursor.changing(stepped=False):
        pass


def take_back(table: TableState, intent: sent.TakeBackIntent) -> None:
    table.take_back(intent["do"], intent["request"])


def change_seat(table: TableState, intent: sent.SeatIntent) -> None:
    seat, level = whole_number(intent["seat"], "The seat", 0, table.cursor.rules.seats - 1), intent["bot"]
    if level is None:
        table.replaced_bots.take_over(seat)
        if not sees(table.visibility.viewpoint, seat):
            table.set_viewpoint(None)
    elif level == table.replaced_bots.levels()[seat]:
        table.replaced_bots.give_back(seat)
    else:
        table.cursor.set_player(seat, make_bot(level))


# What the table shows: the moment, the hand, the language and the game


def step(table: TableState, intent: sent.StepIntent) -> None:
    cursor, to = table.cursor, intent["to"]
    if to == "back":
        ply = timeline.stop_before(cursor, cursor.ply)
    elif to == "forward":
        ply = cursor.run_end(cursor.ply + 1)
    else:
        ply = cursor.last_ply if to == "last" else cursor.run_end(whole_number(to, "The ply", 0, 10**9))
    if ply != cursor.ply:
        cursor.goto(ply)


def switch_variation(table: TableState, intent: sent.VariationIntent) -> None:
    """Go to the move that comes after the one in view, among those played from that ply."""
    cursor = table.cursor
    ply = whole_number(intent["ply"], "The ply", 0, cursor.last_ply)
    if len(children := cursor.line[ply].children) < 2:
        raise TableError(f"No variation starts at ply {ply}.")
    cursor.visit(children[(children.index(cursor.line[ply + 1]) + 1) % len(children)], onward=True)


def set_viewpoint(table: TableState, intent: sent.ViewpointIntent) -> None:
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


def greet(table: TableState, intent: sent.PingIntent) -> None:
    """A page has opened, and whoever looks at it has asked for no hand."""
    hide(table, intent)
    if table.keeper:
        table.keeper.greet(intent.get("visitor"))
        table.greeted()


def new_game(table: TableState, intent: sent.NewGameIntent) -> None:
    seats = intent["players"]
    rules = table.cursor.rules.game_type.rules(len(seats), intent["options"])
    typed = fold(intent["seed"])
    if typed and not re.fullmatch(r"-?\d{1,30}", typed):
        raise TableError(msg("The seed is a whole number, or empty for a fresh deal, not {given}.", given=quote(typed)))
    seed = read_seed(int(typed) if typed else None)
    players = list(seat_players([_player(each, table.replaced_bots.bot(seat)) for seat, each in enumerate(seats)]))
    if intent["lots"]:
        Random(derive(seed, "lots", 0)).shuffle(players)
    table.set_game(Cursor.deal(rules, seed, players))


def _player(asked: sent.NewSeat, bot: Bot | None) -> str | Bot | None:
    """A bot that is left in its seat stays as it is: the page knows neither its settings nor a user's function."""
    if (level := asked.get("bot")) is None:
        return asked.get("name", "").strip() or None
    return bot if bot and level == bot.level else make_bot(level)


def set_lang(table: TableState, intent: sent.LangIntent) -> None:
    table.set_lang(intent["lang"])
