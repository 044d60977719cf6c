"""How the cards look in a picture."""

from collections.abc import Iterator, Sequence
from typing import Final

from ....core.layout import APART, Icon, Line, Look, Piece, Pile, mix
from ....core.unknown import UNKNOWN
from ....text.messages import Param, Term, msg
from .. import words as w
from ..components import ROWS, TOKENS, Components, Effect

LOOK: Final = Look(("#78d5de", "#92e2dd", "#aeebdf", "#d5efd8", "#f8e9c2"), Icon(w.icon("location"), "#08707c"))
STAR: Final = Icon("points", size=12)
TEAL: Final = "#134f60"
WHITE: Final = "#ffffff"

# A pale colour for a card's band, and a deep one for its icon.
_COLOURS = {
    "coral": ("#ffb4a0", "#c23a24"),
    "kelp": ("#b2e09c", "#22722f"),
    "pearl": ("#f3d0ee", "#9b3f8f"),
    "ink": ("#b3bdf2", "#2b3585"),
}
_DECKS = {
    "allies-1": "#0b7480",
    "allies-2": "#115273",
    "allies-3": "#1b2c6b",
    "locations-1": "#96600f",
    "locations-2": "#6b420f",
}


def amount(effect: Effect, sign: str = "") -> Line:
    """So many tokens, or a card from the deck of that level."""
    kind, n = effect
    if kind in TOKENS:
        return [f"{sign}{n}", Icon(w.icon(kind))]
    if kind == "none":
        return []
    return [sign, Icon("cards" if kind == "ally" else w.icon(kind)), Term(w.NUMERALS[n], strong=True)]


def price(c: Components, row: str) -> Piece:
    cost = c.prices[row]
    title = amount(Effect("influence", cost)) if cost else [Term(msg("Free"), strong=True)]
    return Piece(title=title, colour=WHITE, spot=f"price-{row}")


def deck(c: Components, row: str, left: int) -> Piece:
    lines: list[Line] = [[price(c, row)], [msg("{n} left", n=left)]]
    pile = Piece(None, "pile" if left else "slot", [w.NUMERALS[ROWS[row].level]], _DECKS[row], lines=lines)
    return pile._replace(width=54, height=68, spot=f"deck-{row}")


def back(row: str, words: Pile | None) -> Piece:
    return Piece(words, "pile", [w.NUMERALS[ROWS[row].level]], _DECKS[row], width=24, height=30)


def unknown(row: str) -> Piece:
    return Piece(UNKNOWN, "pile", [UNKNOWN], _DECKS.get(row, TEAL), width=92, height=68)


def card(c: Components, name: str, words: Param, where: str) -> Piece:
    """An ally or a location."""
    face, foot = c.allies.get(name) or c.locations[name], amount(c.cards[name].effect, "+")
    if ally := c.allies.get(name):
        arrow = [Icon(w.icon("arrow"), size=9, points=True)] if foot else []
        foot = [*amount(Effect(ally.cost_type, ally.cost)), *arrow, *foot]
    head: Line = [_emblem(face.colour, 18), *_crowns(c, name), APART, face.points, STAR]
    colour = _COLOURS[face.colour][0]
    return Piece(words, "card", [w.name(c, name)], colour, head=head, foot=foot, width=92, spot=f"{where}-{name}")


def lord(c: Components, name: str, words: Param) -> Piece:
    face = c.lords[name]
    lines, foot = [[w.power(face)]], [w.scores(face)]
    return Piece(words, "card", [w.name(c, name)], TEAL, lines=lines, foot=foot, width=92, spot=f"row-{name}")


def owned(c: Components, names: Sequence[str]) -> Iterator[Piece]:
    """Allies or locations in brief, with a chip for each colour: their points and crowns are all that still counts."""
    for colour, (pale, _) in _COLOURS.items():
        faces = [(name, face) for name in names if (face := c.allies.get(name) or c.locations[name]).colour == colour]
        worths = [Piece(title=[face.points, *_crowns(c, name)], spot=f"owned-{name}") for name, face in faces]
        if worths:
            title: Line = [each for worth in worths for each in ("·", worth)][1:]
            yield Piece(title=[_emblem(colour), *title], colour=mix(pale, WHITE, 0.5))


def owned_lord(c: Components, name: str, words: Param, worth: int) -> Piece:
    return Piece(words, title=[Icon(w.icon("lord")), w.named(c, name), worth, STAR], colour=TEAL, spot=f"owned-{name}")


def _emblem(colour: str, size: int = 0) -> Icon:
    return Icon(w.icon(colour), _COLOURS[colour][1], size)


def _crowns(c: Components, name: str) -> Line:
    return [Icon("crown", size=15)] * (c.allies[name].crowns if name in c.allies else 0)
