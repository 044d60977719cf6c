"""The tabs' hints and review, worked out a slice at a time for as long as a page asks for more."""

from collections.abc import Callable, Iterator, Sequence
from time import perf_counter
from typing import Final

from ..analysis.study import Study, ponder
from ..bots.advice import Adviser, Candidate
from ..bots.pondering import SLICE, Effort, Pondering
from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.rules import State
from ..core.tree import Node
from ..core.viewpoints import Viewpoint
from ..text.messages import spans
from ..text.schema import Span
from .drafts import Draft
from .protocol.panels import Advice, Findings, Hint, Mistake, Review
from .protocol.views import OpeningTab, ReviewPlace

_HINT: Final = Effort(8.0)
_MOST_HINTS: Final = 5
_MOST_MISTAKES: Final = 8


class Hints:
    """For one decision. They outlive the picking of a run's steps, as long as one of them agrees with it."""

    def __init__(self) -> None:
        self._pondering: Pondering[Adviser] | None = None
        self._picked: list[Move] = []
        """The steps that the draft had when the search began."""

    def adopt(self, pondering: Pondering[Adviser]) -> None:
        self._pondering, self._picked = pondering, []

    def sharpen(self, cursor: Cursor, draft: Draft) -> Advice:
        if self._pondering is None or (draft.steps != self._picked and not self._fitting(self._pondering, draft)):
            # Not the game's seed, which decides the coming draws.
            self._pondering, self._picked = ponder(cursor.rules, draft.state, _HINT, cursor.ply), draft.steps.copy()
        # Once someone follows a hint, it holds still.
        pondering, untouched = self._pondering, draft.steps == self._picked
        if untouched:
            pondering.think()
        label = _labels(cursor, draft.state)
        rows: list[Hint] = [
            {
                "steps": [str(step) for step in steps],
                "label": label([*draft.run, *steps]),
                "win": round(candidate.win, 4),
                "margin": round(candidate.margin, 4),
                "score": None if candidate.score is None else round(candidate.score, 1),
            }
            for steps, candidate in self._fitting(pondering, draft)[:_MOST_HINTS]
        ]
        return {"rows": rows, "playouts": pondering.thinker.iterations, "more": untouched and not pondering.done}

    def _fitting(self, pondering: Pondering[Adviser], draft: Draft) -> list[tuple[Sequence[Move], Candidate]]:
        """The candidates that the draft may still become, each with the steps that it lacks."""
        if draft.steps[: len(self._picked)] != self._picked:
            return []
        since = draft.steps[len(self._picked) :]
        return [(rest, each) for each in pondering.thinker.candidates() if (rest := _without(each.steps, since))]


def _labels(cursor: Cursor, state: State) -> Callable[[Sequence[Move]], list[Span]]:
    """Names the acting seat's runs. A move that has a button goes by the button's words."""
    rules = cursor.rules
    prompt = rules.display.prompt(rules.view(state, state.actor), rules.legal(state))
    buttons = {(button.move,): button.label for button in prompt.buttons if not rules.mid_run(state)}
    return lambda steps: spans(
        buttons[(steps[0],)] if tuple(steps) in buttons else rules.display.label(steps), cursor.match.names
    )


def _without(steps: Sequence[Move], picked: Sequence[Move]) -> list[Move]:
    """What is left of a run after these steps, or nothing if they stray from it. Cards may come in any order."""
    rest = list(steps)
    for step in picked:
        if step not in rest or step.verb != rest[0].verb:
            return []
        rest.remove(step)
    return rest


class Reviewing:
    """A study, carried on for whichever viewpoint the table has."""

    def __init__(self, study: Study, number: int) -> None:
        self.study, self.number = study, number
        self.stops = [study.root, *(run.last for run in study.runs)]
        """The node at each point of the graph."""
        self._work: dict[Viewpoint, Iterator[float]] = {}

    def carry_on(self, cursor: Cursor, eyes: Viewpoint) -> Review:
        if eyes not in self._work:
            self._work = {eyes: self.study.work(eyes)}
        began = perf_counter()
        for share in self._work[eyes]:
            if perf_counter() - began >= SLICE:
                return {"share": round(share, 3), "more": True}
        return self._findings(cursor, eyes)

    def place(self, cursor: Cursor) -> ReviewPlace:
        point = self.stops.index(cursor.node) if cursor.node in self.stops else None
        in_view = cursor.line[cursor.run_start(cursor.last_ply)] is self.stops[-1]
        return {"number": self.number, "point": point, "in_view": in_view}

    def _findings(self, cursor: Cursor, eyes: Viewpoint) -> Findings:
        study, rules = self.study, cursor.rules
        curve, judged = study.curve(eyes), study.judged(eyes)
        seats = range(rules.seats)
        return {
            "plies": [node.ply for node in self.stops],
            "wins": [[round(point.wins[seat], 3) for point in curve] for seat in seats],
            "luck": [[round(point.luck[seat], 4) for point in curve] for seat in seats],
            "costs": [
                (i, study.runs[i].state.actor, round(cost, 3)) for i in judged if (cost := study.verdicts[i].cost)
            ],
            "mistakes": [self._mistake(cursor, index) for index in study.costliest(eyes)[:_MOST_MISTAKES]],
        }

    def _mistake(self, cursor: Cursor, index: int) -> Mistake:
        rules, run, verdict = cursor.rules, self.study.runs[index], self.study.verdicts[index]
        label = _labels(cursor, run.state)
        return {
            "point": index,
            "seat": run.state.actor,
            "duty": spans(rules.display.duty(rules.view(run.state, run.state.actor)), cursor.match.names),
            "played": label(run.steps),
            "better": label(verdict.better),
            "steps": [str(step) for step in verdict.better],
            "cost": round(verdict.cost, 3),
            "margin": round(verdict.margin, 3),
        }


class Panels:
    """What a table remembers of its tabs, for as long as it shows one game."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self.listed: dict[int, Node] = {}
        """The moves that the page has been given keys for."""
        self.hints = Hints()
        self.reviewing: Reviewing | None = None
        self.opening: OpeningTab | None = None
        """The tab that a page opens at."""

    @property
    def review_place(self) -> ReviewPlace | None:
        return self.reviewing.place(self._cursor) if self.reviewing else None

    @property
    def study_in_view(self) -> Study | None:
        return self.reviewing.study if self.reviewing and self.reviewing.place(self._cursor)["in_view"] else None

    def begin_review(self, study: Study) -> None:
        self.reviewing = Reviewing(study, self.reviewing.number + 1 if self.reviewing else 1)
