"""Where a sheet stands: what it asks for, and what holds up the entries that wait."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from ...core.cursor import Cursor
from ...core.following import DueDraw, possible_moves
from ...core.transcript import Entry
from ...core.unknown import UNKNOWN, FaceDown
from ...core.viewpoints import ALL
from ...text.errors import TableError
from .ahead import Decision, look_ahead
from .entries import transcript_of
from .fitting import fit


class Asked(NamedTuple):
    entry: Entry
    """With the draws before this one."""
    due: DueDraw
    begun: bool
    """Whether that is the first entry that waits. If not, naming the draw makes a new one."""


class Standing(NamedTuple):
    decisions: list[Decision]
    asked: Asked | None = None
    misfit: TableError | None = None
    face_down: FaceDown | None = None
    """The place that is asked about, once the game is over."""


def standing(cursor: Cursor, passed_over: Collection[str]) -> Standing:
    _, waiting, correcting = transcript_of(cursor)
    misfit = None
    if waiting and not isinstance(correcting, str):
        found = fit(cursor, waiting[0]._replace(draws=waiting[0].draws[:correcting]))
        misfit = found.error
        if found.due:
            return Standing([], _asked(cursor, waiting[0]._replace(draws=found.draws), found.due), misfit)
    if cursor.is_over:
        places = (each for each in unnamed(cursor) if each.place not in passed_over)
        return Standing([], None, misfit, next(places, None))
    decisions, drawing = look_ahead(cursor)
    if cursor.node.has_unseen:  # after a card that was missed, what it would allow as something else
        for seat, move in possible_moves(cursor):
            if not any(move in each.moves for each in decisions):
                next((each.moves for each in decisions if each.seat == seat), []).append(move)
    return Standing(decisions, Asked(*drawing, begun=False) if drawing else None, misfit)


def _asked(cursor: Cursor, entry: Entry, due: DueDraw) -> Asked:
    """What was only assumed for an earlier draw of the entry may come now."""
    assumed: set[str] = set()
    for index in (index for index, draw in enumerate(entry.draws) if draw == UNKNOWN and due.assumed):
        earlier = fit(cursor, entry._replace(draws=entry.draws[:index]))
        if earlier.due and len(earlier.draws) == index and earlier.due.pile == due.pile:
            assumed = set(earlier.due.outcomes) - set(due.outcomes) - set(entry.draws[index:])
            break
    more = [each for each in sorted(assumed) if not fit(cursor, entry._replace(draws=(*entry.draws, each))).error]
    return Asked(entry, due._replace(outcomes=(*due.outcomes, *more)), begun=True)


def unnamed(cursor: Cursor) -> list[FaceDown]:
    """The places whose unknown pieces keep a finished game's score from being known."""
    rules, state = cursor.rules, cursor.now.state
    if not cursor.is_over or rules.score_is_known(state):
        return []
    places, sheets = rules.face_down(state), rules.score_sheets(state, ALL)

    def bears_on_the_score(place: FaceDown) -> bool:
        for piece in place.could_be:
            with suppress(TableError):
                rules.name_piece(named := state.copy(), place.place, piece)
                if rules.score_sheets(named, ALL) != sheets:
                    return True
        return False

    return list(filter(bears_on_the_score, places)) or [each for each in places if each.seat is not None]
