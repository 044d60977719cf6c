"""One player's turn in each of the five phases (P8-P13, P22)."""

from abc import ABC, abstractmethod

from ....core.moves import Move
from ....core.piles import minus, plus
from ..cards import ALLY_ROWS, CROWN, DECK_FOR, FREE_LOCATION, LOCATION_ROWS
from ..state import LORDS_TO_END, PhasesState, Player
from .effects import announce_end, gain, gain_location, happen
from .rows import buy


def _on_offer(s: PhasesState, player: Player, rows: tuple[str, ...]) -> tuple[str, ...]:
    """The cards in the rows that the player can pay for, and has not picked from this turn."""
    c = s.components
    taken: tuple[str, ...] = ()
    for pick in s.picks:
        taken += (c.row_of[pick],)
    offered: tuple[str, ...] = ()
    for name in rows:
        if c.prices[name] <= player.influence and name not in taken:
            offered += s.rows[name]
    return offered


def _or_pass(s: PhasesState, moves: dict[str, Move], cards: tuple[str, ...]) -> list[Move]:
    return [*map(moves.__getitem__, cards), s.components.moves.pass_]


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
        return len(s.picks) < s.limits.takes and len(_on_offer(s, player, ALLY_ROWS)) > 0

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        return _or_pass(s, s.components.moves.take, _on_offer(s, player, ALLY_ROWS))

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        buy(s, player, choice, "take", self.rule)
        player.hand = plus(player.hand, choice)
        if s.components.price_of[choice]:
            happen(s, player, "take")

    def forgo(self, s: PhasesState, player: Player, *, asked: bool) -> None:
        cause = "choice" if asked else "bare" if self.rows_are_bare(s) else "price"
        n = s.components.rest
        s.tell("rest", "P9", s.turn, token="influence", n=n, gained=gain(s, "influence", n), cause=cause)
        happen(s, player, "rest")


class Recruit(Turn):
    rule = "P10"

    def is_open(self, s: PhasesState, player: Player) -> bool:
        # Open even if nothing is affordable, or the table would learn that much about a hidden hand.
        return bool(player.hand) and len(s.picks) < s.components.most_recruits

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        allies, table, moves = s.components.allies, s.components.moves, []
        for ally in player.hand:
            if player.can_recruit(allies[ally]):
                moves.append(table.recruit[ally])
        moves.append(table.pass_)
        return moves

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        ally = s.components.allies[choice]
        player.add(ally.cost_type, -ally.cost)
        player.hand = minus(player.hand, choice)
        if choice in player.unseen:
            player.unseen = minus(player.unseen, choice)
        player.allies += (choice,)
        if s.events is not None:
            s.tell("recruit", self.rule, s.turn, card=choice, paid=ally.cost_type)
        happen(s, player, "recruit", choice)


class Exploration(Turn):
    rule = "P11"
    rows = LOCATION_ROWS

    def is_open(self, s: PhasesState, player: Player) -> bool:
        return not s.picks and len(_on_offer(s, player, LOCATION_ROWS)) > 0

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        moves = _or_pass(s, s.components.moves.explore, _on_offer(s, player, LOCATION_ROWS))
        return moves[:-1] if s.limits.must_explore and s.rows["locations-1"] else moves

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        buy(s, player, choice, "explore", self.rule)
        gain_location(s, player, choice)


class Claim(Turn):
    rule = "P12"
    rows = ("lords",)

    def is_open(self, s: PhasesState, player: Player) -> bool:
        may = not s.picks and len(player.lords) < s.limits.lords
        return may and player.influence >= s.components.prices["lords"] and bool(s.rows["lords"])

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        return _or_pass(s, s.components.moves.claim, s.rows["lords"])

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
        return len(s.picks) < player.crowns(s.components)

    def moves(self, s: PhasesState, player: Player) -> list[Move]:
        moves = []
        for kind in s.components.reward_line(len(s.picks)):
            if kind != "location" or s.decks[DECK_FOR[FREE_LOCATION]]:
                moves.append(s.components.moves.reward[kind])
        return moves

    def pick(self, s: PhasesState, player: Player, choice: str) -> None:
        if choice == "location":
            s.due = (CROWN,)
        else:
            n = s.components.reward_line(len(s.picks) - 1)[choice]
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
