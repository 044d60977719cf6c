"""The table's new-game menu."""

from __future__ import annotations

import re
from random import Random
from typing import Any

from ..bots import LEVELS, make_bot
from ..core.chance import Moment, derive, read_seed
from ..core.cursor import Cursor
from ..core.options import Choice, Option, as_text
from ..core.players import LONGEST_NAME, Bot, seat_players
from ..core.rules import GameType
from ..text.errors import TableError, quote
from ..text.messages import msg, sentence
from ..text.spelling import fold
from .intents import Intent
from .replaced_bots import ReplacedBots


def choices(game_type: GameType) -> dict[str, Any]:
    return {
        "seat_counts": list(game_type.seat_counts),
        "levels": list(LEVELS),
        "longest_name": LONGEST_NAME,
        "options": [_field(name, option, game_type.seat_counts) for name, option in game_type.offered_options.items()],
    }


def _field(name: str, option: Option, seat_counts: range) -> dict[str, Any]:
    listed = option.choices.items() if isinstance(option, Choice) else ()
    return {
        "name": name,
        "label": sentence(option.label),
        "choices": [{"value": str(value), "label": sentence(label)} for value, label in listed],
        "defaults": {str(seats): as_text(option.default(seats)) for seats in seat_counts},
    }


def new_game(game_type: GameType, replaced_bots: ReplacedBots, intent: Intent) -> Cursor:
    seats = intent.field("players", list)
    rules = game_type.rules(len(seats), intent.field("options", dict))
    typed = fold(intent.field("seed", str))
    if typed and not re.fullmatch(r"-?\d{1,30}", typed):
        raise TableError(msg("The seed is a whole number, or empty for a fresh deal, not {given}.", given=quote(typed)))
    seed = read_seed(int(typed) if typed else None)
    players = list(seat_players([_player(Intent(each), replaced_bots.bot(seat)) for seat, each in enumerate(seats)]))
    if intent.field("lots", bool):
        Random(derive(seed, "lots", 0)).shuffle(players)
    return Cursor.begin(Moment(rules, rules.start(), seed), players)


def _player(asked: Intent, bot: Bot | None) -> str | Bot | None:
    """A bot that is left in its seat stays as it is: the page knows neither its settings nor a user's function."""
    if (level := asked.raw("bot")) is None:
        return asked.field("name", str).strip() or None
    return bot if bot and level == bot.level else make_bot(level)
