"""From a typed position to a state. docs/abyss.md lists the keys."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random

from ...core.fields import Box, Fields, known_hands, too_many_unknown
from ...core.piles import less, minus, plus
from ...core.unknown import UNKNOWN, is_unknown, named_in, signs_in
from ...text.messages import Text, msg, word
from ...text.spelling import Names
from .components import (
    COURT_SIZE,
    KEY,
    KEYS_NEEDED,
    LORDS_TO_END,
    MONSTER,
    MOST_DRAWN,
    MOST_SEATS,
    PHASE_EFFECTS,
    RACES,
    TRACK_SLOTS,
    Components,
)
from .engine import DECISIONS, PHASES, settle
from .engine.exploring import ally_price
from .payments import can_finish, is_complete, terms_for
from .state import AbyssState, Player, Task, Theft
from .unknown.paying import cards_that_pay
from .unknown.pool import DECKS, ally_signs, places, pool_of, race_of, read, tag, write

_SUBJECTS = {
    **dict.fromkeys(("payment", "affiliate"), msg("a lord at court")),
    **dict.fromkeys(("assassin", "theft"), msg("a rival’s seat, as text")),
    "keep": msg("one of the player’s active ambassadors, or nothing"),
    "cover": msg("one of the player’s locations"),
}
_OUT_OF_TURN = ("offer", "jailer", "commander")
_EXPLORING = ("reveal", "offer", "explore")
_PICKING = ("payment", "affiliate", "commander", "cover", "summon", "exchange")
# These take the turn onwards, so nothing can wait beneath them.
_STEPS = ("first-turn", "action", "powers", "location", "limit-check", "end-check")
_LAST = (*_STEPS, *_EXPLORING, "payment", "affiliate", "over")
# These look at the board when their moment comes, so they are safe beneath any other task.
_WAITING = (
    *_STEPS,
    "first-location",
    "new-lord",
    "token",
    "court-check",
    "jailer",
    "commander",
    "assassin",
    "tile",
    "keep",
    "smokers",
)


class PositionNames:
    def __init__(self, c: Components) -> None:
        self.ally = Names(msg("ally"), c.allies)
        self.card = Names(msg("exploration card"), (*c.allies, MONSTER))
        self.ally_or_race = Names(msg("ally or race"), (*c.allies, *RACES))
        self.lord = Names(msg("lord"), c.lords)
        self.location = Names(msg("location"), c.locations)
        self.lord_or_location = Names(msg("lord or location"), (*c.lords, *c.locations))
        self.outcome = Names(msg("card or token"), (*c.allies, MONSTER, *c.lords, *c.locations, *c.token_values))
        self.about = Names(msg("subject"), (*c.lords, *c.locations, *map(str, range(MOST_SEATS))))
        self.pick = Names(msg("pick"), (*c.allies, *c.lords, *c.locations, KEY))
        self.turn_power = Names(msg("turn power"), (name for name in c.lords if name in c.with_turn_power))
        impossible = [phase for phase, effect in PHASE_EFFECTS.items() if not c.by_effect[effect]]
        self.phase = Names(msg("phase"), (phase for phase in PHASES if phase not in impossible))


names_of = lru_cache(16)(PositionNames)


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
    known = fields.child("known")
    _read_knowledge(s, known)
    _fill_supplies(s, fields, coming, rng)
    _read_deck(s, fields, known)
    check_turn(s, fields)
    _check_counts(s, fields)
    fields.finish()
    settle(s)
    return s


def _read_player(c: Components, fields: Fields) -> Player:
    names = names_of(c)
    player = Player(
        c,
        pearls=fields.number("pearls", 1),
        keys=fields.number("keys", 0),
        hand=tuple(sorted(fields.pieces("hand", names.ally))),
        affiliated=tuple(sorted(fields.names("affiliated", names.ally))),
        tokens=tuple(sorted(fields.values("monster_tokens", min(c.tokens), max(c.tokens)))),
        locations=fields.pieces("locations", names.location),
    )
    for index, given in enumerate(fields.items_or_count("lords")):
        _read_lord(player, fields.nested(given if isinstance(given, Mapping) else {"name": given}, f"lords[{index}]"))
    return player


def _read_lord(player: Player, fields: Fields) -> None:
    lord, names = None, names_of(player.components)
    if (given := fields.get("name")) is None:
        fields.fault(msg("A lord needs a name."))
    else:
        lord = UNKNOWN if is_unknown(given) else fields.spell(given, names.lord, "")
    under, assassinated = fields.piece("under", names.location), fields.flag("assassinated")
    if lord is None:
        return
    player.lords += (lord,)
    if lord == UNKNOWN:
        if under or assassinated:
            fields.fault(msg("A lord that is beneath a location or assassinated needs a name."))
        return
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
    s.court = fields.pieces("court", names.lord)
    s.track = fields.pieces("track", names.card)
    for key, cards, most in (("court", s.court, COURT_SIZE), ("track", s.track, TRACK_SLOTS)):
        if len(cards) > most:
            fields.fault(msg("There is room for {most} cards, not {n} (A5).", most=most, n=len(cards)), key)
    council = fields.child("council")
    for race in RACES:
        pile = [tag(race) if ally == UNKNOWN else ally for ally in council.pieces(race, names.ally)]
        for stray in [ally for ally in pile if race_of(ally) != race]:
            council.fault(msg("{ally} belongs in the {race} pile.", ally=stray, race=word(c.race[stray])), race)
        s.council[race] = tuple(sorted(pile))
    s.threat = fields.number("threat", 1, 1, c.top_threat)
    s.strays = (UNKNOWN,) * fields.number("strays", 0, 0, len(c.deck))
    s.locations = fields.pieces("locations", names.location)
    s.discard = tuple(sorted(fields.pieces("discard", names.card)))
    s.removed = tuple(sorted(fields.pieces("removed", names.lord_or_location)))


def _read_knowledge(s: AbyssState, fields: Fields) -> None:
    """Hidden cards are unseen unless `known` lists them. What it lists of a place that is face down is no guess."""
    c, names = s.components, names_of(s.components)
    for player, (key, known) in zip(s.players, known_hands(fields, len(s.players), names.ally_or_race), strict=True):
        player.unseen = less(named_in(player.hand), known)
        further = less(known, [*player.hand, *(c.race[ally] for ally in player.unseen)])
        player.unseen_races = tuple(sorted(name for name in less(known, further) if name in RACES))
        for name in further:
            if UNKNOWN in player.hand:
                player.hand = plus(minus(player.hand, UNKNOWN), tag(name) if name in RACES else name)
            else:
                fields.fault(msg("{name} is listed as known, but the hand does not hold it.", name=name), key)
    council = tuple(sorted(ally for pile in s.council.values() for ally in named_in(pile)))
    known = fields.names("council", names.ally)
    s.council_unseen = less(council, known)
    for ally in less(known, council):
        if tag(race := c.race[ally]) in s.council[race]:
            s.council[race] = plus(minus(s.council[race], tag(race)), ally)
        else:
            fields.fault(msg("{name} is listed as known, but the council does not hold it.", name=ally), "council")
    if fields.get("theft") is not None:
        theft, last = fields.child("theft"), len(s.players) - 1
        s.theft = Theft(theft.number("victim", 0, 0, last), theft.number("thief", 0, 0, last), theft.number("value", 0))
        thief, value = s.players[s.theft.thief], s.theft.value
        if value not in thief.tokens and 0 in thief.tokens and value in c.token_names:
            thief.tokens = plus(minus(thief.tokens, 0), value)
        elif not value or value not in thief.tokens:
            theft.fault(msg("The thief holds no monster token worth {value}.", value=s.theft.value))


def _fill_supplies(s: AbyssState, fields: Fields, coming: Sequence[str], rng: Random) -> None:
    """Put all that is not named in its deck or supply, and deal the rows that are not given."""
    c = s.components
    placed = [*s.track, *s.discard, *s.court, *s.locations, *s.drawn, *s.removed]
    placed += [ally for ally in s.picked if ally in c.race]
    for pile in s.council.values():
        placed += pile
    held = [c.token_names[value] for player in s.players for value in player.tokens if value]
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
    unknown = Counter[str]()
    for place in places(s):
        unknown["card" if place.kind == "ally" else place.kind] += signs_in(read(s, place))
    if fields.get("court") is None:
        s.court = box.deal(c.lords, COURT_SIZE, rng, unknown["lord"])
    if fields.get("locations") is None:
        s.locations = box.deal(c.locations, 1, rng, unknown["location"])
    whole_decks: list[Iterable[str]] = [c.deck, c.lords, c.locations, tokens]
    for place, kinds in zip(DECKS, whole_decks, strict=True):
        deck, pool = box.deck_and_pool(kinds, unknown[place.kind])
        write(s, place, deck)
        s.pool = plus(s.pool, *pool)


def _read_deck(s: AbyssState, fields: Fields, known: Fields) -> None:
    """Take the cards that are known to be in the deck out of the pool, and see that enough allies stay in it."""
    listed = known.names("deck", names_of(s.components).card)
    s.deck_seen = bool(pool_of(s, "card")) or sorted(listed) == [*s.deck]
    for card in listed:
        if UNKNOWN in s.deck and card in s.pool:
            s.deck, s.pool = plus(minus(s.deck, UNKNOWN), card), minus(s.pool, card)
        elif pool_of(s, "card") or card not in s.deck:
            known.fault(msg("{name} is listed as known, but the deck does not hold it.", name=card), "deck")
    needed, left = ally_signs(s), Counter(map(race_of, pool_of(s, "ally")))
    if not s.pool or needed.total() + signs_in(s.discard) > len(pool_of(s, "card")):
        return  # the box has said so
    for unknown, most in [*((needed[race], left[race]) for race in RACES), (needed.total(), left.total())]:
        if unknown > most:
            fields.fault(too_many_unknown(unknown, most))
            return


def _check_counts(s: AbyssState, fields: Fields) -> None:
    """The keys that only a view has."""
    for place in DECKS:
        fields.check_count(place.field, len(read(s, place)))
    for tile in named_in(fields.pieces("stack", names_of(s.components).location)):
        if tile not in s.stack and not (UNKNOWN in s.stack and tile in s.pool):
            fields.fault(msg("{name} is listed as known, but the deck does not hold it.", name=tile), "stack")


def read_turn(s: AbyssState, fields: Fields) -> None:
    turn, last, names = fields.child("turn"), len(s.players) - 1, names_of(s.components)
    phase = fields.name("phase", names.phase) or ("explore" if s.track else "action")
    s.turn = turn.number("seat", -1, 0, last)
    seat = fields.number("to_move", max(s.turn, 0), 0, last)
    if s.turn < 0:
        s.turn = (seat - 1) % len(s.players) if phase == "offer" else seat
    tasks = [Task(phase, seat, turn.piece("about", names.about) or "")]
    for then in turn.children("then"):
        later = then.spell(then.get("phase"), names.phase, "phase")
        whose, about = then.number("seat", s.turn, 0, last), then.piece("about", names.about)
        if later:
            tasks.append(Task(later, whose, about or ""))
    s.pending = tasks[::-1]
    s.picked = tuple(sorted(turn.pieces("picked", names.pick)))
    s.drawn = turn.pieces("drawn", names.location)
    s.bought = tuple(sorted(set(turn.numbers("bought", 0, last))))
    s.used = tuple(sorted(set(turn.names("used", names.turn_power))))
    s.extra_turn = turn.flag("extra")
    if s.extra_turn and not s.components.by_effect["extra_turn"]:
        turn.fault(msg("No card in this game has that power."), "extra")
    s.turn_number = fields.number("turn_number", 1, 1)
    s.idle_turns = fields.number("idle_turns", 0)
    s.closer = None if fields.get("closer") is None else fields.number("closer", 0, 0, last)
    if s.closer is None and phase != "over":
        s.closer = _evident_closer(s, fields.version)


def _evident_closer(s: AbyssState, version: int) -> int | None:
    """A seat with seven lords has set off the end, unless its own turn is still going on (A70)."""
    # Of several, the others have since had their last turns.
    first = next((seat for seat in s.rivals(s.turn) if len(s.players[seat].lords) >= LORDS_TO_END), None)
    # In format 1 the seat whose turn it is closes the game, and stored moves may rely on the turns that gives.
    return s.turn if first is not None and version == 1 else first


def check_turn(s: AbyssState, fields: Fields) -> None:
    """Report whatever would keep the turn from going on by the rules."""
    for fault in (*_stack_faults(s), *_track_faults(s), *_tile_faults(s), *_pick_faults(s)):
        fields.fault(fault, "phase")


def _stack_faults(s: AbyssState) -> Iterator[Text]:
    for depth, task in enumerate(s.pending):
        if (depth < len(s.pending) - 1 and task.phase not in _WAITING) or (depth > 0 and task.phase in _LAST):
            yield msg("'{phase}' cannot stand at that place in the turn.", phase=task.phase)
        if task.seat != s.turn and task.phase not in _OUT_OF_TURN:
            yield msg("'{phase}' belongs to the seat whose turn it is, {turn}.", phase=task.phase, turn=s.turn)
        if task.about not in _subjects(s, task):
            yield _wrong_subject(task.phase)


def _wrong_subject(phase: str) -> Text:
    if phase not in _SUBJECTS:
        return msg("'{phase}' takes no 'about'.", phase=phase)
    return msg("'{phase}' needs 'about' in 'turn' to name {subject}.", phase=phase, subject=_SUBJECTS[phase])


def _subjects(s: AbyssState, task: Task) -> tuple[str, ...]:
    player = s.players[task.seat]
    if task.phase in ("payment", "affiliate"):
        return named_in(s.court)
    if task.phase in ("assassin", "theft"):
        return tuple(map(str, s.rivals(task.seat)))
    if task.phase == "keep":
        return ("", *(lord.name for lord in player.having("draw_locations")))
    return player.locations if task.phase == "cover" else ("",)


def _track_faults(s: AbyssState) -> Iterator[Text]:
    task = s.pending[-1]
    if task.phase not in _EXPLORING:
        if s.track or s.bought:
            yield msg("Cards lie on the track, and rivals buy, only during an exploration.")
    elif s.turn in s.bought:
        yield msg("The explorer cannot be among those who have bought (A17).")
    elif task.phase == "reveal":
        if len(s.track) >= TRACK_SLOTS or not s.deck:
            yield msg("A card can be revealed only from a deck with cards, into an empty slot.")
    elif not s.track:
        yield msg("'{phase}' needs a card on the track.", phase=task.phase)
    elif task.phase == "offer" and (s.track[-1] == MONSTER or task.seat in (s.turn, *s.bought)):
        yield msg("Only an ally is offered, and only to a rival who has not bought (A13, A19).")
    elif task.phase == "offer" and s.players[task.seat].pearls < ally_price(s):
        yield msg("A rival who cannot pay the price, {price}, is not asked (A19).", price=ally_price(s))


def _tile_faults(s: AbyssState) -> Iterator[Text]:
    phases = [task.phase for task in s.pending]
    if s.drawn or "tile" in phases or "keep" in phases:
        drawing = phases[phases.index("keep") + 1 :] if "keep" in phases else ["none"]
        if set(drawing) - {"tile"} or phases.count("tile") != len(drawing) or len(s.drawn) + len(drawing) > MOST_DRAWN:
            yield msg("Up to {most} locations are drawn, and then one is kept (A40).", most=MOST_DRAWN)
    spending = any(task.phase == "cover" or (task.phase == "keep" and not task.about) for task in s.pending)
    if spending and (keys := s.players[s.turn].key_count()) < KEYS_NEEDED:
        yield msg("A location takes {needed} keys, and the player has {keys} (A41).", needed=KEYS_NEEDED, keys=keys)


def _pick_faults(s: AbyssState) -> Iterator[Text]:
    task = s.pending[-1]
    if task.phase not in _PICKING:
        if s.picked:
            yield msg("Nothing is picked in '{phase}'.", phase=task.phase)
    elif task.about in _subjects(s, task) and not _picks_can_be_finished(s, task):
        yield msg("'{phase}' cannot be finished from what is held and picked.", phase=task.phase)


def _picks_can_be_finished(s: AbyssState, task: Task) -> bool:
    player, picked, asked = s.players[task.seat], s.picked, DECISIONS[task.phase].waits
    if task.phase == "summon":
        return len(picked) == 1 and picked[0] in named_in(player.free_lords()) and asked(s, task)
    if task.phase == "exchange":
        return len(picked) == 1 and picked[0] in named_in(player.locations) and asked(s, task)
    if task.phase == "cover":
        keys = [*player.keyed_lords(), *[KEY] * min(player.keys, KEYS_NEEDED) * (s.options["keys"] == "published")]
        held = all(picked.count(key) <= keys.count(key) for key in picked)
        return not picked or (held and len(picked) < KEYS_NEEDED and asked(s, task))
    if any(ally not in s.components.race and (ally, task.phase) != (UNKNOWN, "commander") for ally in picked):
        return False
    if task.phase == "commander":
        return not picked or asked(s, task)
    if task.phase == "affiliate":
        return is_complete(s.components, terms_for(s.players, task.seat, task.about), picked, player.pearls)
    if s.pool or signs_in(player.hand):
        return cards_that_pay(s, task.seat, task.about) is not None
    return can_finish(s.players, task.seat, task.about, picked)
