"""One moment of the game. Holdings are tuples that are replaced, never edited, so a copy is shallow and quick."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, Self

from ...core.rules import CHANCE, State
from ...core.viewpoints import Event
from .components import ROWS, Ally, Components
from .options import Limits

PHASES: Final = ("adventure", "recruit", "exploration", "claim", "reward")
INTERLUDES: Final = ("deal", "refill", "over")
"""What `phase` is while it is nobody's turn."""
LOCATIONS_TO_END: Final = 5
LORDS_TO_END: Final = 3


@dataclass(slots=True)
class Player:
    influence: int
    gold: int = 0
    hand: tuple[str, ...] = ()
    unseen: tuple[str, ...] = ()
    """The hand cards of which rivals know only the level (P5)."""
    allies: tuple[str, ...] = ()
    """Like locations and lords, in order of arrival."""
    locations: tuple[str, ...] = ()
    lords: tuple[str, ...] = ()

    def copy(self) -> Player:
        return Player(self.influence, self.gold, self.hand, self.unseen, self.allies, self.locations, self.lords)

    def holds(self, token: str) -> int:
        return self.gold if token == "gold" else self.influence

    def add(self, token: str, n: int) -> None:
        if token == "gold":
            self.gold += n
        else:
            self.influence += n

    def can_recruit(self, ally: Ally) -> bool:
        return ally.cost <= (self.gold if ally.cost_type == "gold" else self.influence)

    def crowns(self, c: Components) -> int:
        crowns, allies = 0, c.allies
        for ally in self.allies:
            crowns += allies[ally].crowns
        return crowns

    def cards(self) -> tuple[str, ...]:
        return self.hand + self.allies + self.locations + self.lords

    def ends_the_game(self) -> bool:
        """P18."""
        return len(self.locations) >= LOCATIONS_TO_END or len(self.lords) >= LORDS_TO_END


def room_for(token: str, players: Sequence[Player], seat: int, limits: Limits) -> int:
    """How many more of a token the supply can give to a seat (P4, C5)."""
    if token == "influence" and not limits.shared_influence:
        return limits.influence - players[seat].influence
    room = limits.gold if token == "gold" else limits.influence
    for player in players:
        room -= player.gold if token == "gold" else player.influence
    return room


def is_last_round(c: Components, players: Sequence[Player], number: int) -> bool:
    return number >= c.last_round or any(map(Player.ends_the_game, players))


@dataclass(slots=True)
class PhasesState(State):
    components: Components = field(compare=False, repr=False)
    limits: Limits
    players: list[Player]
    decks: dict[str, tuple[str, ...]]
    rows: dict[str, tuple[str, ...]] = field(default_factory=lambda: dict.fromkeys(ROWS, ()))
    gaps: dict[str, tuple[tuple[int, str], ...]] = field(default_factory=lambda: dict.fromkeys(ROWS, ()))
    """The slot and the card, left to right, of what each row has lost this round. The refill goes there."""
    round: int = 1
    starter: int = 0
    phase: str = "deal"
    turn: int = 0
    """Whose turn it is. In an interlude, the starter's."""
    picks: tuple[str, ...] = ()
    """This turn's cards or rewards so far, and then PASSED if it has been ended."""
    due: tuple[str, ...] = ()
    """The cards whose effects are still to happen, soonest first."""
    drawing: str = ""
    """The deck that chance draws from, while it acts."""
    actor: int = CHANCE
    pool: tuple[str, ...] = ()
    """What the unknown cards may be. While a row has any, its deck is all signs too."""
    events: list[Event] | None = field(default=None, compare=False, repr=False)

    def copy(self) -> Self:
        return type(self)(
            self.components, self.limits, [player.copy() for player in self.players], self.decks.copy(),
            self.rows.copy(), self.gaps.copy(), self.round, self.starter, self.phase, self.turn, self.picks, self.due,
            self.drawing, self.actor, self.pool,
        )  # fmt: skip
