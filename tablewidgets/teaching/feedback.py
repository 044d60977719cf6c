"""What a learner is told of a move, and of a finished game, beyond the author's own words."""

from collections.abc import Sequence
from typing import Final

from ..core.cursor import Cursor
from ..drawing.captions import headline
from ..text.messages import Param, Seat, Text, msg
from .course import Course

_MOST_EVENTS: Final = 2


def what_happened(course: Course) -> Sequence[Text]:
    """The start of the log of the learner's latest move."""
    narrate, seat = course.cursor.rules.display.narrate, course.script.seat
    events = [event for node in course.last_run() for event in node.events]
    own = [event for event in events if event.seat == seat] or events
    return [narrate(event.seen_from(seat)) for event in own[:_MOST_EVENTS]]


def shortfall(course: Course) -> Text:
    """For a wrong move that the author did not foresee."""
    if course.attempt.standing == "wrong":
        return msg("That does not meet the goal.")
    return msg("After that, the goal is out of reach.")


def why_it_ended_so(cursor: Cursor, seat: int) -> Text:
    """The result, and the part of the score that did most to decide it."""
    scores, winners = cursor.scores(), cursor.winners()
    others = [other for other in range(len(scores)) if other != seat]
    rival = max(others, key=lambda other: (other in winners, scores[other]["total"]))
    mine, theirs, parts = scores[seat], scores[rival], cursor.rules.display.score_parts
    part = (max if seat in winners else min)(parts, key=lambda name: mine[name] - theirs[name])
    figures: dict[str, Param] = {"mine": mine["total"], "theirs": theirs["total"], "rival": Seat(rival)}
    if mine["total"] == theirs["total"]:
        return msg("You and {rival} both scored {mine}. {result}", result=headline(cursor), **figures)
    figures |= {"part": parts[part], "own": mine[part], "other": theirs[part]}
    if seat in winners:
        return msg("You won, {mine} to {theirs}. Your largest lead was in {part}: {own} against {other}.", **figures)
    return msg("You lost, {mine} to {theirs}. The largest gap was in {part}: {own} against {other}.", **figures)
