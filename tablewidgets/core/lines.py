"""A record's line, as `play` takes it too: moves with their draws, or the naming of unknown pieces."""

import re
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from ..text.errors import TableError, quote
from ..text.messages import msg
from ..text.spelling import LONGEST_TYPED, fold, plain
from .rules import RulesEngine
from .unknown import UNKNOWN, Naming, is_unknown

ORDINAL: Final = re.compile(r"\d{1,9}\s*\.")
_PLACE_IN_THE_TREE: Final = re.compile(r"(\^\d{1,6})?\s?\*?$")
_LONGEST: Final = 10 * LONGEST_TYPED


class Step(NamedTuple):
    """A move as it was given, which is read when its moment comes, and the first draws after it."""

    move: object
    outcomes: tuple[str, ...] = ()


def read_line(rules: RulesEngine[Any], given: object) -> Sequence[Step | Naming]:
    """From "3. explore -> crab-3", "recruit Miller, pay crab-2, confirm" or "= seat 1 hand: crab-3"."""
    if not isinstance(given, str) or len(given) > _LONGEST or rules.moves.find(given):
        return [Step(given)]
    text = plain(given).strip()
    if text.startswith("="):
        return [read_naming(rules, text)]
    if text.startswith("->"):
        raise TableError(msg("Draws come after the move that makes them, unlike {given}.", given=quote(given)))
    ordinal = ORDINAL.match(text)
    text = _PLACE_IN_THE_TREE.sub("", text[ordinal.end() if ordinal else 0 :])
    if "->" not in text and ("," not in text or _is_move(rules, text)):
        return [Step(given if text == plain(given).strip() else text.strip())]
    steps: list[Step] = []
    drawing = False
    for part in filter(None, map(str.strip, text.split(","))):
        move, arrow, outcome = part.partition("->")
        if drawing and not arrow and (rules.outcomes.find(part) or not _is_move(rules, part)):
            outcome = part
        else:
            steps.append(Step(move.strip()))
            drawing = bool(arrow)
        steps[-1] = Step(steps[-1].move, steps[-1].outcomes + read_outcomes(rules, outcome))
    return steps or [Step(given)]


def _is_move(rules: RulesEngine[Any], text: str) -> bool:
    try:
        return bool(rules.moves.find_unseen(text) or rules.moves.read(text))
    except TableError:
        return False


def read_outcomes(rules: RulesEngine[Any], text: str) -> tuple[str, ...]:
    return tuple([read_outcome(rules, name) for part in text.split(",") if (name := part.strip())])


def read_outcome(rules: RulesEngine[Any], given: object) -> str:
    return rules.outcomes.find(given) or (UNKNOWN if is_unknown(given) else rules.outcomes.get(given))


def read_naming(rules: RulesEngine[Any], text: str) -> Naming:
    place, _, names = text[1:].partition(":")
    pieces = tuple(piece for piece in read_outcomes(rules, names) if piece != UNKNOWN)
    if not pieces:
        wrong = msg("Unknown cards are named like {example}, unlike {given}.")
        raise TableError(wrong.given(example=quote("= seat 1 hand: A, B"), given=quote(text)))
    return Naming(fold(place), pieces)


def line_of(move: str | None, outcomes: Sequence[str]) -> str:
    """None stands for the deal."""
    return f"{move or ''} -> {', '.join(outcomes)}".lstrip() if outcomes or move is None else str(move)
