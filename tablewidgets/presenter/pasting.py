"""From text that someone pastes or opens on a table to a game. Nothing in it is ever run."""

import ast
import warnings
from contextlib import suppress
from typing import Any, Final

from ..bots import make_bot
from ..core.chance import read_seed
from ..core.cursor import Cursor
from ..core.players import Bot, Player, read_name, seat_players
from ..formats.positions import NotJson, check_length, naming_the_line, read_json, read_options, read_position
from ..formats.records.reading import Opened, open_record
from ..formats.typed_data import POSITION, straighten
from ..plugins.registry import find_game_type, game_ids
from ..text.errors import PositionError, TableError, quote
from ..text.messages import msg, sentence
from ..text.spelling import plain, unix_lines

_PREAMBLE: Final = ("import ", "from ", "#")


def open_text(text: str, current: Cursor) -> Opened:
    """A record of any game; a position of the current one, as JSON or a Python dict; or a `tw.position(...)` call."""
    opening = _opening(text)
    if not opening and len(text) <= POSITION.characters:
        raise TableError(msg("There is nothing to open. Paste a record or a position first."))
    if not opening.startswith("{") and "position(" not in opening:
        return open_record(text)
    check_length(text)
    with naming_the_line():
        game_id, data, keywords = _read_call(text)
    names_a_variant = isinstance(data, dict) and "variant" in data
    own = game_id is None and not names_a_variant
    game_type = current.rules.game_type if own else find_game_type(current.rules.id if game_id is None else game_id)
    seed = read_seed(keywords.pop("seed", 0))
    seats = keywords.pop("players", None)
    options = read_options(keywords.pop("options", {}), keywords)
    try:
        moment, names = read_position(game_type, data, seed, options, len(seats) if seats else None)
    except PositionError:
        if opening.startswith("{") and (title := _whose(data)):
            raise TableError(
                msg("This is a position of {title}. Open it on a table of that game.", title=title)
            ) from None
        raise
    seated = seat_players([seat or name for seat, name in zip(seats or names, names, strict=True)])
    # A position names its players but not their bots, so a bot stays where its name does.
    bots = {(seat, name): bot for seat, (name, bot) in enumerate(current.match.players)}
    players = [Player(name, bot or bots.get((seat, name))) for seat, (name, bot) in enumerate(seated)]
    return Opened(Cursor.begin(moment, players, staged=True), [])


def _whose(data: object) -> str | None:
    """The title of a game that can read this position."""
    for game_type in map(find_game_type, game_ids()):
        with suppress(TableError):
            read_position(game_type, data, 0, {})
            return sentence(game_type.display.title)
    return None


def _opening(text: str) -> str:
    """The first line that is no import and no comment."""
    lines = (line.strip() for line in unix_lines(plain(text[: POSITION.characters])).split("\n"))
    return next((line for line in lines if line and not line.startswith(_PREAMBLE)), "")


def _read_call(text: str) -> tuple[object, object, dict[str, Any]]:
    """The game's id, if the text names one, the position and the other arguments."""
    lines = straighten(text, POSITION).split("\n")
    for number, line in enumerate(lines):  # emptied and not dropped, so that a fault's line is counted rightly
        lines[number] = "" if line.lstrip().startswith(_PREAMBLE) else line.lstrip()
        if lines[number]:
            break
    source = "\n".join(lines).rstrip()
    try:
        return None, read_json(source), {}
    except NotJson:
        if source.lstrip().startswith("{") and not any(sign in source for sign in ("'", "None", "True", "False")):
            raise
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(source).body
        match statements:
            case [ast.Expr(ast.Dict() as data)]:
                return None, ast.literal_eval(data), {}
            case [
                ast.Expr(ast.Call(args=[game, data]) as call) | ast.Assign(value=ast.Call(args=[game, data]) as call)
            ]:
                keywords = {
                    str(each.arg): (_read_seats if each.arg == "players" else ast.literal_eval)(each.value)
                    for each in call.keywords
                }
                return ast.literal_eval(game), ast.literal_eval(data), keywords
    except TableError:
        raise
    except SyntaxError as error:
        raise TableError(
            msg("Line {line} of the position cannot be read: {error}.", line=error.lineno or 1, error=error.msg)
        ) from None
    except (ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise TableError(
        msg("A position is plain data: dicts, lists, numbers and text in quotes, unlike {given}.", given=quote(text))
    )


def _read_seats(players: ast.expr) -> list[str | Bot | None]:
    if isinstance(players, ast.List):
        return [_read_seat(each) for each in players.elts]
    if not isinstance(count := ast.literal_eval(players), int) or not 0 < count < 100:
        raise TableError(f"players is a number of people, or a list of names and bots, not {quote(count)}.")
    return [None] * count


def _read_seat(player: ast.expr) -> str | Bot | None:
    match player:
        case ast.Call(ast.Attribute(attr="bot") | ast.Name("bot"), [level], settings):
            return make_bot(
                ast.literal_eval(level), **{str(each.arg): ast.literal_eval(each.value) for each in settings}
            )
        case ast.Constant(None):
            return None
    return read_name(ast.literal_eval(player))
