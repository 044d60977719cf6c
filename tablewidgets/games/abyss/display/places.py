"""What can be pointed at on the table. docs/abyss.md lists the names, and none may ever go."""

from collections.abc import Iterator

from ....core.places import Place
from ....core.unknown import UNKNOWN
from ....core.viewpoints import View
from ..components import COURT_SIZE, MONSTER, RACES, TRACK_SLOTS, Components
from .reference import rule_of
from .schema import OwnedLord

NOTABLE = {
    **dict.fromkeys(("recruit", "bribe", "summon", "scheme"), ("lord-{lord}", "score-{seat}")),
    "claim": ("estate-{location}", "score-{seat}"),
    "assassinate": ("lord-{lord}", "score-{victim}"),
    "council": ("council-{race}",),
    "fight": ("threat",),
    **dict.fromkeys(("buy", "take"), ("hand-{seat}",)),
    "reveal": ("track-{slot}",),
}


def places(c: Components, view: View) -> Iterator[Place]:
    mats = (place for seat in range(len(view["players"])) for place in _mat(c, view, seat))
    for place in (*_shelf(c, view), *_court(c, view), *_foot(c, view), *mats):
        if place.card != UNKNOWN:
            yield place
        elif UNKNOWN not in place.name:
            yield place._replace(card=None)


def _shelf(c: Components, view: View) -> Iterator[Place]:
    yield Place("track", "track", "A11")
    yield Place("deck", "deck", "A11")
    yield Place("discard", "discard", "A16")
    for slot in range(1, TRACK_SLOTS + 1):
        card = view["track"][slot - 1] if slot <= len(view["track"]) else None
        rule = "A14" if slot == TRACK_SLOTS else "A11" if card is None else "A13" if card == MONSTER else "A12"
        yield Place(f"slot {slot}", f"track-{slot}", rule, card)
    yield Place("council", "council", "A24")
    for race in RACES:
        yield Place(f"council {race}", f"council-{race}", "A24")
    yield Place("threat", "threat", "A21")
    for level in c.rewards:
        yield Place(f"threat {level}", f"threat-{level}", "A22")


def _court(c: Components, view: View) -> Iterator[Place]:
    yield Place("court", "court", "A25")
    yield Place("lord deck", "lord-deck", "A32")
    for name in view["court"]:
        yield _card(c, name, f"court-{name}")
    if len(view["court"]) < COURT_SIZE:
        yield Place("empty seat", "vacancy", "A10")


def _foot(c: Components, view: View) -> Iterator[Place]:
    """A payment takes the place of the stack."""
    paying, drawn = view["phase"] in ("payment", "affiliate"), view["turn"]["drawn"]
    searched = [] if isinstance(view["stack"], int) else view["stack"]
    if paying:
        yield Place("payment", "payment", "A25")
        yield Place("races", "races", "A26")
        yield Place("value", "value", "A28")
        yield Place("affiliation", "affiliation", "A30")
    else:
        yield Place("stack", "stack", "A40")
    if view["locations"] or not paying:
        yield Place("locations", "locations", "A38")
    if drawn:
        yield Place("drawn", "drawn", "A40")
    for name in (*view["locations"], *drawn, *searched):
        yield _card(c, name, f"location-{name}")


def _mat(c: Components, view: View, seat: int) -> Iterator[Place]:
    player = view["players"][seat]
    parts = {"score": "A74", "pearls": "A4", "keys": "A35", "tokens": "A23", "hand": "A79", "lords": "A44"}
    if player["affiliated"]:
        parts["affiliated"] = "A30"
    for part, rule in parts.items():
        yield Place(f"{part} {seat}", f"{part}-{seat}", rule)
    if isinstance(player["hand"], list):
        picked = [pick for pick in view["turn"]["picked"] if pick in c.race and seat == view["to_move"]]
        hand = [*player["hand"], *picked]
        for index, ally in enumerate(hand):
            yield Place(f"{ally} {seat}", f"card-{seat}-{ally}-{hand[:index].count(ally)}", rule_of(c, ally), ally)
    for name in player["locations"]:
        yield _card(c, name, f"estate-{name}")
    yield from (_owned_lord(c, lord) for lord in player["lords"])


def _owned_lord(c: Components, lord: OwnedLord) -> Place:
    place = _card(c, lord["name"], f"lord-{lord['name']}")
    return place._replace(rule="A37" if lord["under"] else "A55" if lord["assassinated"] else place.rule)


def _card(c: Components, name: str, spot: str) -> Place:
    return Place(name, spot, rule_of(c, name), name)
