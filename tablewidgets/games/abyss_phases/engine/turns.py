"""One player's turn in each of the five phases (P8-P13, P22)."""

from __future__ import annotations

from abc import ABC, abstractmethod

from ....core.moves import Move
from ....core.piles import minus, plus
from ..cards import (
    ALLIES,
    ALLY_ROWS,
    DECK_FOR,
    FREE_LOCATION,
    LOCATION_ROWS,
    LORDS_TO_END,
    MOST_RECRUITS,
    PRICE,
    REST,
    ROW_OF,
    ROWS,
    reward_line,
)
from ..notation import CLAIM, EXPLORE, PASS, RECRUIT, REWARD, TAKE
from ..state import CROWN, PhasesState, Player
from .effects import announce_end, gain, gain_location, happen
from .rows import buy

_ALLY_PRICES = [(name, ROWS[name].price) for name in ALLY_ROWS]
_LOCATION_PRICES = [(name, ROWS[name].price) for name in LOCATION_ROWS]


class Turn(ABC):
    rule: str
    rows: tuple[str, ...] = ()
    """The rows that it picks from."""

    @abstractmethod
    def is_open(self, s: PhasesState, player: Player) -> bool:
        """Whether the player is asked. If not, the turn ends by itself (P22)."""

    @abstractmethod
    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        """The moves of an open turn."""

    @abstractmethod
    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        """Carry out a pick, which is already the last of `s.picks`."""

    def forgo(self, s: PhasesState, player: Player, *, asked: bool) -> None:
        """The turn ends without a single pick."""
        if asked:
            s.tell("pass", self.rule, s.turn, phase=s.phase)
        else:
            s.tell("skip", "P22", s.turn, phase=s.phase, bare=self.rows_are_bare(s))

    def rows_are_bare(self, s: PhasesState) -> bool:
        return bool(self.rows) and not any(map(s.rows.get, self.rows))


class Adventure(Turn):
    rule = "P8"
    rows = ALLY_ROWS

    def is_open(self, s: PhasesState, player: Player) -> bool:
        return bool(self._rows(s, player))

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        return [*[TAKE[ally] for row in self._rows(s, player) for ally in row], PASS]

    def _rows(self, s: PhasesState, player: Player) -> list[tuple[str, ...]]:
        if len(s.picks) >= s.limits.takes:
            return []
        used, rows, influence = [ROW_OF[ally] for ally in s.picks], s.rows, player.influence
        return [rows[name] for name, price in _ALLY_PRICES if price <= influence and rows[name] and name not in used]

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        buy(s, player, choice, "take", self.rule)
        player.hand = plus(player.hand, choice)
        if PRICE[choice]:
            happen(s, player, "take")

    def forgo(self, s: PhasesState, player: Player, *, asked: bool) -> None:
        cause = "choice" if asked else "bare" if self.rows_are_bare(s) else "price"
        s.tell("rest", "P9", s.turn, token="influence", n=REST, gained=gain(s, "influence", REST), cause=cause)
        happen(s, player, "rest")


class Recruit(Turn):
    rule = "P10"

    def is_open(self, s: PhasesState, player: Player) -> bool:
        # Open even if nothing is affordable, or the table would learn that much about a hidden hand.
        return bool(player.hand) and len(s.picks) < MOST_RECRUITS

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        return [*[RECRUIT[ally] for ally in player.hand if player.can_recruit(ally)], PASS]

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        player.add(ALLIES[choice].cost_type, -ALLIES[choice].cost)
        player.hand = minus(player.hand, choice)
        if choice in player.unseen:
            player.unseen = minus(player.unseen, choice)
        player.allies += (choice,)
        s.tell("recruit", self.rule, s.turn, card=choice, paid=ALLIES[choice].cost_type)
        happen(s, player, "recruit", choice)


class Exploration(Turn):
    rule = "P11"
    rows = LOCATION_ROWS

    def is_open(self, s: PhasesState, player: Player) -> bool:
        return not s.picks and bool(self._locations(s, player))

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        moves = [EXPLORE[location] for location in self._locations(s, player)]
        return moves if s.limits.must_explore and s.rows["locations-1"] else [*moves, PASS]

    def _locations(self, s: PhasesState, player: Player) -> list[str]:
        return [location for name, price in _LOCATION_PRICES if price <= player.influence for location in s.rows[name]]

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        buy(s, player, choice, "explore", self.rule)
        gain_location(s, player, choice)


class Claim(Turn):
    rule = "P12"
    rows = ("lords",)

    def is_open(self, s: PhasesState, player: Player) -> bool:
        may = not s.picks and len(player.lords) < s.limits.lords
        return may and player.influence >= ROWS["lords"].price and bool(s.rows["lords"])

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        return [*[CLAIM[lord] for lord in s.rows["lords"]], PASS]

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        buy(s, player, choice, "claim", self.rule)
        player.lords += (choice,)
        if len(player.lords) == LORDS_TO_END:
            announce_end(s, player, "lords")

    def forgo(self, s: PhasesState, player: Player, *, asked: bool) -> None:
        if len(player.lords) < s.limits.lords:  # or the log would say the same in every later round
            super().forgo(s, player, asked=asked)


class Reward(Turn):
    rule = "P13"

    def is_open(self, s: PhasesState, player: Player) -> bool:
        return len(s.picks) < player.crowns()

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        deck = s.decks[DECK_FOR[FREE_LOCATION]]
        return [REWARD[kind] for kind in reward_line(len(s.picks)) if deck or kind != "location"]

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        if choice == "location":
            s.due = (CROWN,)
        else:
            n = reward_line(len(s.picks) - 1)[choice]
            s.tell("reward", self.rule, s.turn, token=choice, n=n, gained=gain(s, choice, n))


TURNS: dict[str, Turn] = {
    "adventure": Adventure(),
    "recruit": Recruit(),
    "exploration": Exploration(),
    "claim": Claim(),
    "reward": Reward(),
}
