"""A table's review, worked out a slice at a time for as long as a page asks for more."""

from collections.abc import Iterator
from itertools import islice
from time import perf_counter

from ..analysis.figures import Weighed
from ..analysis.study import MOST_LISTED, Study
from ..analysis.wording import Wording
from ..bots.pondering import SLICE
from ..core.cursor import Cursor
from ..core.tree import Node
from ..core.viewpoints import Viewpoint
from ..text.messages import spans
from .protocol.panels import Findings, Mistake, Review
from .protocol.views import ReviewPlace


class Reviewing:
    """A study, carried on for whichever viewpoint the table has."""

    def __init__(self, study: Study, number: int) -> None:
        self.study, self.number = study, number
        self.stops = [study.root, *(run.last for run in study.runs)]
        """The node at each point of the graph."""
        self._work: dict[Viewpoint, Iterator[float]] = {}

    def carry_on(self, cursor: Cursor, eyes: Viewpoint) -> Review:
        began = perf_counter()
        for share in self._work.setdefault(eyes, self.study.work(eyes)):
            if perf_counter() - began >= SLICE:
                return {"share": round(share, 3), "more": True}
        return self._findings(cursor, eyes)

    def place(self, cursor: Cursor) -> ReviewPlace:
        point = self.stops.index(cursor.node) if cursor.node in self.stops else None
        in_view = cursor.line[cursor.run_start(cursor.last_ply)] is self.stops[-1] and self.study.is_current
        return {"number": self.number, "point": point, "in_view": in_view}

    def costs(self, eyes: Viewpoint) -> dict[Node, float]:
        """Of the mistakes, by the last step of each, once this viewpoint's review is done."""
        mistakes = self.study.mistakes(eyes) if eyes in self.study.finished else {}
        return {self.stops[index + 1]: round(move.cost, 4) for index, move in mistakes.items()}

    def _findings(self, cursor: Cursor, eyes: Viewpoint) -> Findings:
        study, seats = self.study, range(cursor.rules.seats)
        curve, mistakes = study.curve(eyes), study.mistakes(eyes)
        return {
            "plies": [node.ply for node in self.stops],
            "wins": [[_brief(point.chances.wins[seat]) for point in curve] for seat in seats],
            "margins": [[point.chances.margins[seat] for point in curve] for seat in seats],
            "luck": [[round(point.luck[seat], 4) for point in curve] for seat in seats],
            "knowers": [point.knower for point in curve],
            "costs": [(i, study.runs[i].state.actor, round(mistakes[i].cost, 4)) for i in sorted(mistakes)],
            "mistakes": [self._mistake(cursor, eyes, *each) for each in islice(mistakes.items(), MOST_LISTED)],
        }

    def _mistake(self, cursor: Cursor, eyes: Viewpoint, index: int, played: Weighed) -> Mistake:
        rules, names, state = cursor.rules, cursor.match.names, self.study.runs[index].state
        figures, wording = self.study.figures(index, eyes), Wording(rules, state, addressed=eyes == state.actor)
        better = figures.moves[0].steps
        return {
            "point": index,
            "seat": state.actor,
            "duty": spans(rules.display.duty(rules.view(state, state.actor)), names),
            "played": spans(wording.label(played.steps), names),
            "better": spans(wording.label(better), names),
            "steps": [str(step) for step in better],
            "cost": played.cost,
            "margin": played.cost_margin,
            "why": spans(wording.why(figures, played), names),
        }


def _brief(chance: float) -> float:
    """With fewer digits, unless it would then read as certain."""
    return rounded if 0 < (rounded := round(chance, 6)) < 1 else chance
