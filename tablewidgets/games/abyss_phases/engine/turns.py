"""One player's turn in each of the five phases (P8-P13, P22)."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TypeAlias

from ....core.moves import Move
from ....core.piles import minus, plus
from ..cards import (
    ALLY_ROWS,
    COST,
    DECK_FOR,
    FREE_LOCATION,
    LOCATION_ROWS,
    LORDS_TO_END,
    MOST_RECRUITS,
    PRICE,
    REST,
    ROWS,
    reward_line,
)
from ..notation import CLAIM, EXPLORE, PASS, RECRUIT, REWARD, TAKE
from ..state import CROWN, PhasesState, Player
from .effects import announce_end, gain, gain_location, happen
from .rows import buy

_Stall: TypeAlias = tuple[str, int, frozenset[str]]
"""A row's name, its price, and all the cards that can lie in it."""

_ALLY_STALLS, _LOCATION_STALLS = (
    [(name, ROWS[name].price, frozenset(ROWS[name].cards)) for name in rows] for rows in (ALLY_ROWS, LOCATION_ROWS)
)


def _on_offer(s: PhasesState, player: Player, stalls: list[_Stall]) -> tuple[str, ...]:
    """The cards in the rows that the player can pay for, and has not picked from this turn."""
    offered: tuple[str, ...] = ()
    for name, price, cards in stalls:
        if price <= player.influence and (not s.picks or cards.isdisjoint(s.picks)):
            offered += s.rows[name]
    return offered


def _or_pass(moves: dict[str, Move], cards: tuple[str, ...]) -> list[Move]:
    found = []
    for card in cards:
        found.append(moves[card])
    found.append(PASS)
    return found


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
        if s.events is None:
            return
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
        return len(s.picks) < s.limits.takes and len(_on_offer(s, player, _ALLY_STALLS)) > 0

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        return _or_pass(TAKE, _on_offer(s, player, _ALLY_STALLS))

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
        moves = []
        for ally in player.hand:
            if player.can_recruit(ally):
                moves.append(RECRUIT[ally])
        moves.append(PASS)
        return moves

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        token, cost = COST[choice]
        player.add(token, -cost)
        player.hand = minus(player.hand, choice)
        if choice in player.unseen:
            player.unseen = minus(player.unseen, choice)
        player.allies += (choice,)
        if s.events is not None:
            s.tell("recruit", self.rule, s.turn, card=choice, paid=token)
        happen(s, player, "recruit", choice)


class Exploration(Turn):
    rule = "P11"
    rows = LOCATION_ROWS

    def is_open(self, s: PhasesState, player: Player) -> bool:
        return not s.picks and len(_on_offer(s, player, _LOCATION_STALLS)) > 0

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        moves = _or_pass(EXPLORE, _on_offer(s, player, _LOCATION_STALLS))
        return moves[:-1] if s.limits.must_explore and s.rows["locations-1"] else moves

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
        return _or_pass(CLAIM, s.rows["lords"])

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        buy(s, player, choice, "claim", self.rule)
        player.lords += (choice,)
        if len(player.lords) == LORDS_TO_END:
            announce_end(s, player, "lords")

    def forgo(self, s: PhasesState, player: Player, *, asked: bool) -> None:
        # At the limit, the log would say the same in every later round.
        if s.events is not None and len(player.lords) < s.limits.lords:
            super().forgo(s, player, asked=asked)


class Reward(Turn):
    rule = "P13"

    def is_open(self, s: PhasesState, player: Player) -> bool:
        return len(s.picks) < player.crowns()

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        moves = []
        for kind in reward_line(len(s.picks)):
            if kind != "location" or s.decks[DECK_FOR[FREE_LOCATION]]:
                moves.append(REWARD[kind])
        return moves

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        if choice == "location":
            s.due = (CROWN,)
        else:
            n = reward_line(len(s.picks) - 1)[choice]
            gained = gain(s, choice, n)
            if s.events is not None:
                s.tell("reward", self.rule, s.turn, token=choice, n=n, gained=gained)


TURNS: dict[str, Turn] = {
    "adventure": Adventure(),
    "recruit": Recruit(),
    "exploration": Exploration(),
    "claim": Claim(),
    "reward": Reward(),
}
