"""The kinds of task. A task is off the stack while it is handled, and pushes whatever must follow."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar

from ....core.moves import Move
from ..state import AbyssState, Task


class Phase:
    name: str

    def waits(self, s: AbyssState, task: Task) -> bool:
        """Whether a seat or chance must act."""
        return False

    def proceed(self, s: AbyssState, task: Task) -> None:
        """What happens when nobody must."""


class Automatic(Phase):
    """A step that never needs anybody. It is done for the task's seat."""

    def __init__(self, name: str, step: Callable[[AbyssState, int], None]) -> None:
        self.name, self._step = name, step

    def proceed(self, s: AbyssState, task: Task) -> None:
        self._step(s, task.seat)


class Decision(Phase, ABC):
    """A seat's choice. One without a legal move is skipped (A49)."""

    rule: ClassVar[str]
    secret: ClassVar[bool] = False
    """Whether its moves tell of hidden cards."""

    def waits(self, s: AbyssState, task: Task) -> bool:
        return bool(self.moves(s, task))

    def needs_secrets(self, s: AbyssState, task: Task) -> bool:
        return self.secret

    @abstractmethod
    def moves(self, s: AbyssState, task: Task) -> list[Move]: ...

    @abstractmethod
    def play(self, s: AbyssState, task: Task, move: Move) -> None: ...


class Compulsory(Decision):
    """A decision that is known to have a move, so nobody need look."""

    def waits(self, s: AbyssState, task: Task) -> bool:
        return True


class Draw(Phase, ABC):
    """One card or token from a pile. An empty pile gives nothing."""

    pile: ClassVar[str]

    def waits(self, s: AbyssState, task: Task) -> bool:
        return bool(self.bag(s, task))

    @abstractmethod
    def bag(self, s: AbyssState, task: Task) -> Sequence[str]: ...

    @abstractmethod
    def resolve(self, s: AbyssState, task: Task, outcome: str) -> None: ...
