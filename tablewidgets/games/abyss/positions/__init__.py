"""From a typed position to a state. docs/abyss.md lists the keys."""

from collections.abc import Mapping, Sequence
from random import Random

from ....core.box import Box, known_hands
from ....core.fields import Fields
from ....core.piles import less
from ....text.messages import msg, word
from ..cards import COURT_SIZE, MONSTER, RACES, TRACK_SLOTS
from ..components import Components
from ..engine import settle
from ..state import AbyssState, Player, Theft
from .mid_turn import check_turn, read_turn
from .names import names_of


def read_state(
    c: Components,
    options: Mapping[str, object],
    fields: Fields,
    players: Sequence[Fields],
    coming: Sequence[str],
    rng: Random,
) -> AbyssState:
    s = AbyssState(c, options, [_read_player(c, player) for player in players])
    _read_board(s, fields)
    read_turn(s, fields)
    _read_knowledge(s, fields.child("known"))
    _fill_supplies(s, fields, coming, rng)
    check_turn(s, fields)
    fields.finish()
    settle(s)
    return s


def _read_player(c: Components, fields: Fields) -> Player:
    names = names_of(c)
    player = Player(
        c,
        pearls=fields.number("pearls", 1),
        keys=fields.number("keys", 0),
        hand=tuple(sorted(fields.names("hand", names.ally))),
        affiliated=tuple(sorted(fields.names("affiliated", names.ally))),
        tokens=tuple(sorted(fields.numbers("monster_tokens", min(c.tokens), max(c.tokens)))),
        locations=fields.names("locations", names.location),
    )
    for index, given in enumerate(fields.items("lords")):
        _read_lord(player, fields.nested(given if isinstance(given, Mapping) else {"name": given}, f"lords[{index}]"))
    return player


def _read_lord(player: Player, fields: Fields) -> None:
    lord, names = None, names_of(player.components)
    if (given := fields.get("name")) is None:
        fields.fault(msg("A lord needs a name."))
    else:
        lord = fields.spell(given, names.lord, "")
    under, assassinated = fields.name("under", names.location), fields.flag("assassinated")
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


def _read_board(s: AbyssState, fields: Fields) -> None:
    c, names = s.components, names_of(s.components)
    s.court = fields.names("court", names.lord)
    s.track = fields.names("track", names.card)
    for key, cards, most in (("court", s.court, COURT_SIZE), ("track", s.track, TRACK_SLOTS)):
        if len(cards) > most:
            fields.fault(msg("There is room for {most} cards, not {n} (A5).", most=most, n=len(cards)), key)
    council = fields.child("council")
    for race in RACES:
        pile = council.names(race, names.ally)
        for stray in [ally for ally in pile if c.race[ally] != race]:
            council.fault(msg("{ally} belongs in the {race} pile.", ally=stray, race=word(c.race[stray])), race)
        s.council[race] = tuple(sorted(pile))
    s.threat = fields.number("threat", 1, 1, c.top_threat)
    s.locations = fields.names("locations", names.location)
    s.discard = tuple(sorted(fields.names("discard", names.card)))
    s.removed = tuple(sorted(fields.names("removed", names.lord_or_location)))


def _read_knowledge(s: AbyssState, fields: Fields) -> None:
    """Hidden cards are unseen unless `known` lists them."""
    c, names = s.components, names_of(s.components)
    for player, (key, known) in zip(s.players, known_hands(fields, len(s.players), names.ally_or_race), strict=True):
        player.unseen = less(player.hand, known)
        player.unseen_races = tuple(sorted(name for name in known if name in RACES))
        for name in less(known, [*player.hand, *(c.race[ally] for ally in player.unseen)]):
            fields.fault(msg("{name} is listed as known, but the hand does not hold it.", name=name), key)
    council = tuple(sorted(ally for pile in s.council.values() for ally in pile))
    known = fields.names("council", names.ally)
    s.council_unseen = less(council, known)
    for ally in less(known, council):
        fields.fault(msg("{name} is listed as known, but the council does not hold it.", name=ally), "council")
    if fields.get("theft") is not None:
        theft, last = fields.child("theft"), len(s.players) - 1
        s.theft = Theft(theft.number("victim", 0, 0, last), theft.number("thief", 0, 0, last), theft.number("value", 0))
        if s.theft.value not in s.players[s.theft.thief].tokens:
            theft.fault(msg("The thief holds no monster token worth {value}.", value=s.theft.value))


def _fill_supplies(s: AbyssState, fields: Fields, coming: Sequence[str], rng: Random) -> None:
    """Put all that is not named in its deck or supply, and deal the rows that are not given."""
    c = s.components
    placed = [*s.track, *s.discard, *s.court, *s.locations, *s.drawn, *s.removed]
    placed += [ally for ally in s.picked if ally in c.race]
    for pile in s.council.values():
        placed += pile
    held = [c.token_names[value] for player in s.players for value in player.tokens]
    for player in s.players:
        placed += [*player.hand, *player.affiliated, *player.lords, *player.locations]
    tokens = [c.token_names[value] for value in c.tokens]
    box = Box(fields, (*c.deck, *c.lords, *c.locations, *tokens), placed + held, coming)
    # A card on the track or in the discard pile can come round again, and a theft draws from a rival's tokens.
    returning = [*s.discard, *held, *(card for card in s.track if card == MONSTER)]
    # A swap may have taken a forced tile, and that game's position must still load (A67).
    if any(tile.measure == "nothing" and tile.name in s.removed for tile in c.location_cards):
        returning += [name for name in c.locations if not box.left[name]]
    box.check_coming(returning)
    if fields.get("court") is None:
        s.court = box.deal(c.lords, COURT_SIZE, rng)
    if fields.get("locations") is None:
        s.locations = box.deal(c.locations, 1, rng)
    s.deck, s.lord_deck, s.stack = box.pile(c.deck), box.pile(c.lords), box.pile(c.locations)
    s.token_supply = tuple(value for value, name in c.token_names.items() for _ in range(box.left[name]))
