"""The hints for one decision, worked out a slice at a time for as long as a page asks for more."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ..analysis.asking import played_next, read_run
from ..analysis.figures import Store, Weighed, key_of
from ..analysis.knowing import sure_moves
from ..analysis.study import Study
from ..analysis.weighing import Watching, Weighing
from ..analysis.wording import Wording
from ..bots.pondering import Effort
from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.rules import Plan, State
from ..core.tree import Node
from ..core.viewpoints import Viewpoint
from ..text.errors import TableError
from ..text.messages import Param, msg, spans
from .continuation import Continuation
from .drafts import Draft
from .protocol.panels import Advice, Hint, LegalMove
from .protocol.views import OpeningTab, ReviewPlace
from .reviewing import Reviewing

_HINT: Final = Effort(8.0)
_WATCHING: Final = Effort(2.0)
_ANOTHER_MOVE: Final = 4.0
"""Seconds for a move that is asked about once the search is done, or nearly."""
_SEED: Final = 0
"""Not the game's seed, which decides the coming draws."""


class _Start(NamedTuple):
    """Where a search begins."""

    state: State
    picked: Plan
    """The steps that the draft then had."""
    key: str
    played: Plan | None
    """What is left of the run that was played, if those steps are on its way."""


class Hints:
    """For one decision. They outlive the picking of a run's steps, as long as one of them agrees with it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._start: _Start | None = None
        self._weighing: Weighing | None = None
        self._asked_at: Plan | None = None
        """The draft's steps when a move was last asked about."""
        self._watching: dict[Viewpoint, Watching] = {}
        self._sure: tuple[list[Move], dict[Move, Param]] | None = None
        """A draft's steps, and each next one that can be weighed, with its label."""
        self._line: tuple[list[str], Continuation] | None = None

    def adopt(self, weighing: Weighing) -> None:
        self._weighing = weighing

    def sharpen(self, cursor: Cursor, draft: Draft) -> Advice:
        start = self._start_for(cursor, draft)
        figures, played = self._store.get(start.key), start.played
        ready = figures and figures.finished and (not played or played in figures.asked)
        # Once someone follows a hint, it holds still.
        more = tuple(draft.steps) in (start.picked, self._asked_at)
        if more := more and not (self._weighing.done if self._weighing else ready):
            (weighing := self._searching(cursor, start)).think()
            figures, more = weighing.figures, not weighing.done
        if figures is None:
            return {"rows": [], "playouts": 0, "more": more}
        names, wording = cursor.match.names, Wording(cursor.rules, start.state, addressed=True)
        begun = draft.run[: len(draft.run) - len(draft.steps) + len(start.picked)]
        rows: list[Hint] = []
        for rest, move in self._fitting(start, draft):
            why = wording.why(figures, move, lambda steps: wording.label([*begun, *steps]))
            rows.append(
                {
                    "steps": [str(step) for step in rest],
                    "label": spans(wording.label([*begun, *move.steps]), names),
                    "rank": 1 if move.equal else 1 + figures.moves.index(move),
                    "win": move.win,
                    "margin": move.margin,
                    "score": None if move.score is None else round(move.score, 1),
                    "cost": move.cost,
                    "cost_margin": move.cost_margin,
                    "played": move.steps == played,
                    "why": spans(why, names) if figures.reason(move) or not more else [],
                    "has_line": move.steps in figures.lines,
                }
            )
        others = self._others(cursor, draft, {row["steps"][0] for row in rows})
        return {"rows": rows, "playouts": figures.playouts, "more": more, "others": others}

    def watch(self, cursor: Cursor, eyes: Viewpoint) -> Advice:
        """For a viewpoint that may not hear of moves."""
        if eyes in self._watching:
            self._watching[eyes].think()
        else:
            self._watching[eyes] = Watching(
                self._store, cursor.rules, cursor.now.state, eyes, _WATCHING, _SEED, made_up=bool(cursor.now.guessed)
            )
        watching = self._watching[eyes]
        assert watching.figures is not None
        chances, playouts = [*zip(*watching.figures.chances, strict=True)], watching.figures.playouts
        return {"rows": [], "chances": chances, "playouts": playouts, "more": not watching.done}

    def weigh(self, cursor: Cursor, draft: Draft, given: Sequence[str]) -> None:
        """List the run that begins with the draft and these steps too."""
        steps, start = read_run(draft.moment, given, cursor.match.names), self._start_for(cursor, draft)
        weighing = self._searching(cursor, start)
        weighing.include([*draft.steps[len(start.picked) :], *steps])
        weighing.prolong(_ANOTHER_MOVE)
        self._asked_at = tuple(draft.steps)

    def continuation(self, cursor: Cursor, draft: Draft, steps: list[str], *, afresh: bool) -> Continuation:
        """Of a hint, by the steps that it lacks. It stays the same while it is stepped."""
        if afresh or self._line is None or self._line[0] != steps:
            start = self._start_for(cursor, draft)
            lines = figures.lines if (figures := self._store.get(start.key)) else {}
            runs = [move.steps for rest, move in self._fitting(start, draft) if rest == steps and move.steps in lines]
            if not runs:
                raise TableError(msg("That move is no longer among the hints."))
            self._line = steps, Continuation(cursor, lines[runs[0]])
        return self._line[1]

    def _start_for(self, cursor: Cursor, draft: Draft) -> _Start:
        """It moves to the draft once that has strayed from the hints."""
        start, steps = self._start or _start_at(cursor, cursor.now.state, ()), tuple(draft.steps)
        if steps not in (start.picked, self._asked_at) and not self._fitting(start, draft):
            start = _start_at(cursor, draft.state, steps)
            self._weighing = self._asked_at = None
        self._start = start
        return start

    def _others(self, cursor: Cursor, draft: Draft, listed: set[str]) -> list[LegalMove]:
        if self._sure is None or self._sure[0] != draft.steps:
            label = Wording(cursor.rules, draft.state, addressed=True).label
            self._sure = draft.steps.copy(), {move: label([move]) for move in sure_moves(cursor.rules, draft.state)}
        moves = ((move, label) for move, label in self._sure[1].items() if move not in listed)
        return [{"move": str(move), "label": spans(label, cursor.match.names)} for move, label in moves]

    def _searching(self, cursor: Cursor, start: _Start) -> Weighing:
        if self._weighing is None:
            asked = filter(None, [start.played])
            self._weighing = Weighing(
                self._store, cursor.rules, start.state, _HINT, _SEED, asked, made_up=bool(cursor.now.guessed)
            )
        return self._weighing

    def _fitting(self, start: _Start, draft: Draft) -> list[tuple[list[Move], Weighed]]:
        """The listed moves that the draft may still become, each with the steps that it lacks."""
        figures, count = self._store.get(start.key), len(start.picked)
        if figures is None or tuple(draft.steps[:count]) != start.picked:
            return []
        return [(rest, move) for move in figures.listed if (rest := _without(move.steps, draft.steps[count:]))]


