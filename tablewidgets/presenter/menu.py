"""The table's menu: a new game, and who has each seat."""

import re
from random import Random

from ..bots import LEVELS, make_bot
from ..core.chance import derive, read_seed
from ..core.cursor import Cursor
from ..core.options import Choice, Option, as_text
from ..core.players import LONGEST_NAME, Bot, Player, seat_players
from ..core.rules import GameType
from ..text.errors import TableError, quote
from ..text.messages import msg, sentence
from ..text.spelling import fold
from .protocol.fixed import MenuChoices, RuleOption
from .protocol.intents import NewGameIntent, NewSeat


class ReplacedBots:
    """The bots whose seats were taken over. The page knows only their levels, and could not remake them."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._waiting: dict[int, Player] = {}

    def bot(self, seat: int) -> Bot | None:
        """The bot in a seat, or else the one that last left it."""
        players = self._cursor.match.players
        return (players[seat].bot or self._waiting.get(seat, players[seat]).bot) if 0 <= seat < len(players) else None

    def levels(self) -> list[str | None]:
        return [bot.level if (bot := self.bot(seat)) else None for seat in range(len(self._cursor.match.players))]

    def take_over(self, seat: int) -> None:
        if (player := self._cursor.match.players[seat]).bot:
            self._waiting[seat] = player
            self._cursor.set_player(seat)

    def give_back(self, seat: int) -> None:
        players = self._cursor.match.players
        if seat in self._waiting and not players[seat].bot:
            self._cursor.reseat([*players[:seat], self._waiting[seat], *players[seat + 1 :]])


def choices(game_type: GameType) -> MenuChoices:
    return {
        "seat_counts": list(game_type.seat_counts),
        "levels": list(LEVELS),
        "longest_name": LONGEST_NAME,
        "options": [_field(name, option, game_type.seat_counts) for name, option in game_type.offered_options.items()],
    }


def _field(name: str, option: Option, seat_counts: range) -> RuleOption:
    listed = option.choices.items() if isinstance(option, Choice) else ()
    return {
        "name": name,
        "label": sentence(option.label),
        "choices": [{"value": str(value), "label": sentence(label)} for value, label in listed],
        "defaults": {str(seats): as_text(option.default(seats)) for seats in seat_counts},
    }


def new_game(game_type: GameType, replaced_bots: ReplacedBots, intent: NewGameIntent) -> Cursor:
    seats = intent["players"]
    rules = game_type.rules(len(seats), intent["options"])
    typed = fold(intent["seed"])
    if typed and not re.fullmatch(r"-?\d{1,30}", typed):
        raise TableError(msg("The seed is a whole number, or empty for a fresh deal, not {given}.", given=quote(typed)))
    seed = read_seed(int(typed) if typed else None)
    players = list(seat_players([_player(each, replaced_bots.bot(seat)) for seat, each in enumerate(seats)]))
    if intent["lots"]:
        Random(derive(seed, "lots", 0)).shuffle(players)
    return Cursor.deal(rules, seed, players)


def _player(asked: NewSeat, bot: Bot | None) -> str | Bot | None:
    """A bot that is left in its seat stays as it is: the page knows neither its settings nor a user's function."""
    if (level := asked.get("bot")) is None:
        return asked.get("name", "").strip() or None
    return bot if bot and level == bot.level else make_bot(level)
