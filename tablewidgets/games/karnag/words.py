"""The pieces of Karnag in words, for prompts, refusals and the log."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, Literal

from ...text.messages import Param, Term, Text, meaning, msg, plural, series, word
from .components import PHASE_OF, SHIPPED, TRACKS, Card, Components, Half, Kind, Numbers
from .geometry import COUNCIL, Geometry

ACTIONS: Final = {
    "move": msg("Move"),
    "gem": msg("Gem"),
    "capture": msg("Capture"),
    "potion": msg("Potion"),
    "study": msg("Study"),
    "shift": msg("Shift"),
    "control": msg("Control"),
    "card": msg("Card"),
}
RULES: Final = dict(zip(ACTIONS, ("K17", "K18", "K19", "K20", "K21", "K22", "K22", "K23"), strict=True))
HEADINGS: Final = {"N": msg("north"), "E": msg("east"), "S": msg("south"), "W": msg("west")}
LEVELS: Final = {"major": msg("major"), "minor": msg("minor")}
THINGS: Final = {
    "gate": msg("gate"),
    "wall": msg("wall"),
    "swamp": msg("swamp"),
    "gem": msg("gem"),
    "menhir": msg("menhir"),
    "creature": msg("creature"),
}

_TRACKS: Final = {
    "movement": (msg("Movement"), plural("+{n} step", "+{n} steps", 1)),
    "gemcraft": (msg("Gemcraft"), msg("gems cost −{n}")),
    "hunting": (msg("Hunting"), msg("captures cost −{n}")),
    "influence": (msg("Influence"), msg("+{n} in council")),
    "mana": (msg("Mana"), plural("+{n} energy a round", "+{n} energy a round", 1)),
}
_WITH_ARTICLE: Final = {
    "the": meaning("a variant's creature", "the {name}"),
    "The": meaning("a variant's creature", "The {name}"),
    "A": meaning("a variant's creature", "A {name}"),
}
_ACTION_OF: Final = {phase: action for action, phase in PHASE_OF.items()}
_DUTIES: Final = {
    "post": msg("put a druid on a post"),
    "cubes": msg("place a cube"),
    "card": msg("play a card or not"),
    "move": msg("move druids"),
    "gem": msg("place a gem"),
    "capture": msg("capture a creature"),
    "potion": msg("brew a potion"),
    "learn": msg("take a knowledge step"),
    "council": msg("take a knowledge step"),
    "shift": msg("shift a gem"),
    "control": msg("move a creature"),
}


def duty(phase: str, picked: str | None) -> Text:
    if picked == COUNCIL:
        return msg("say where the druid from the council goes")
    return msg("say where the piece on {cell} goes", cell=picked) if picked else _DUTIES[phase]


@cache
def name(given: str) -> Text:
    """A creature's or a card's, which come from the data file."""
    return word(given.capitalize())


def creature(kind: str) -> Term:
    return Term(name(kind), icon=kind)


def beast(article: Literal["the", "The", "A"], kind: str) -> Term:
    """A creature with its article, which in other languages depends on the noun or is part of it."""
    if kind in SHIPPED.creatures:
        return Term(word(f"{article} {kind.capitalize()}"), icon=kind)
    return Term(_WITH_ARTICLE[article].given(name=kind.capitalize()), icon=kind)


def thing(article: Literal["the", "The", "a"], what: str) -> Text:
    """One of THINGS with its article."""
    return word(f"{article} {what}")


def vocabulary(c: Components) -> Iterator[str]:
    yield from (name(given).key for given in (*c.creatures, *c.cards))
    yield from (f"{article} {kind.capitalize()}" for kind in c.creatures for article in ("the", "The", "A"))
    yield from (f"{article} {what}" for what in THINGS for article in ("the", "The", "a"))
    yield from HEADINGS


def card(given: str) -> Term:
    return Term(name(given), strong=True)


def cell(given: str) -> Term:
    return Term(msg("{cell}", cell=given), strong=True)


def cells(given: Sequence[str]) -> Param:
    return series(given) if given else msg("no cell")


def action(given: str) -> Term:
    """An action, by its own name or its phase's."""
    return Term(ACTIONS[_ACTION_OF.get(given, given)], strong=True)


def half(given: Half) -> Text:
    return msg("{action} ({tile} {level})", action=action(given.action), tile=given.tile, level=LEVELS[given.level])


def does(given: Half, numbers: Numbers) -> Text:
    """What a half lets its cubes do."""
    if given.captures > 1:
        return msg("Pay energy to take up to {n} creatures with one druid.", n=given.captures)
    return {
        "move": msg("Share your steps among your druids."),
        "gem": msg("Pay energy to put a gem where two of your rays cross."),
        "capture": msg("Pay energy to take a creature that one of your druids sees."),
        "potion": msg("Send a druid to the council for energy and knowledge."),
        "study": plural("Take a knowledge step.", "Take {n} knowledge steps.", numbers.study_knowledge),
        "shift": msg("Move one of your gems up to {n} cells.", n=numbers.shift_steps),
        "control": msg("Move any creature up to {n} cells.", n=numbers.control_steps),
        "card": plural("Draw a power card.", "Draw {n} power cards.", numbers.cards_drawn),
    }[given.action]


def track(given: str) -> Term:
    return Term(_TRACKS[given][0], strong=True)


def per_level(c: Components, given: str) -> Text:
    return _TRACKS[given][1].given(n=c.per_level[TRACKS.index(given)])


def energy(n: int) -> Term:
    return Term(plural("{n} energy", "{n} energy", n), icon="energy")


def points(n: int) -> Text:
    """With a context, since French players have their own word for them."""
    return (meaning("victory", "{n} point") if n == 1 else meaning("victory", "{n} points")).given(n=n)


def steps(n: int) -> Text:
    return plural("{n} step", "{n} steps", n)


def not_a_post(geometry: Geometry, place: str) -> Text:
    if geometry.ring[place] == geometry.middle:
        return msg("A druid cannot stand on {cell}, which is a corner.", cell=place)
    return msg("A druid stands on the path, and {cell} is not on it.", cell=place)


def trait(kind: Kind) -> Param:
    """What sets a kind of creature apart."""
    _, _, toughness, pace, knowledge, cards = kind
    traits = [
        (toughness, msg("costs {n} more energy", n=toughness)),
        (pace - 1, msg("advances {steps}", steps=steps(pace))),
        (knowledge, plural("gives a knowledge step", "gives {n} knowledge steps", knowledge)),
        (cards, plural("gives a card", "gives {n} cards", cards)),
    ]
    return series([msg("scores {points}", points=points(kind.points)), *(text for has, text in traits if has)])


def effect(given: Card) -> Text:
    _, pierce, gain, extra = given
    if extra:
        return msg("First take an extra {action}.", action=ACTIONS[extra])
    if pierce is None:
        return msg("Gain {energy}.", energy=energy(gain or 0))
    return msg("Gem or Capture: rays pass walls and menhirs, and it costs {n} less.", n=pierce)
