"""How a plug-in game shows itself: the plain board, the text and the picture all follow from its checked layout."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple
from zlib import crc32

from ..core import layout as core
from ..core.display import Button, Display, Prompt, ReferenceCard, note
from ..core.editing import Area, Editable, Editing, Number, Path, PieceKind, PieceList, coming, face_down, to_move
from ..core.layout import Part
from ..core.moves import Move, MoveTable
from ..core.options import LARGEST
from ..core.places import Place
from ..core.unknown import UNKNOWN
from ..core.viewpoints import NOTE, UNTOLD, Event, View
from ..drawing.picture.colours import ink_on
from ..text.errors import quote
from ..text.messages import Param, Seat, Text, as_written, msg, word
from . import schema
from .contract import Author, Data, Decks, Grid, Mat, Row, RulesFailed, label_of
from .filling import counted

_BACK = "#1b3559"

_DRAWS = "coming draws"
"""No key has a space, so this palette's name is no pile's."""


class ClickTarget(NamedTuple):
    """A card, a word or a cell, and the moves that a click on it stands for."""

    name: str
    place: str
    moves: list[str]


class Section(NamedTuple):
    """One of the author's rows or grids. `seat` is that of its mat, if it lies on one."""

    part: Row | Grid
    seat: int | None
    place: str
    pieces: list[ClickTarget]

    @property
    def name(self) -> str:
        """What marks call it."""
        label = " ".join(str(self.part.label).lower().replace("->", " ").split())
        return label if self.seat is None else f"{label} {self.seat}"


class Layout:
    def __init__(self, author: Author, moves: MoveTable) -> None:
        self._cards, self._moves, self._author = author.decks.cards, frozenset(moves), author
        self._numbers = {card: number for number, card in enumerate(self._cards)}

    def sections(self, view: Data) -> list[Section]:
        """Ask the author. Those on the table come first, and then each mat's."""
        try:
            layout = self._author.ask("layout", view)
        except RulesFailed:
            if (plainer := counted(self._author.decks, view)) is view:
                raise
            layout = self._author.ask("layout", plainer)  # it takes every word in a pile for a card
        self._expect(isinstance(layout, list | tuple) and not isinstance(layout, Row | Grid | Mat), "a list", layout)
        table: list[Section] = []
        mats: list[list[Section]] = [[] for _ in view["players"]]
        for part in layout:
            self._expect(isinstance(part, Row | Grid | Mat), "only tw.Row, tw.Grid and tw.Mat", part)
            if isinstance(part, Row):
                table.append(self._row(part, None, f"part-{len(table)}", playable=True))
            elif isinstance(part, Grid):
                self._expect(not any(isinstance(each.part, Grid) for each in table), "one tw.Grid at most", part)
                table.append(self._grid(part, f"part-{len(table)}"))
            else:
                seat, rows = part
                self._expect(type(seat) is int and seat in range(len(mats)), "a tw.Mat for a seat", seat)
                self._expect(isinstance(rows, list | tuple) and not isinstance(rows, Row), "a list in a tw.Mat", rows)
                for row in rows:
                    self._expect(isinstance(row, Row), "only tw.Row in a tw.Mat", row)
                    place = f"held-{seat}-{len(mats[seat])}"
                    mats[seat].append(self._row(row, seat, place, playable=seat == view["to_move"]))
        return table + [section for mat in mats for section in mat]

    def _row(self, row: Row, seat: int | None, place: str, *, playable: bool) -> Section:
        items, pieces, alike = row.items, [], Counter[str]()
        known = type(items) is int or isinstance(items, list | tuple | Mapping)
        self._expect(known, "a list, a number or a dict in a tw.Row", items)
        shown = list(map(_sign, items)) if isinstance(items, list | tuple) else []
        for index, name in enumerate(shown):
            alike[name] += 1
            own = f"{place}-{self._numbers.get(name, f'w{index}')}-{alike[name]}"
            could_be = [card for card in self._cards if card not in shown] if self._is_back(name) else [name]
            moves = [move for each in could_be for move in self._played_by(each, row.verbs if playable else ())]
            pieces.append(ClickTarget(name, own, moves))
        return Section(row, seat, place, pieces)

    def _is_back(self, name: str) -> bool:
        """In a game with no cards, the mark is a word like any other."""
        return name == UNKNOWN and bool(self._cards) and name not in self._cards

    def _grid(self, grid: Grid, place: str) -> Section:
        rows = grid.cells
        listed = isinstance(rows, list | tuple) and all(isinstance(row, list | tuple | str) for row in rows)
        widths = set(map(len, rows)) if listed else set()
        self._expect(len(widths) == 1 and 0 < max(widths) <= 26, "rows of 1 to 26 cells, all alike, in a tw.Grid", rows)
        cells = [column + number for number in _signs(grid) for column in _columns(grid)]
        return Section(
            grid, None, place, [ClickTarget(cell, cell, self._played_by(cell, grid.verbs)) for cell in cells]
        )

    def _played_by(self, name: str, verbs: Sequence[str]) -> list[str]:
        self._expect(isinstance(verbs, list | tuple | str), "a list of verbs", verbs)
        moves = (f"{verb} {name}" for verb in ([verbs] if isinstance(verbs, str) else verbs))
        return [move for move in moves if move in self._moves]

    def _expect(self, sound: bool, wanted: str, given: object) -> None:
        if not sound:
            raise self._author.failed("layout", f"must give {wanted}, not {quote(given)}")

    # For the plain board

    def board(self, view: Data) -> schema.BoardData:
        board: schema.BoardData = {"parts": [], "mats": [[] for _ in view["players"]]}
        for part, seat, place, pieces in self.sections(view):
            label = str(part.label)
            if isinstance(part, Grid):
                board["parts"].append({"kind": "grid", "label": label, "place": place, "cells": _cells(part, pieces)})
            else:
                items = list(self._items(part, pieces))
                row = schema.RowData(kind="row", label=label, place=place, pieces=items, to_play=bool(part.verbs))
                (board["parts"] if seat is None else board["mats"][seat]).append(row)
        return board

    def _items(self, row: Row, pieces: Sequence[ClickTarget]) -> Iterator[schema.Item]:
        if isinstance(row.items, Mapping):
            for key, value in row.items.items():
                yield {"kind": "counter", "label": str(key), "value": _sign(value)}
        elif isinstance(row.items, int) and row.items:
            yield {"kind": "pile", "size": row.items}
        for name, place, moves in pieces:
            if self._is_back(name):
                verbs = dict.fromkeys(move.partition(" ")[0] for move in moves)
                yield {"kind": "back", "place": place, "verbs": list(verbs)}
            else:
                yield {"kind": "card" if name in self._cards else "word", "name": name, "place": place, "moves": moves}

    # For the text board and the picture

    def parts(self, view: Data) -> list[core.Part]:
        table: list[core.Part] = []
        mats: list[list[core.Row]] = [[] for _ in view["players"]]
        for section in self.sections(view):
            if isinstance(part := section.part, Grid):
                rows = {number: [sign or "·" for sign in row] for number, row in _signs(part).items()}
                table.append(core.Grid(_columns(part), rows, section.name))
            else:
                row = core.Row(as_written(str(part.label)), self._drawn(part, section.pieces), section.name)
                (table if section.seat is None else mats[section.seat]).append(row)
        return table + [core.Mat(seat, rows) for seat, rows in enumerate(mats)]

    def _drawn(self, row: Row, pieces: Sequence[ClickTarget]) -> Sequence[core.Plain | core.Piece]:
        if isinstance(row.items, Mapping):
            return [f"{key!s} {_sign(value) or '-'}" for key, value in row.items.items()]
        if isinstance(row.items, int) and row.items:
            return [core.Pile(msg("face down"), row.items)]
        back = core.Piece(UNKNOWN, "pile", [UNKNOWN], _BACK, width=66, height=32)
        return [
            self._tile(name, place) if name in self._cards else back if self._is_back(name) else name
            for name, place, _ in pieces
        ]

    def _tile(self, name: str, place: str) -> core.Piece:
        card = self._cards[name]
        if card.text:
            return core.Piece(name, "card", [card.title], card.colour, lines=[[as_written(card.text)]], spot=place)
        return core.Piece(name, "tile", [card.title], card.colour, width=66, height=32, spot=place)


