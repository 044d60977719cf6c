"""A window of the game tree, by runs: the main line with its variations, grouped by turn."""

from collections.abc import Mapping, Sequence
from typing import Final

from ..core.cursor import Cursor
from ..core.tree import Node, runs_from
from ..core.viewpoints import Viewpoint, sees
from ..text.messages import Param, msg, spans
from .protocol.panels import ListedRun, MoreRuns, MoveListing, RunPlace, WordedRun

_AROUND: Final = 40
"""Runs shown before the cursor, and after it."""
_ASIDE: Final = 6
"""Runs shown of a line that does not lead to the cursor."""
_MOST_RUNS: Final = 240
_MOST_BRANCHES: Final = 12
_MOST_OUTCOMES: Final = 2
_LONGEST_COMMENT: Final = 120

Run = tuple[Node, ...]


class MoveList:
    def __init__(self, cursor: Cursor, eyes: Viewpoint, costs: Mapping[Node, float] | None = None) -> None:
        """`costs` are those of the mistakes, by the last step of each."""
        self._cursor, self._costs = cursor, costs or {}
        self.nodes: dict[int, Node] = {}
        """The last step of each run listed, by the key that the page has for it."""
        start = cursor.run_start(cursor.ply)
        for _ in range(_AROUND):
            start = cursor.run_start(max(start - 1, 0))
        self._ahead = 0
        """Runs listed so far beyond the cursor, on the line in view."""
        self._words = RunWords(cursor, eyes)
        self.listing: MoveListing = {
            "start": start,
            "items": self._line(cursor.line[start], None),
            "cursor": self._key(cursor.node),
            "aside": any(each.parent and each.parent.children[0] is not each for each in cursor.line[: cursor.ply + 1]),
            "drew": bool(cursor.ply and cursor.node.outcomes),
        }

    def _line(self, node: Node, first: Run | None) -> list[ListedRun | MoreRuns]:
        """The line after `node`: the one that begins with `first`, or else the main one."""
        items: list[ListedRun | MoreRuns] = []
        aside = 0
        while node.children:
            main, *others = [first] if first and not items else self._branches(node)
            if self._in_view(main[-1]):
                self._ahead += main[-1].ply > self._cursor.ply
            else:
                aside += 1
            full = aside > _ASIDE or self._ahead > _AROUND or len(self.nodes) > _MOST_RUNS
            if full and not any(self._in_view(run[-1]) and run[0].ply <= self._cursor.ply for run in (main, *others)):
                return [*items, {"key": self._key(main[-1]), "more": True}]
            item = self._item(main)
            if others:
                item["lines"] = [self._line(node, run) for run in others]
            items.append(item)
            node = main[-1]
        return items

    def _branches(self, node: Node) -> list[Run]:
        runs = runs_from(node)
        return [run for index, run in enumerate(runs) if index < _MOST_BRANCHES or self._in_view(run[-1])]

    def _in_view(self, node: Node) -> bool:
        line = self._cursor.line
        return node.ply < len(line) and line[node.ply] is node

    def _key(self, node: Node) -> int:
        self.nodes[id(node)] = node
        return id(node)

    def _item(self, run: Run) -> ListedRun:
        place: RunPlace = {"key": self._key(run[-1])}
        if self._cursor.node in run and self._in_view(run[-1]):
            place["current"] = True
        if run[-1] in self._costs:
            place["cost"] = self._costs[run[-1]]
        return {**place, **self._words.of(run)}


class RunWords:
    """How the runs of one list read to one viewpoint."""

    def __init__(self, cursor: Cursor, eyes: Viewpoint) -> None:
        self._rules, self._eyes, self._names = cursor.rules, eyes, cursor.match.names

    def of(self, run: Run) -> WordedRun:
        display, eyes, before, last = self._rules.display, self._eyes, run[0].parent, run[-1]
        assert before is not None
        label = spans(self._label(run), self._names)
        words: WordedRun = {"ply": last.ply, "seat": run[0].seat, "label": label}
        headings = (display.heading(event.seen_from(eyes)) for event in reversed(before.events))
        if heading := next(filter(None, headings), None):
            words["heading"] = spans(heading)
        if saw_all(last, eyes) and (outcomes := _telling_outcomes(last)):
            words["drawn"] = [spans(display.outcome_name(outcome)) for outcome in outcomes]
        if comment := _comment(run):
            words["comment"] = comment
        return words

    def _label(self, run: Run) -> Param:
        steps = [node.move for node in run if node.move]
        if not sees(self._eyes, run[0].seat) and any(map(self._rules.is_secret, steps)):
            return msg("{verb} …", verb=steps[0].verb)
        return self._rules.display.label(steps)


def _comment(run: Run) -> str:
    comment = " ".join(" ".join(node.comment for node in run).split())
    return comment[: _LONGEST_COMMENT - 1] + "…" if len(comment) > _LONGEST_COMMENT else comment


def _telling_outcomes(node: Node) -> Sequence[str]:
    """A few draws, or else as many as tell this one from the same move with other draws."""
    if len(node.outcomes) <= _MOST_OUTCOMES:
        return node.outcomes
    assert node.parent is not None
    twins = [twin.outcomes for twin in node.parent.children if twin.move == node.move and twin is not node]
    alike = (
        next((n for n, (a, b) in enumerate(zip(node.outcomes, twin, strict=False)) if a != b), 0) for twin in twins
    )
    return node.outcomes[: max(alike, default=-1) + 1]


def saw_all(node: Node, eyes: Viewpoint) -> bool:
    """Whether nothing in a move and its draws was kept from this viewpoint."""
    return all(event.secrets is None or any(sees(eyes, seat) for seat in event.seen_by) for event in node.events)
