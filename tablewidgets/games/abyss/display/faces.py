"""How the cards and tiles look in a picture."""

from typing import Final

from ....core.layout import APART, Icon, Line, Look, Piece, mix
from ....core.unknown import UNKNOWN
from ....text.messages import Param, Term, meaning, word
from .. import words as w
from ..components import MONSTER, Location, Lord
from ..power_words import power
from .reference import TIMINGS
from .schema import OwnedLord

LOOK: Final = Look(("#0e4868", "#0b3153", "#0a2542"), Icon("soldier", "#0d5c8c"))
NIGHT: Final = "#0a1c30"
GOLD: Final = "#f3e2b3"
STAR: Final = Icon("points", size=11)

# Races and guilds share their colours: a bright one for icons, and one to fill with.
_COLOURS = {
    name: pair
    for names, pair in {
        ("crab", "soldier"): ("#ff8474", "#bb3226"),
        ("jellyfish", "mage"): ("#cba2ff", "#7440c0"),
        ("seahorse", "farmer"): ("#ffd363", "#d9a520"),
        ("shellfish", "merchant"): ("#74dfa0", "#187a49"),
        ("squid", "politician"): ("#78bfff", "#1c62b5"),
        (MONSTER,): ("#b3d36f", "#55701a"),
        ("location",): ("#a9e6ea", "#0f7f88"),
    }.items()
    for name in names
}
_GREY = ("#dbe5ee", "#566676")


def bright(name: str, size: int = 0) -> Icon:
    """For a dark ground."""
    return Icon(name, _COLOURS.get(name, _GREY)[0], size)


def shade(name: str, darkness: float = 0) -> str:
    return mix(_COLOURS.get(name, _GREY)[1], NIGHT, darkness)


def back(width: int, height: int) -> Piece:
    """An unknown piece."""
    return Piece(UNKNOWN, "pile", [UNKNOWN], NIGHT, width=width, height=height)


def ally(card: str, spot: str | None, *, small: bool = False) -> Piece:
    race, _, value = card.partition("-")
    width, height, art = (33, 48, 22) if small else (44, 62, 30)
    if card == UNKNOWN:
        return back(width, height)._replace(spot=spot)
    title, lines = [int(value)] if value else [], [[bright(race, art)]]
    return Piece(card, "tile", title, shade(race, 0.45), lines=lines, width=width, height=height, spot=spot)


def court_lord(lord: Lord, words: Param) -> Piece:
    name, race = lord.name, lord.required_race
    needed = [Piece(title=[bright(race, 15)], colour=NIGHT, width=19, height=19)] if race else []
    others = [Icon("seat-0", "#ffffff", 10)] * (lord.races - len(needed))
    return Piece(
        words,
        "card",
        [Icon(lord.guild, size=14), word(name)],
        shade(lord.guild),
        bright(lord.guild)._replace(name=f"portrait-{lord.guild}", size=58),
        head=[lord.points, STAR, APART, *[Icon("key", size=20)] * lord.keys],
        lines=[[Term(TIMINGS[lord.timing], strong=True), *[power(lord)] * (lord.effect != "none")]],
        foot=[meaning("of a lord", "Cost"), lord.cost, APART, *needed, *others],
        height=150,
        spot=f"court-{name}",
    )


def owned_lord(card: Lord, lord: OwnedLord, words: Param) -> Piece:
    """Its key shows only while it is free."""
    name, free = card.name, not lord["under"] and not lord["assassinated"]
    key = Piece(title=[Icon("key", size=13)], colour=NIGHT, width=17, height=15)
    sign: Line = [key] * card.keys if free else [Icon("location" if lord["under"] else "no")]
    title: Line = [Icon(card.guild, size=13), w.named(name), card.points, *sign]
    return Piece(words, title=title, colour=shade(card.guild, 0 if free else 0.55), spot=f"lord-{name}")


def location(tile: Location, words: Param | None) -> Piece:
    name, kind = tile.name, tile.of or "location"
    return Piece(
        words,
        "strip",
        [word(name)],
        shade(kind, 0.75),
        bright(kind, 24),
        lines=[[w.formula(tile)]],
        width=200,
        height=40,
        spot=f"location-{name}",
    )


def estate(tile: Location, worth: int) -> Piece:
    title: Line = [bright(tile.of or "location"), w.named(tile.name), worth, STAR]
    return Piece(w.named(tile.name), title=title, colour=NIGHT, spot=f"estate-{tile.name}")
