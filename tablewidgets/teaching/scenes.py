"""The games behind a rulebook's pictures and examples."""

from collections.abc import Sequence

from ..core.cursor import Cursor
from ..core.marking import Targets
from ..core.players import seat_players
from ..core.rules import GameType
from ..formats.positions import read_position
from ..text.errors import TableError
from .book import Book, Rule, Scene


def scene_game(game_type: GameType, book: Book, rule: Rule, scene: Scene) -> Cursor:
    """At the scene's start, with an example's moves ahead of the cursor.

    It has the usual options but for the rule's own, since its moves and its words were written for those.
    """
    moment, names = read_position(game_type, scene.position, 0, rule.when)
    staged = Cursor.begin(moment, seat_players(names), staged=True)
    staged.play(*scene.before)
    if scene.then:  # the timeline starts where the example does
        staged = Cursor.begin(staged.now.copy(), staged.match.players, staged=True)
    start = staged.ply
    staged.comment(book.words(scene.say))
    _mark(staged, scene.marks)
    for beat in scene.then:
        for move in beat.play:
            staged.play(move)
            staged.comment(book.words(beat.say))
        if staged.node.mid_run:
            raise TableError(
                f"An example of {rule.ids[0]} stops within a move, where the timeline would skip its words."
            )
        _mark(staged, beat.marks)
    staged.goto(start)
    return staged


def _mark(cursor: Cursor, marks: Sequence[str]) -> None:
    cursor.node.marks = tuple(map(Targets(cursor.rules, cursor.now.state).written_mark, marks))
