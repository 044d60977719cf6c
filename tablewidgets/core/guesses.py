"""What is sure although draws were made up. The line is played again with all that each of them can have been."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Final

from ..text.errors import TableError
from ..text.messages import msg, series
from .chance import Moment
from .rules import totals
from .tree import Node
from .unknown import UNKNOWN, Unseen, is_made_up
from .viewpoints import Viewpoint

MOST_BOARDS: Final = 250


def least_scores(node: Node, eyes: Viewpoint) -> list[dict[str, int]]:
    boards = [map(totals, each.rules.score_sheets(each.state, eyes)) for each in _boards(node.path())]
    return [{part: min(each[part] for each in own) for part in own[0]} for own in zip(*boards, strict=True)]


def _boards(path: Sequence[Node]) -> list[Moment]:
    """Every way that things can stand at the end of the path."""
    root = path[0]
    if root.snapshot and (root.undealt or root.snapshot).guessed:
        raise TableError(msg("The position rests on draws that were made up, so its scores are not known."))
    guesses = [node.ply for node in path if any(map(is_made_up, node.outcomes))]
    before = path[guesses[0]].parent
    start = before.moment() if before else root.undealt
    assert start is not None
    boards = [start]
    for node in path[guesses[0] :]:
        boards = list(islice((after for board in boards for after in _played(board.copy(), node)), MOST_BOARDS + 1))
        if len(boards) > MOST_BOARDS:
            wrong = msg("The draws that were not seen leave over {most} boards, so the scores are not known.")
            advice = msg("{first} Name some of those at ply {plies}.", plies=series(guesses[:8], either=True))
            raise TableError(advice.given(first=wrong.given(most=MOST_BOARDS)))
    return boards


def _played(moment: Moment, node: Node) -> Iterator[Moment]:
    if node.move and not moment.rules.allows(moment.state, node.move):
        return
    moment.start(node.move)
    for after in _drawn(moment, node.outcomes):
        with suppress(TableError):
            for naming in node.named:
                after.name(naming)
            yield after


def _drawn(moment: Moment, outcomes: Sequence[str]) -> Iterator[Moment]:
    """A record gives a line's draws in full, so a board that would draw more or fewer is not the one."""
    for index, outcome in enumerate(outcomes):
        if not moment.is_drawing:
            return
        if outcome == UNKNOWN and UNKNOWN not in (readings := moment.rules.readings(moment.state)):
            for reading in readings:
                twin = moment.copy()
                twin.draw(Unseen(reading))
                yield from _drawn(twin, outcomes[index + 1 :])
            return
        try:
            moment.draw(outcome)
        except TableError:
            return
    if not moment.is_drawing:
        yield moment
