"""A game as Python, for a notebook that is to be sent on."""

from __future__ import annotations

from ...core.game import Game


def as_cell(game: Game) -> str:
    """The record stays readable, and no name or comment in it can end the string."""
    record = game.record().replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    return f'import tablewidgets as tw\n\ngame = tw.loads("""\\\n{record}""")\ntw.play(game)\n'
