"""Moves, and the fixed table of them that each game has."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..text.errors import TableError, quote
from ..text.messages import Param, Text, meaning, msg, series
from ..text.spelling import LONGEST_TYPED, Names, fold
from .unknown import UNKNOWN

_MOVE = meaning("unknown", "move")


class Move(str):
    """One step by a seat. It is its own notation, such as "pay crab-3", split into `verb` and `args`."""

    verb: str
    args: tuple[str, ...]
    _id: int

    def __new__(cls, number: int, verb: str, *args: str) -> Move:
        move = super().__new__(cls, " ".join((verb, *args)))
        move._id, move.verb, move.args = number, verb, args
        return move

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self._id, self.verb, *self.args)


class MoveTable:
    """Every move of a game, made once, each with an id and one unique text."""

    def __init__(self) -> None:
        self._moves: list[Move] = []
        self._by_fold: dict[str, Move] = {}
        self._unseen: dict[str, Move] = {}

    def add(self, verb: str, *args: str) -> Move:
        move = Move(len(self._moves), verb, *args)
        if self._by_fold.setdefault(fold(move), move) is not move:
            raise ValueError(f"Two moves are written {move!r}.")
        self._moves.append(move)
        if args and verb not in self._unseen:
            self._unseen[verb] = Move(-1, verb, UNKNOWN)
        return move

    def add_each(self, verb: str, args: Iterable[str]) -> dict[str, Move]:
        return {arg: self.add(verb, arg) for arg in args}

    def __getitem__(self, number: int) -> Move:
        return self._moves[number]

    def __len__(self) -> int:
        return len(self._moves)

    def __iter__(self) -> Iterator[Move]:
        return iter(self._moves)

    def find(self, given: str) -> Move | None:
        return self._by_fold.get(given) or self._by_fold.get(fold(given))

    def unseen(self, verb: str) -> Move:
        """Such as "discard ?": a move of which only the verb is known. It is not in the table, and has no id."""
        return self._unseen[verb]

    def find_unseen(self, given: object) -> Move | None:
        if not isinstance(given, str) or not (typed := fold(given)).endswith(UNKNOWN):
            return None
        return self._unseen.get(typed.rstrip("? "))

    def read(self, given: object, legal: Sequence[Move] = ()) -> Move:
        """Find the move that `given` spells. `legal` only improves the advice for an unknown one."""
        if not isinstance(given, str):
            advice = " For a whole choice, write game.play(*choice)." * isinstance(given, tuple)
            raise TableError(f"A move is text or one of game.moves(), not {quote(given)}.{advice}")
        if move := self.find(given):
            return move
        raise TableError(self._complaint(given, legal))

    def _complaint(self, given: str, legal: Sequence[Move]) -> Text:
        typed, shown = fold(given[:LONGEST_TYPED]), quote(given)
        verb = typed.partition(" ")[0]
        legal_alike = [move for move in legal if move.verb == verb]
        if legal_alike and typed == verb:
            return msg("The move {given} is unfinished. Did you mean {moves}?", given=shown, moves=_either(legal_alike))
        alike = [move for move in self._moves if move.verb == verb]
        meant = self._meant(typed, legal, alike or self._moves)
        # With a word too many or too few, a move that looks alike is seldom the one meant.
        if legal_alike and not set(meant) & set(legal) and all(m.count(" ") != typed.count(" ") for m in alike):
            example = quote(Names(_MOVE, legal_alike).nearest(typed))
            return msg("Unknown move {given}. Such a move is written like {example}.", given=shown, example=example)
        if meant:
            return msg("Unknown move {given}. Did you mean {moves}?", given=shown, moves=_either(meant))
        return Names(_MOVE, legal_alike or alike or legal or self._moves).complaint(given)

    def _meant(self, typed: str, legal: Sequence[Move], alike: Sequence[Move]) -> Sequence[str]:
        """The moves that a slip points to: words out of order, a piece without its verb, or a letter or two."""
        words, pieces = sorted(typed.split()), (typed, typed.partition(" ")[2])
        if reordered := [move for move in self._moves if sorted(fold(move).split()) == words]:
            return reordered
        if on_piece := [move for move in legal if move.args and fold(" ".join(move.args)) in pieces]:
            return on_piece
        misspelt = Names(_MOVE, alike).nearest(typed, cutoff=0.8)
        return [misspelt] if misspelt else []


def _either(moves: Iterable[str]) -> Param:
    return series(map(quote, moves), either=True)
