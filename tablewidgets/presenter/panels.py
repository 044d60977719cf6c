"""The intents of the tabs beside the mats: the move list, Inspect, hints and the review."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from ..analysis.chances import win_chances
from ..analysis.study import SECONDS, Study
from ..bots.pondering import Effort
from ..core.tree import Node
from ..core.viewpoints import sees
from ..text.errors import TableError, quote, whole_number
from ..text.messages import Seat, msg, spans
from . import inspection, pasting, what_if
from .advice import Hints, Reviewing
from .intents import Intent, Reply, noting
from .move_list import MoveList

if TYPE_CHECKING:
    from .presenter import Presenter


class Panels:
    """What one table remembers of them, for as long as it shows one game."""

    def __init__(self, table: Presenter) -> None:
        self._table, self._cursor = table, table.cursor
        self._listed: dict[int, Node] = {}
        self.hints = Hints()
        self._reviewing: Reviewing | None = None
        self._reviews = 0
        self.opening: str | None = None
        """The tab that a page opens at."""

    def view(self) -> dict[str, Any]:
        review = self._reviewing and {"number": self._reviews, **self._reviewing.bearings(self._cursor)}
        return {"opening": self.opening, "review": review}

    @property
    def study_in_view(self) -> Study | None:
        reviewing = self._reviewing
        return reviewing._study if reviewing and reviewing.bearings(self._cursor)["in_view"] else None

    def begin_review(self, study: Study) -> None:
        self._reviewing = Reviewing(study)
        self._reviews += 1

    # The move list

    def _moves(self, intent: Intent) -> Reply:
        cursor, listing = self._cursor, MoveList(self._cursor, self._table.visibility.eyes)
        self._listed |= listing.nodes | {id(cursor.node): cursor.node}
        aside = any(node.parent and node.parent.children[0] is not node for node in cursor.line[: cursor.ply + 1])
        drew = bool(cursor.ply and cursor.node.outcomes)
        return {
            "data": {
                "start": listing.start,
                "items": listing.items,
                "cursor": id(cursor.node),
                "aside": aside,
                "drew": drew,
            }
        }

    def _visit(self, intent: Intent) -> None:
        self._go(self._listed.get(intent.field("key", int)))

    def _promote(self, intent: Intent) -> None:
        self._cursor.promote()

    def _delete(self, intent: Intent) -> None:
        self._cursor.delete()

    def _comment(self, intent: Intent) -> None:
        """On the move where the writing began, wherever the game has gone since."""
        self._cursor.comment(intent.field("text", str), self._present(self._listed.get(intent.field("key", int))))

    def _go(self, node: Node | None) -> None:
        self._cursor.visit(self._present(node))

    def _present(self, node: Node | None) -> Node:
        if node is None or not self._cursor.match.holds(node):
            raise TableError(msg("That move is no longer in the game."))
        return node

    # Inspect

    def _inspect(self, intent: Intent) -> Reply:
        table = self._table
        return {
            "data": inspection.inspect(intent.field("part", str), self._cursor, table.draft.state, table.visibility)
        }

    def _redraw(self, intent: Intent) -> None:
        draws, outcome = list(what_if.draws(self._cursor, self._table.visibility.eyes)), intent.field("outcome", str)
        index = intent.field("index", int)
        if not 0 <= index < len(draws) or outcome not in draws[index].chances:
            raise TableError(f"{quote(outcome)} is not among the outcomes that this table offers here.")
        self._cursor.redraw([*self._cursor.node.outcomes[:index], outcome])

    def _export(self, intent: Intent) -> Reply:
        if self._table.visibility.hides_a_hand:
            intent.confirm(msg("This text tells of every hand."), msg("Go on"))
        return {"data": inspection.export(intent.field("what", str), self._cursor)}

    def _open(self, intent: Intent) -> Reply:
        cursor, notes = pasting.open_text(intent.field("text", str), self._cursor)
        self._table.set_game(cursor)
        return noting(notes)

    # Hints

    def _analyse(self, intent: Intent) -> Reply:
        cursor, draft, eyes = self._cursor, self._table.draft, self._table.visibility.eyes
        if cursor.to_move is not None and sees(eyes, cursor.to_move):
            return {"data": self.hints.sharpen(cursor, draft)}
        why = msg("The game is over.")
        if cursor.to_move is not None:
            why = msg(
                "The best move depends on {who}’s cards, which this table does not show.", who=Seat(cursor.to_move)
            )
        chances = win_chances(cursor.rules, cursor.now.state, eyes, 0)
        return {"data": {"rows": [], "why": spans(why), "chances": [round(chance, 5) for chance in chances]}}

    # The review

    def _begin_review(self, intent: Intent) -> None:
        if self.study_in_view is None:
            self.begin_review(Study(self._cursor, Effort(SECONDS), 0))
            self._table.publish()

    def _review(self, intent: Intent) -> Reply:
        return {"data": self._begun().carry_on(self._cursor, self._table.visibility.eyes)}

    def _point(self, intent: Intent) -> None:
        stops = self._begun().stops
        self._go(stops[whole_number(intent.raw("point"), "The point of the graph", 0, len(stops) - 1)])

    def _try_again(self, intent: Intent) -> None:
        self._point(intent)
        self._table.visibility.lent = True
        self._table.publish()

    def _begun(self) -> Reviewing:
        if self._reviewing is None:
            raise TableError("No review has been started on this table.")
        return self._reviewing


Handler = Callable[[Panels, Intent], Reply | None]
TIMELY: Final[dict[str, Handler]] = {
    "moves": Panels._moves,
    "promote": Panels._promote,
    "delete": Panels._delete,
    "inspect": Panels._inspect,
    "redraw": Panels._redraw,
    "analyse": Panels._analyse,
    "review": Panels._review,
}
ANY_TIME: Final[dict[str, Handler]] = {
    "visit": Panels._visit,
    "comment": Panels._comment,
    "export": Panels._export,
    "open": Panels._open,
    "begin-review": Panels._begin_review,
    "point": Panels._point,
    "try-again": Panels._try_again,
}
