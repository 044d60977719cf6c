"""How a plug-in game shows itself: all of it follows from its layout and its rulebook."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from zlib import crc32

from ..core import layout as plain
from ..core.display import Button, Card, Display, Prompt
from ..core.events import UNTOLD, Event
from ..core.moves import Move, MoveTable
from ..core.places import Place
from ..core.viewpoints import View
from ..drawing.picture.colours import ink_on
from ..text.messages import Param, Seat, Text, as_written, msg, word
from .author import Author
from .board import Drawing, pieces_of, rows_of
from .contract import Rules
from .decks import Data, Decks
from .editing import editing_for
from .parts import label_of

_PLAIN_CARD = "#3d566b"


class PlainDisplay(Display):
    def __init__(
        self, game: type[Rules], box: Decks, moves: MoveTable, author: Author, score_parts: Mapping[str, Text]
    ) -> None:
        self._game, self._box, self._author = game, box, author
        self._drawing = Drawing(box, moves, author)
        self.title = word((game.title or game.__name__).replace("{", "{{").replace("}", "}}"))
        self.turn_rule, self.score_parts = next(iter(game.rulebook)), score_parts
        self.editing = editing_for(box)
        standing = (self.title, score_parts, box.cards, box.piles, game.seat_counts, game.offered_options)
        self.edition = f"{crc32(ascii(standing).encode()):x}"

    def stage(self, view: View) -> Text:
        return msg("Game over") if view["to_move"] is None else msg("In play")

    def duty(self, view: View) -> Text:
        return self._task(view)[1]

    def prompt(self, view: View, moves: Sequence[Move]) -> Prompt:
        rule, duty = self._task(view)
        on_pieces = {move for part in rows_of(self.board(view)) for piece in pieces_of(part) for move in piece["moves"]}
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
        return self._box.cards[outcome].title if outcome in self._box.cards else outcome

    def places(self, view: View) -> Iterator[Place]:
        for part in rows_of(self.board(view)):
            if part["name"]:
                yield Place(part["name"], part["place"], self.turn_rule)
            for piece in pieces_of(part):
                if piece["kind"] == "card":
                    yield Place(piece["name"], piece["place"], self._box.cards[piece["name"]].rule, piece["name"])
                elif piece["kind"] == "cell":
                    yield Place(piece["name"], piece["place"], self.turn_rule)

    def reference(self) -> list[tuple[Text, Sequence[Card]]]:
        cards = self._box.cards
        return [
            (self.pile_name(name), [Card(id, cards[id].title, cards[id].text, cards[id].rule) for id in deck])
            for name, deck in self._box.decks.items()
        ]

    def layout(self, view: View) -> list[plain.Part]:
        board = self.board(view)
        parts: list[plain.Part] = [self._row(part) if part["kind"] == "row" else _grid(part) for part in board["parts"]]
        return parts + [plain.Mat(seat, list(map(self._row, rows))) for seat, rows in enumerate(board["mats"])]

    def board(self, view: View) -> Data:
        return self._drawing.board(view)

    def components(self) -> Data:
        colours = {name: card.colour or _PLAIN_CARD for name, card in self._box.cards.items()}
        return {
            "cards": [
                {
                    "id": name,
                    "title": card.title,
                    "text": card.text,
                    "colour": colours[name],
                    "ink": ink_on(colours[name]),
                }
                for name, card in self._box.cards.items()
            ]
        }

    def rulebook(self) -> str:
        return "\n".join(
            f"- **{rule}** {textwrap.indent(textwrap.dedent(text).strip(), '  ').lstrip()}"
            for rule, text in self._game.rulebook.items()
        )

    def _task(self, view: View) -> tuple[str, Text]:
        asked = self._author.cited("prompt", view)
        return (asked[0], as_written(asked[1].rstrip("."))) if asked else (self.turn_rule, msg("choose a move"))

    def _row(self, row: Data) -> plain.Row:
        return plain.Row(as_written(row["label"]), list(map(self._piece, row["pieces"])), row["name"])

    def _piece(self, piece: Data) -> plain.Plain | plain.Piece:
        if piece["kind"] == "pile":
            return plain.Pile(msg("face down"), piece["size"])
        if piece["kind"] == "counter":
            return f"{piece['label']} {piece['value'] or '-'}"
        if piece["kind"] == "word":
            return str(piece["name"])
        card = self._box.cards[piece["name"]]
        tile = plain.Piece(card.name, "tile", [card.title], card.colour or _PLAIN_CARD, spot=piece["place"])
        if card.text:
            return tile._replace(shape="card", lines=[[as_written(card.text)]])
        return tile._replace(width=66, height=32)


def _grid(grid: Data) -> plain.Grid:
    rows = {row[0]["name"][1:]: [cell["sign"] or "·" for cell in row] for row in grid["cells"]}
    return plain.Grid([cell["name"][0] for cell in grid["cells"][0]], rows, grid["name"])
