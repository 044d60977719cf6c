"""Where a position puts each component, and whether the box holds that many."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random

from ....core.box import Box, known_hands
from ....core.fields import Fields
from ....core.piles import less
from ....text.messages import msg, word
from ..cards import (
    COURT_SIZE,
    DECK,
    LOCATIONS,
    LORDS,
    MONSTER,
    RACE,
    RACES,
    TOKEN_NAMES,
    TOKENS,
    TOP_THREAT,
    TRACK_SLOTS,
)
from ..engine.locations import SMOKERS
from ..state import AbyssState, Player, Theft
from . import names

_COMPONENTS = (*DECK, *LORDS, *LOCATIONS, *(TOKEN_NAMES[value] for value in TOKENS))


def read_player(fields: Fields) -> Player:
    player = Player(
        pearls=fields.number("pearls", 1),
        keys=fields.number("keys", 0),
        hand=tuple(sorted(fields.names("hand", names.ALLY))),
        affiliated=tuple(sorted(fields.names("affiliated", names.ALLY))),
        tokens=tuple(sorted(fields.numbers("monster_tokens", min(TOKENS), max(TOKENS)))),
        locations=fields.names("locations", names.LOCATION),
    )
    for index, given in enumerate(fields.items("lords")):
        _read_lord(player, fields.nested(given if isinstance(given, Mapping) else {"name": given}, f"lords[{index}]"))
    return player


def _read_lord(player: Player, fields: Fields) -> None:
    lord = None
    if (given := fields.get("name")) is None:
        fields.fault(msg("A lord needs a name."))
    else:
        lord = fields.spell(given, names.LORD, "")
    under, assassinated = fields.name("under", names.LOCATION), fields.flag("assassinated")
    if lord is None:
        return
    player.lords += (lord,)
    if under is None:
        player.active += () if assassinated else (lord,)
        return
    player.covered = {**player.covered, lord: under}
    if under not in player.locations:
        fields.fault(
            msg("The {lord} lies under {place}, which this player does not own.", lord=word(lord), place=word(under))
        )
    if assassinated:
        fields.fault(msg("The {lord} is assassinated, so it cannot lie under a location (A55).", lord=word(lord)))


def read_board(s: AbyssState, fields: Fields) -> None:
    s.court = fields.names("court", names.LORD)
    s.track = fields.names("track", names.CARD)
    for key, cards, most in (("court", s.court, COURT_SIZE), ("track", s.track, TRACK_SLOTS)):
        if len(cards) > most:
            fields.fault(msg("There is room for {most} cards, not {n} (A5).", most=most, n=len(cards)), key)
    council = fields.child("council")
    for race in RACES:
        pile = council.names(race, names.ALLY)
        for stray in [ally for ally in pile if RACE[ally] != race]:
            council.fault(msg("{ally} belongs in the {race} pile.", ally=stray, race=word(RACE[stray])), race)
        s.council[race] = tuple(sorted(pile))
    s.threat = fields.number("threat", 1, 1, TOP_THREAT)
    s.locations = fields.names("locations", names.LOCATION)
    s.discard = tuple(sorted(fields.names("discard", names.CARD)))
    s.removed = tuple(sorted(fields.names("removed", names.LORD_OR_LOCATION)))


def read_knowledge(s: AbyssState, fields: Fields) -> None:
    """Hidden cards are unseen unless `known` lists them."""
    for player, (key, known) in zip(s.players, known_hands(fields, len(s.players), names.ALLY_OR_RACE), strict=True):
        player.unseen = less(player.hand, known)
        player.unseen_races = tuple(sorted(name for name in known if name in RACES))
        for name in less(known, [*player.hand, *(RACE[ally] for ally in player.unseen)]):
            fields.fault(msg("{name} is listed as known, but the hand does not hold it.", name=name), key)
    council = tuple(sorted(ally for pile in s.council.values() for ally in pile))
    known = fields.names("council", names.ALLY)
    s.council_unseen = less(council, known)
    for ally in less(known, council):
        fields.fault(msg("{name} is listed as known, but the council does not hold it.", name=ally), "council")
    if fields.get("theft") is not None:
        theft, last = fields.child("theft"), len(s.players) - 1
        s.theft = Theft(theft.number("victim", 0, 0, last), theft.number("thief", 0, 0, last), theft.number("value", 0))
        if s.theft.value not in s.players[s.theft.thief].tokens:
            theft.fault(msg("The thief holds no monster token worth {value}.", value=s.theft.value))


def fill_supplies(s: AbyssState, fields: Fields, coming: Sequence[str], rng: Random) -> None:
    """Put all that is not named in its deck or supply, and deal the rows that are not given."""
    placed = [*s.track, *s.discard, *s.court, *s.locations, *s.drawn, *s.removed]
    placed += [ally for ally in s.picked if ally in RACE]
    for pile in s.council.values():
        placed += pile
    held = [TOKEN_NAMES[value] for player in s.players for value in player.tokens]
    for player in s.players:
        placed += [*player.hand, *player.affiliated, *player.lords, *player.locations]
    box = Box(fields, _COMPONENTS, placed + held, coming)
    # A card on the track or in the discard pile can come round again, and the Hunter draws from a rival's tokens.
    returning = [*s.discard, *held, *(card for card in s.track if card == MONSTER)]
    if SMOKERS in s.removed:  # its swap may have taken a forced tile, and that game's position must still load
        returning += [name for name in LOCATIONS if not box.left[name]]
    box.check_coming(returning)
    if fields.get("court") is None:
        s.court = box.deal(LORDS, COURT_SIZE, rng)
    if fields.get("locations") is None:
        s.locations = box.deal(LOCATIONS, 1, rng)
    s.deck, s.lord_deck, s.stack = box.pile(DECK), box.pile(LORDS), box.pile(LOCATIONS)
    s.token_supply = tuple(value for value, name in TOKEN_NAMES.items() for _ in range(box.left[name]))
