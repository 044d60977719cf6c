"""What the position editor may change in a plug-in game: the seat to move, every pile and every whole number."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..core.editing import Area, Counter, Editing, Part, Path, Piece, Pile, coming, to_move
from ..core.options import LARGEST
from ..text.messages import as_written
from .contract import label_of
from .decks import Data, Decks

_DRAWS = "coming draws"
"""No key has a space, so this palette's name is no pile's."""


def editing_for(decks: Decks) -> type[Editing]:
    headed = {name: (as_written(label_of(name)), list(deck)) for name, deck in decks.by_name.items()}

    class PlainEditing(Editing):
        pieces = {name: Piece(card.title, card.copies, card.text) for name, card in decks.cards.items()}  # noqa: RUF012
        palettes = {key: [headed[deck] for deck in held] for key, held in [*decks.piles.items(), (_DRAWS, [*headed])]}  # noqa: RUF012

        def parts(self) -> Sequence[Part]:
            mats = [
                part
                for seat, player in enumerate(self.position["players"])
                for part in _parts(decks, "mat", ("players", seat), player)
            ]
            return [to_move(), *_parts(decks, "board", (), self.position), *[coming(_DRAWS)] * bool(headed), *mats]

    return PlainEditing


def _parts(decks: Decks, area: Area, path: Path, values: Data) -> Iterator[Part]:
    for key, value in values.items():
        label = as_written(key.replace("_", " ") if path else label_of(key))
        if key in decks.piles:
            yield Pile(area, (*path, key), label, key)
        elif type(value) is int and key not in ("to_move", "format"):
            yield Counter(area, (*path, key), label, -LARGEST)
