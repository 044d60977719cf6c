"""The cards of a variant, and what the game needs in order to be played with them."""

from collections.abc import Sequence
from typing import Final

from ...core.fields import Fields
from ...formats.variants.cards import CardFields, check_count, check_names
from ...text.messages import msg
from ...text.spelling import fold
from .components import (
    COURT_SIZE,
    KEY,
    MONSTER,
    RACES,
    SHIPPED,
    TRACK_SLOTS,
    Ally,
    Components,
    read_ally,
    read_location,
    read_lord,
)

_MOST_MONSTERS: Final = 30


def read_changed(settings: Fields, cards: Sequence[CardFields]) -> Components:
    allies = {card: _ally(card) for card in cards if card.kind == "ally"}
    lords = {card: read_lord(card) for card in cards if card.kind == "lord"}
    locations = {card: read_location(card) for card in cards if card.kind == "location"}
    for group in (allies, lords, locations):
        for card, face in group.items():
            card.id = face.name
    # Nobody can hold a monster, so with one for each slot an exploration never runs out of cards.
    monsters = settings.number("monsters", SHIPPED.monsters, TRACK_SLOTS, _MOST_MONSTERS)
    check_names(
        [(card, card.id) for card in cards if not card.is_muddled], [*SHIPPED.token_values, *RACES, MONSTER, KEY]
    )
    whole = settings.whole
    check_count(whole, "lord", len(lords), COURT_SIZE + 1, 100)
    check_count(whole, "location", len(locations), 1, 50)
    for race in RACES:
        check_count(whole, race, sum(ally.copies for ally in allies.values() if ally.race == race), 1, 60)
    settings.finish()
    return Components((*allies.values(),), (*lords.values(),), (*locations.values(),), monsters)


def _ally(card: CardFields) -> Ally:
    ally, name = read_ally(card), card.get("name")
    if name is not None and fold(str(name)) != ally.name and not card.is_muddled:
        card.fault(msg("It follows from the other fields, such as the effect. Leave it out."), "name")
    return ally
