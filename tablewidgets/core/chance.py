"""Draws that follow from a seed, so that stepping back and trying again turns up the same card."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from random import SystemRandom
from typing import Any, Final

from ..text.errors import TableError, quote, whole_number
from ..text.messages import msg
from .moves import Move
from .rules import CHANCE, RulesEngine, State

_BLANK: Final = blake2b(digest_size=8)
"""A copy of it is quicker to make than a new one."""


def read_seed(seed: object) -> int:
    """Check a seed, or make a fresh one for None."""
    if seed is None:
        return SystemRandom().getrandbits(48)
    try:
        return whole_number(seed, "The seed", -(2**128), 2**128)
    except TableError:
        raise TableError(
            msg("A seed is a whole number of up to 128 bits, such as 7, not {given}.", given=quote(seed))
        ) from None


def derive(seed: int, label: str, count: int) -> int:
    """A 64-bit number fixed by its arguments on every platform. Records rely on this never changing."""
    hasher = _BLANK.copy()
    hasher.update(f"{seed}/{label}/{count}".encode())
    return int.from_bytes(hasher.digest())


@dataclass(slots=True, eq=False, repr=False)
class Moment:
    """A state, and what decides its coming draws: the seed, each pile's uses so far, and any forced outcomes."""

    rules: RulesEngine[Any]
    state: State
    seed: int
    forced: tuple[str, ...] = ()
    uses: dict[str, int] = field(default_factory=dict)

    def copy(self) -> Moment:
        return Moment(self.rules, self.state.copy(), self.seed, self.forced, self.uses.copy())

    def play(self, move: Move | None, recorded: Sequence[str] = ()) -> tuple[str, ...]:
        """Play a legal move (None for the deal) and the draws that follow. `recorded` outcomes outrank the seed."""
        rules, state = self.rules, self.state
        if move is None:
            rules.begin(state)
        else:
            rules.apply(state, move)
        outcomes: tuple[str, ...] = ()
        while state.actor == CHANCE:
            outcomes += (self.draw(recorded[len(outcomes)] if len(outcomes) < len(recorded) else None),)
        if len(recorded) > len(outcomes):
            spare = quote(recorded[len(outcomes)])
            raise TableError(msg("Nothing is drawn here that could be {outcome}.", outcome=spare))
        return outcomes

    def draw(self, outcome: str | None = None) -> str:
        """Let chance act once, and return what it turned up. A given outcome outranks forced ones and the seed."""
        rules, state, uses = self.rules, self.state, self.uses
        pile, bag = rules.bag(state)
        if outcome is not None and outcome not in bag:
            raise TableError(msg("{outcome} cannot come from the {pile} here.", outcome=quote(outcome), pile=pile))
        count = uses.get(pile, 0)
        uses[pile] = count + 1
        forced = self.forced and self._take_forced(bag)
        outcome = outcome or forced or bag[derive(self.seed, pile, count) % len(bag)]
        rules.resolve(state, outcome)
        return outcome

    def _take_forced(self, bag: Sequence[str]) -> str | None:
        for index, forced in enumerate(self.forced):
            if forced in bag:
                self.forced = self.forced[:index] + self.forced[index + 1 :]
                return forced
        return None