def _cells(grid: Grid, pieces: Sequence[ClickTarget]) -> list[list[schema.Cell]]:
    signs, width = (_sign(cell) for row in grid.cells for cell in row), len(grid.cells[0])
    cells = [schema.Cell(kind="cell", name=name, place=at, moves=moves, sign=next(signs)) for name, at, moves in pieces]
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _columns(grid: Grid) -> list[str]:
    return list(ascii_lowercase[: len(grid.cells[0])])


def _signs(grid: Grid) -> dict[str, list[str]]:
    """From the top, by the row's number."""
    return {str(len(grid.cells) - down): list(map(_sign, row)) for down, row in enumerate(grid.cells)}


def _sign(value: object) -> str:
    return "" if value is None else " ".join(map(_sign, value)) if isinstance(value, list) else str(value)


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
        if event.kind == NOTE:
            return note(event)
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
        asked = self._author.cited("prompt", counted(self._decks, view))
        return (asked[0], as_written(asked[1].rstrip("."))) if asked else (self.turn_rule, msg("choose a move"))


def _editing_for(decks: Decks) -> type[Editing]:
    """The position editor may change the seat to move, every pile and every whole number."""
    headed = {name: (as_written(label_of(name)), list(deck)) for name, deck in decks.by_name.items()}

    class PlainEditing(Editing):
        pieces = face_down() | {name: PieceKind(c.title, c.copies, c.text) for name, c in decks.cards.items()}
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
            yield PieceList(area, (*path, key), label, key, backs={UNKNOWN: decks.cards} if key in decks.secret else {})
        elif type(value) is int and key not in ("to_move", "format"):
            yield Number(area, (*path, key), label, -LARGEST)
