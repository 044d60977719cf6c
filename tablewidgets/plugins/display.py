"""How a plug-in game shows itself: all of it follows from its layout and its rulebook."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from zlib import crc32

from ..core.display import Button, Display, Prompt, ReferenceCard
from ..core.editing import Area, Editable, Editing, Number, Path, PieceKind, PieceList, coming, to_move
from ..core.events import UNTOLD, Event
from ..core.layout import Part
from ..core.moves import Move, MoveTable
from ..core.options import LARGEST
from ..core.places import Place
from ..core.viewpoints import View
from ..drawing.picture.colours import ink_on
from ..text.messages import Param, Seat, Text, as_written, msg, word
from . import schema
from .author import Author
from .contract import Grid, label_of
from .decks import Data, Decks
from .layout import Layout

_DRAWS = "coming draws"
"""No key has a space, so this palette's name is no pile's."""


class PlainDisplay(Display):
    def __init__(self, author: Author, moves: MoveTable, score_parts: Mapping[str, Text]) -> None:
        game, decks = author.game, author.decks
        self._decks, self._author, self._layout = decks, author, Layout(author, moves)
        self.title = word((game.title or game.__name__).replace("{", "{{").replace("}", "}}"))
        self.turn_rule, self.score_parts = next(iter(game.rulebook)), score_parts
        self.editing = _editing_for(decks)
        standing = (self.title, score_parts, decks.cards, decks.piles, game.seat_counts, game.offered_options)
        self.edition = f"{crc32(ascii(standing).encode()):x}"

    def stage(self, view: View) -> Text:
        return msg("Game over") if view["to_move"] is None else msg("In play")

    def duty(self, view: View) -> Text:
        return self._task(view)[1]

    def prompt(self, view: View, moves: Sequence[Move]) -> Prompt:
        rule, duty = self._task(view)
        on_pieces = {move for each in self._layout.sections(view) for piece in each.pieces for move in piece.moves}
        buttons = [Button(move, as_written(move[:1].upper() + move[1:])) for move in moves if move not in on_pieces]
        guide = msg("Click a button.") if len(buttons) == len(moves) else msg("Click anything that is ringed.")
        return Prompt(msg("{who} is to {duty}.", who=Seat(view["to_move"]), duty=duty), guide, rule, buttons)

    def narrate(self, event: Event) -> Text:
        if event.seat is None:
            return as_written(event.details["words"])
        if event.kind == UNTOLD:
            return msg("{who} plays “{move}”.", who=Seat(event.seat), move=event.details["move"])
        return Text("{who} {words}", {"who": Seat(event.seat), **event.details})

    def pile_name(self, pile: str) -> Text:
        return as_written(label_of(pile))

    def outcome_name(self, outcome: str) -> Param:
        return self._decks.cards[outcome].title if outcome in self._decks.cards else outcome

    def places(self, view: View) -> Iterator[Place]:
        for section in self._layout.sections(view):
            if section.name:
                yield Place(section.name, section.place, self.turn_rule)
            for name, place, _ in section.pieces:
                if isinstance(section.part, Grid):
                    yield Place(name, place, self.turn_rule)
                elif name in self._decks.cards:
                    yield Place(name, place, self._decks.cards[name].rule, name)

    def reference(self) -> list[tuple[Text, Sequence[ReferenceCard]]]:
        cards = self._decks.cards
        return [
            (self.pile_name(name), [ReferenceCard(id, cards[id].title, cards[id].text, cards[id].rule) for id in deck])
            for name, deck in self._decks.by_name.items()
        ]

    def layout(self, view: View) -> list[Part]:
        return self._layout.parts(view)

    def board(self, view: View) -> schema.BoardData:
        return self._layout.board(view)

    def components(self) -> schema.Components:
        return {
            "cards": [
                {"id": name, "title": card.title, "text": card.text, "colour": card.colour, "ink": ink_on(card.colour)}
                for name, card in self._decks.cards.items()
            ]
        }

    def rulebook(self) -> str:
        return "\n".join(
            f"- **{rule}** {textwrap.indent(textwrap.dedent(text).strip(), '  ').lstrip()}"
            for rule, text in self._author.game.rulebook.items()
        )

    def _task(self, view: View) -> tuple[str, Text]:
        asked = self._author.cited("prompt", view)
        return (asked[0], as_written(asked[1].rstrip("."))) if asked else (self.turn_rule, msg("choose a move"))


def _editing_for(decks: Decks) -> type[Editing]:
    """The position editor may change the seat to move, every pile and every whole number."""
    headed = {name: (as_written(label_of(name)), list(deck)) for name, deck in decks.by_name.items()}

    class PlainEditing(Editing):
        pieces = {name: PieceKind(card.title, card.copies, card.text) for name, card in decks.cards.items()}  # noqa: RUF012
        palettes = {key: [headed[deck] for deck in held] for key, held in [*decks.piles.items(), (_DRAWS, [*headed])]}  # noqa: RUF012

        def parts(self) -> Sequence[Editable]:
            mats = [
                part
                for seat, player in enumerate(self.position["players"])
                for part in _parts(decks, "mat", ("players", seat), player)
            ]
            return [to_move(), *_parts(decks, "board", (), self.position), *[coming(_DRAWS)] * bool(headed), *mats]

    return PlainEditing


def _parts(decks: Decks, area: Area, path: Path, values: Data) -> Iterator[Editable]:
    for key, value in values.items():
        label = as_written(key.replace("_", " ") if path else label_of(key))
        if key in decks.piles:
            yield PieceList(area, (*path, key), label, key)
        elif type(value) is int and key not in ("to_move", "format"):
            yield Number(area, (*path, key), label, -LARGEST)
