"""From text that someone pastes or opens on a table to a game. Nothing in it is ever run."""

from __future__ import annotations

import ast
import json
import re
from contextlib import suppress
from typing import Any, Final

from ..bots import make_bot
from ..core.chance import read_seed
from ..core.errors import PositionError, TableError, quote
from ..core.game import Game
from ..core.players import Bot, Player, read_name, seat_players
from ..core.records.reading import read_record
from ..core.registry import find_rules, game_ids
from ..core.start import read_options, read_position
from ..core.text import msg, sentence

_LONGEST_POSITION: Final = 100_000


def open_text(text: str, current: Game) -> Game:
    """A record of any game; a position of the current one, as JSON or a Python dict; or a `tw.position(...)` call."""
    stripped = text.removeprefix("\ufeff").strip()
    if not stripped:
        raise TableError(msg("There is nothing to open. Paste a record or a position first."))
    stripped = re.sub(r"\A(\s*(import |from |#).*\n)+\s*", "", stripped)
    if not stripped.startswith("{") and "position(" not in stripped.partition("\n")[0]:
        return read_record(text, make_bot)
    if len(stripped) > _LONGEST_POSITION:
        raise TableError(
            msg(
                "A position has at most {most} characters, not {count}.",
                most=f"{_LONGEST_POSITION:,}",
                count=f"{len(stripped):,}",
            )
        )
    game_id, data, keywords = _read_call(stripped, current._rules.id)
    seed = read_seed(keywords.pop("seed", 0))
    seats = keywords.pop("players", None)
    options = read_options(keywords.pop("options", {}), keywords)
    try:
        moment, names = read_position(find_rules(game_id), data, seed, options, len(seats) if seats else None)
    except PositionError:
        if stripped.startswith("{") and (title := _whose(data)):
            raise TableError(
                msg("This is a position of {title}. Open it on a table of that game.", title=title)
            ) from None
        raise
    seated = seat_players([seat or name for seat, name in zip(seats or names, names, strict=True)])
    # A position names its players but not their bots, so a bot stays where its name does.
    bots = {(seat, name): bot for seat, (name, bot) in enumerate(current._players)}
    players = [Player(name, bot or bots.get((seat, name))) for seat, (name, bot) in enumerate(seated)]
    return Game._begin(moment, players, staged=True)


def _whose(data: object) -> str | None:
    """The title of a game that can read this position."""
    for rules in map(find_rules, game_ids()):
        with suppress(TableError):
            read_position(rules, data, 0, {})
            return sentence(rules.display.title)
    return None


def _read_call(text: str, game_id: str) -> tuple[object, object, dict[str, Any]]:
    try:
        try:
            return game_id, json.loads(text), {}
        except json.JSONDecodeError as error:
            if text.startswith("{") and "'" not in text and not any(word in text for word in ("None", "True", "False")):
                raise TableError(
                    msg("Line {line} of the position is not JSON: {error}.", line=error.lineno, error=error.msg)
                ) from None
        match ast.parse(text).body:
            case [ast.Expr(ast.Dict() as data)]:
                return game_id, ast.literal_eval(data), {}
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
