"""The table's menu: what it offers for a new game, and who has each seat."""

from ..bots import LEVELS
from ..core.cursor import Cursor
from ..core.options import Choice, Option, as_text
from ..core.players import LONGEST_NAME, Bot, Player
from ..core.rules import GameType
from ..text.messages import sentence
from .protocol.fixed import MenuChoices, RuleOption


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
