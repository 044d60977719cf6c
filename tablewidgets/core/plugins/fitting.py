"""Makes the rules class that stands for a plug-in game."""

from __future__ import annotations

from collections.abc import Mapping

from ..options import Choice
from ..spelling import Names
from ..text import as_written, msg
from . import contract
from .author import Author
from .declaration import box_of, check_declaration, move_table
from .display import PlainDisplay
from .fitted import Fitted, read_score, read_start
from .parts import label_of

_fitted: dict[type, type[Fitted]] = {}


def fit(game: type[contract.Rules]) -> type[Fitted]:
    """Raises a TableError if the class cannot even be set up."""
    check_declaration(game)
    box, moves, seats = box_of(game), move_table(game), game.seat_counts[0]
    faces = {name: [str(face) for face in die] for name, die in game.dice.items()}
    options = {
        name: Choice(as_written(label_of(name)), {value: as_written(str(value)) for value in values})
        for name, values in game.offered_options.items()
    }
    author = Author(game, box, seats, {name: option.default(seats) for name, option in options.items()})
    parts = read_score(author, box.lay_open(read_start(game, box, author, seats)), 0)
    declared = {
        "id": game.id,
        "revision": game.revision,
        "seat_counts": range(seats, game.seat_counts[-1] + 1),
        "offered_options": options,
        "moves": moves,
        "outcomes": Names(msg("outcome"), [*box.cards, *(face for die in faces.values() for face in die)]),
        "display": PlainDisplay(game, box, moves, author, {part: as_written(label_of(part)) for part in parts}),
        "plugin": game,
        "box": box,
        "faces": faces,
        "_variants": {},
    }
    _fitted[game] = type(game.__name__, (Fitted,), declared)
    return _fitted[game]


def unpickle(game: type[contract.Rules], seats: int, options: Mapping[str, object]) -> Fitted:
    return (_fitted.get(game) or fit(game))(seats, options)
