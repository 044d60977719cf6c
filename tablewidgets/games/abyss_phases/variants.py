"""The cards of a variant, and what the game needs in order to be played with them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Final

from ...core.fields import Fields
from ...formats.variants.cards import CardFields, check_count, check_names
from ...text.errors import quote
from ...text.messages import msg
from .components import (
    CROWN,
    PASSED,
    ROWS,
    SHIPPED,
    TOKENS,
    Ally,
    Components,
    Location,
    Lord,
    read_ally,
    read_location,
    read_lord,
    row_of,
)
from .options import ALLIES_IN_A_ROW, MOST_SEATS

_LETTERS: Final = {"ally": "A", "location": "L", "lord": "D"}
_MOST_IN_A_DECK: Final = 60


def read_changed(settings: Fields, cards: Sequence[CardFields]) -> Components:
    allies = {card: read_ally(card) for card in cards if card.kind == "ally"}
    locations = {card: read_location(card) for card in cards if card.kind == "location"}
    lords = {card: read_lord(card) for card in cards if card.kind == "lord"}
    faces: list[tuple[CardFields, Ally | Location | Lord]] = [*allies.items(), *locations.items(), *lords.items()]
    for card in cards:
        card.id = _read_id(card)
    taken = {*SHIPPED.cards, *(card.id for card in cards)}
    for card, face in faces:
        stem = f"{_LETTERS[card.kind]}{ROWS[row_of(face)].level or ''}"
        card.id = card.id or next(free for number in count(1) if (free := f"{stem}{number:02}") not in taken)
        taken.add(card.id)
    names = [(card, name) for card, face in faces for name in (card.id, face.name)]
    check_names(names, [*TOKENS, "location", PASSED, CROWN])
    sizes = Counter(row_of(face) for _, face in faces)
    for row in ROWS:
        dealt = SHIPPED.first_hand * MOST_SEATS + ALLIES_IN_A_ROW if row == "allies-1" else 1
        check_count(settings.whole, row, sizes[row], dealt, _MOST_IN_A_DECK)
    settings.finish()
    return Components(
        {card.id: face for card, face in allies.items()},
        {card.id: face for card, face in locations.items()},
        {card.id: face for card, face in lords.items()},
    )


def _read_id(card: CardFields) -> str:
    if (given := card.get("id")) is None:
        return ""
    if not isinstance(given, str) or not re.fullmatch(r"[A-Za-z][0-9]{1,4}", given.strip()):
        card.fault(msg("An id is a letter and up to 4 digits, unlike {given}.", given=quote(given)), "id")
        return ""
    return given.strip().upper()
