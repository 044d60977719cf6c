"""The `tw.position(...)` call that rebuilds a sketch, with its format, its options and only what else matters."""

import copy
import json
from dataclasses import replace
from typing import Any, Final

from ...bots import LEVELS
from ...core.chance import with_options, write_position
from ...core.editing import Position
from ...core.players import Player
from ...formats.variants.reading import variant_key
from ...text.errors import PositionError
from ...text.spelling import fold
from .sketch import SEED, Sketch

_WIDTH: Final = 100


def position_call(sketch: Sketch) -> str:
    """Raises a PositionError if the position is impossible."""
    position, players = _shortest(sketch), sketch.players
    arguments = [_literal(player) for player in players] if any(map(_is_ours, players)) else []
    for seat, player in enumerate(players):
        if sketch.seats[seat] is not None and (not arguments or arguments[seat] == "None"):
            position = {"players": [{} for _ in players]} | position
            seated = position["players"]
            seated[seat] = {"name": player.name, **seated[seat]}
    version = write_position(sketch.moment())["format"]
    position = with_options(with_options(position, {}) | {"format": version}, sketch.rules.options)  # both go last
    position |= variant_key(sketch.game_type)
    head, tail = f"tw.position({_source(sketch.game_type.id)}, ", ")"
    if arguments:
        tail = f", players=[{', '.join(arguments)}])"
    if len(line := head + _source(position) + tail) <= _WIDTH:
        return line
    return f"{head}{{{_lines(position)}}}{tail}"


def _is_ours(player: Player) -> bool:
    """Whether a call can seat this player as a bot. Someone's own bot cannot be written out."""
    return player.bot is not None and player.bot.level in LEVELS


def _literal(player: Player) -> str:
    if _is_ours(player):
        return repr(player.bot).replace("'", '"')
    return "None" if fold(player.name) in LEVELS else _source(player.name)  # `players` refuses a level as a name


def _shortest(sketch: Sketch) -> Position:
    """Leave out what the game's own reading supplies anyway. Each cut is tried, so no default is stated twice."""
    goal, usual = sketch.moment(), sketch.plain().position
    written = write_position(goal)

    def same(position: Position) -> bool:
        try:
            # Two seeds, or a row could go only because this one happens to deal it.
            return all(
                read.state == goal.state and write_position(read) == written
                for read in map(replace(sketch, position=position).moment, (SEED, SEED + 1))
            )
        except PositionError:
            return False

    short = sketch.position
    for key, value in sketch.position.items():
        if same(without := {other: held for other, held in short.items() if other != key}):
            short = without
        elif (less := _unusual(value, usual.get(key))) != value and same(short | {key: less}):
            short = short | {key: less}
    return copy.deepcopy(short)


def _unusual(value: Any, usual: Any) -> Any:
    """A value less what it shares with the usual one. A dict that is left with only a name becomes that name."""
    if isinstance(value, dict):
        usual = usual or {}
        kept = {
            key: _unusual(held, usual.get(key))
            for key, held in value.items()
            if held != usual.get(key) and (key in usual or held is not False)
        }
        return kept["name"] if kept.keys() == {"name"} else kept
    if not isinstance(value, list):
        return value
    pairs = list(zip(value, [*(usual or ()), *[None] * len(value)], strict=False))
    while pairs and isinstance(pairs[-1][0], str) and pairs[-1][0] == pairs[-1][1]:
        pairs.pop()
    return [_unusual(*pair) for pair in pairs]


def _lines(position: Position) -> str:
    """A line for each player, and then as many keys to a line as fit."""
    players = "".join(f"\n    {_source(player)}," for player in position.get("players", ()))
    lines = [f'"players": [{players.removesuffix(",")}],'] if players else [""]
    for key, value in position.items():
        if key != "players":
            for index, entry in enumerate(_entries(key, value)):
                if len(lines) > 1 and len(lines[-1]) + len(entry) < _WIDTH:
                    lines[-1] += f" {entry}"
                else:
                    lines.append(f"{'    ' * (2 if index else 1)}{entry}")
    return "\n".join(lines).removesuffix(",")


def _entries(key: str, value: object) -> list[str]:
    """A key with its value, in the pieces between which a line may break: whole, unless it is a long dict."""
    whole = f"{_source(key)}: {_source(value)},"
    if not isinstance(value, dict) or len(whole) + 4 <= _WIDTH:
        return [whole]
    entries = [f"{_source(name)}: {_source(held)}," for name, held in value.items()]
    entries[0] = f"{_source(key)}: {{{entries[0]}"
    entries[-1] = f"{entries[-1].removesuffix(',')}}},"
    return entries


def _source(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_source(key)}: {_source(held)}' for key, held in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_source, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) and value.isprintable() else repr(value)
