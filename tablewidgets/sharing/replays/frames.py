"""Every view of a game, worked out beforehand."""

from collections.abc import Iterator
from typing import Final

from ...core.cursor import Cursor
from ...core.marking import moves_in_sight
from ...core.tree import Node, runs_from
from ...core.viewpoints import Viewpoint
from ...presenter import page
from ...presenter.drafts import Draft
from ...presenter.marks import drawn_marks
from ...presenter.move_list import Run, RunWords
from ...presenter.protocol.views import GameView
from ...presenter.visibility import Visibility
from ...text.errors import TableError
from ...text.messages import msg, spans
from .schema import Frame, ReplayData

MOST_MOVES: Final = 5_000


def check_length(cursor: Cursor) -> None:
    if cursor.match.size > MOST_MOVES:
        raise TableError(
            f"A replay holds at most {MOST_MOVES:,} moves, variations included, and this one has {cursor.match.size:,}."
            " Delete some variations, or start from a later position."
        )


def rewound(cursor: Cursor) -> Cursor:
    """A copy that stands where a replay opens. At the end there would be nothing left to watch."""
    cursor = cursor.copy()
    cursor.goto(0 if cursor.ply == cursor.last_ply else cursor.run_start(cursor.ply))
    return cursor


def replay_data(cursor: Cursor, eyes: Viewpoint, lang: str, *, autoplay: bool = False) -> ReplayData:
    """A frame for the start and for each run. The replay opens at the game's cursor."""
    cursor = cursor.copy()
    visibility = Visibility(cursor, eyes)
    opening, end = cursor.node, cursor.line[-1]
    words, frames, numbers = RunWords(cursor, eyes), list[Frame](), dict[Node, int]()
    with cursor.rules.display.speaking(lang):
        for before, run in _runs(cursor.match.root):
            numbers[run[-1]] = len(frames)
            cursor.visit(run[-1])
            frame: Frame = {"view": _view(cursor, visibility, run)}
            frames.append({**frame, "parent": numbers[before], "run": words.of(run)} if before else frame)
        fixed = page.static(cursor, lang)
    return {"fixed": fixed, "frames": frames, "opening": numbers[opening], "end": numbers[end], "autoplay": autoplay}


def _runs(root: Node) -> Iterator[tuple[Node | None, Run]]:
    """Each run with the node that it follows: the main line first, and the root as a run of its own."""
    stack: list[tuple[Node | None, Run]] = [(None, (root,))]
    while stack:
        yield (entry := stack.pop())
        last = entry[1][-1]
        stack += [(last, run) for run in reversed(list(runs_from(last)))]


def _view(cursor: Cursor, visibility: Visibility, run: Run) -> GameView:
    """Its log has only this run's lines. The page adds the earlier ones."""
    state, eyes, last = cursor.now.state, visibility.eyes, run[-1]
    view = page.view(cursor, visibility, Draft(cursor), paused=True)
    if not cursor.is_over:
        view["prompt"]["guide"] = spans(msg("This is a replay. Step through it, or let it play."))
    lines = sum(len(node.events) for node in run)
    return {
        **view,
        "bot_due": False,
        "log": view["log"][-lines:] if lines else [],
        "comment": "\n".join(node.comment for node in run if node.comment),
        "marks": drawn_marks(last.marks, cursor.rules, state, eyes, moves_in_sight(cursor.rules, state, eyes)),
    }
