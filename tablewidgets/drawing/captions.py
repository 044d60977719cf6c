"""A position in words: who must do what, and the board as text."""

from ..core.cursor import Cursor
from ..core.players import shown_names
from ..core.viewpoints import Viewpoint
from ..text.messages import Seat, Text, msg, plural, sentence, series
from .text_board import draw_text


def headline(cursor: Cursor) -> Text:
    """Who must do what, or who has won."""
    if cursor.to_move is not None:
        return msg("{who} is to {duty}.", who=Seat(cursor.to_move), duty=cursor.rules.display.duty(cursor.view()))
    winners = cursor.winners()
    who, points = series(map(Seat, winners)), cursor.scores()[winners[0]]["total"]
    if len(winners) > 1:
        return plural("{who} share the win with {n} point.", "{who} share the win with {n} points.", points, who=who)
    return plural("{who} wins with {n} point.", "{who} wins with {n} points.", points, who=who)


def caption(cursor: Cursor, eyes: Viewpoint) -> str:
    """Two lines: how far the game has come, and who must do what."""
    display, names = cursor.rules.display, shown_names(cursor.match.names)
    stage = display.stage(cursor.view(eyes))
    heading = msg("{title}. {stage}, ply {ply}.", title=display.title, stage=stage, ply=cursor.ply)
    return f"{sentence(heading, names)}\n{sentence(headline(cursor), names)}"


def text_board(cursor: Cursor, eyes: Viewpoint) -> str:
    board = draw_text(cursor.rules.display.layout(cursor.view(eyes)), shown_names(cursor.match.names))
    return "\n".join([caption(cursor, eyes), "", *board])