def _start_at(cursor: Cursor, state: State, picked: Plan) -> _Start:
    played = played_next(cursor)
    rest = played[len(picked) :] if played and played[: len(picked)] == picked else None
    return _Start(state, picked, key_of(cursor.rules, state, state.actor, made_up=bool(cursor.now.guessed)), rest)


def _without(steps: Sequence[Move], picked: Sequence[Move]) -> list[Move]:
    """What is left of a run after these steps, or nothing if they stray from it. Cards may come in any order."""
    rest = list(steps)
    for step in picked:
        if step not in rest or step.verb != rest[0].verb:
            return []
        rest.remove(step)
    return rest


class Panels:
    """What a table remembers of its tabs, for as long as it shows one game."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self.listed: dict[int, Node] = {}
        """The moves that the page has been given keys for."""
        self.store = Store()
        self.hints = Hints(self.store)
        self.reviewing: Reviewing | None = None
        self.opening: OpeningTab | None = None
        """The tab that a page opens at."""

    @property
    def review_place(self) -> ReviewPlace | None:
        return self.reviewing.place(self._cursor) if self.reviewing else None

    @property
    def study_in_view(self) -> Study | None:
        return self.reviewing.study if self.reviewing and self.reviewing.place(self._cursor)["in_view"] else None

    def drop_hints(self) -> None:
        """Their figures stay in the store."""
        self.hints = Hints(self.store)

    def begin_review(self, study: Study) -> None:
        self.reviewing = Reviewing(study, self.reviewing.number + 1 if self.reviewing else 1)
