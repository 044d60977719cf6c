"""From a typed position to a state. docs/abyss-phases.md lists the keys."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from ...core.fields import Box, Fields, known_hands
from ...core.piles import less, minus, plus
from ...core.rules import CHANCE
from ...core.unknown import UNKNOWN, named_in
from ...text.messages import Text, msg
from ...text.spelling import Names
from .components import ALLY_ROWS, CROWN, LOCATION_ROWS, PASSED, ROWS, Components, sign
from .engine import settle
from .options import Limits
from .state import INTERLUDES, PHASES, PhasesState, Player
from .words import tokens

_PHASE = Names(msg("phase"), PHASES + INTERLUDES)


def read_state(
    c: Components, limits: Limits, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random
) -> PhasesState:
    s = PhasesState(c, limits, [_read_player(c, player, limits) for player in players], {})
    _check_supply(s, fields)
    known = _read_known(s, fields.child("known"))
    for player, given in zip(s.players, players, strict=True):
        player.hand = tuple(sorted(_with_levels(c, player.hand, ALLY_ROWS, given, "hand_levels")))
        player.locations = _with_levels(c, player.locations, LOCATION_ROWS, given, "location_levels")
    _read_turn(s, fields)
    _read_gaps(s, fields)
    _read_rows(s, fields, coming, rng)
    _mark_unseen(s, known)
    decks = fields.child("decks")
    for name in ROWS:
        decks.check_count(name, len(s.decks[name]))
    fields.finish()
    settled = s.copy()
    settle(settled)
    # With steps to take first, it stays as it is, and `begin` takes them.
    s.drawing = settled.drawing
    s.actor = settled.actor if replace(s, actor=settled.actor) == settled else CHANCE
    return s


def _read_player(c: Components, fields: Fields, limits: Limits) -> Player:
    player = Player(
        influence=fields.number("influence", c.first_influence, 0, limits.influence),
        gold=fields.number("gold", 0, 0, limits.gold),
        hand=tuple(sorted(fields.pieces("hand", c.names["ally"]))),
        allies=fields.names("allies", c.names["ally"]),
        locations=fields.pieces("locations", c.names["location"]),
        lords=fields.names("lords", c.names["lord"]),
    )
    if len(player.lords) > limits.lords:
        too_many = msg("The option {option} is {most}, and this player has {n} (P12).", option="max_lords")
        fields.fault(too_many.given(most=limits.lords, n=len(player.lords)), "lords")
    return player


def _signed(cards: Sequence[str], row: str) -> tuple[str, ...]:
    return tuple(sign(row) if card == UNKNOWN else card for card in cards)


def _read_known(s: PhasesState, fields: Fields) -> list[tuple[str, ...]]:
    """What `known` lists of each hand. Of a hand that is face down, that much is no guess."""
    hands = list(known_hands(fields, len(s.players), s.components.names["ally"]))
    for player, (key, known) in zip(s.players, hands, strict=True):
        for ally in less(known, player.hand):
            if UNKNOWN in player.hand:
                player.hand = plus(minus(player.hand, UNKNOWN), ally)
            else:
                fields.fault(msg("{name} is listed as known, but the hand does not hold it.", name=ally), key)
    return [known for _, known in hands]


def _with_levels(c: Components, cards: Sequence[str], rows: Sequence[str], fields: Fields, key: str) -> tuple[str, ...]:
    """Everyone sees a card's level (P5). An unknown one is of level I, unless `key` counts the cards of each."""
    counts, named = fields.numbers(key, 0, len(c.cards)), [c.row_of[card] for card in named_in(cards)]
    levels = tuple(row for row, n in zip(rows, counts, strict=False) for _ in range(n))
    unknown = list(less(levels, named))
    if len(counts) != len(rows) or not len(levels) == len(cards) == len(named) + len(unknown):
        if fields.get(key) is not None:
            fields.fault(msg("These are not the numbers of this player’s cards of each level."), key)
        return _signed(cards, rows[0])
    return tuple(sign(unknown.pop(0)) if card == UNKNOWN else card for card in cards)


def _check_supply(s: PhasesState, fields: Fields) -> None:
    for token, most in (("influence", s.components.all_influence), ("gold", s.components.all_gold)):
        if (held := sum(player.holds(token) for player in s.players)) > most:
            too_many = msg("The game has {most}, and the players hold {n} (P4).", most=tokens(token, most), n=held)
            fields.fault(too_many)


def _read_turn(s: PhasesState, fields: Fields) -> None:
    c, last = s.components, len(s.players) - 1
    s.phase = fields.name("phase", _PHASE) or PHASES[0]
    s.round = fields.number("round", 1, 1, c.last_round)
    s.starter = fields.number("starter", 0, 0, last)
    seat = fields.number("to_move", s.starter, 0, last)
    s.turn = seat if s.phase in PHASES else s.starter
    s.picks, s.due = fields.names("picks", c.names["pick"]), fields.names("due", c.names["due"])
    if s.phase in INTERLUDES:
        if s.picks or s.due:
            fields.fault(msg("It is nobody’s turn in '{phase}', so nothing is picked or due.", phase=s.phase), "phase")
        return
    for fault in _pick_faults(s):
        fields.fault(fault, "picks")
    player = s.players[s.turn]
    for card in less(s.due, (CROWN, *player.allies, *player.locations, *player.lords)):
        fields.fault(msg("{card} is not among the cards that seat {seat} has in play.", card=card, seat=s.turn), "due")


def _pick_faults(s: PhasesState) -> Iterator[Text]:
    c, player = s.components, s.players[s.turn]
    picks = s.picks[:-1] if s.picks[-1:] == (PASSED,) else s.picks
    most, held = {
        "adventure": (s.limits.takes, player.hand),
        "recruit": (c.most_recruits, player.allies),
        "exploration": (1, player.locations),
        "claim": (1, player.lords),
        "reward": (player.crowns(c), tuple(pick for line, pick in enumerate(picks) if pick in c.reward_line(line))),
    }[s.phase]
    if len(picks) > most:
        yield msg("This turn allows {most}, not {n}.", most=most, n=len(picks))
    if strays := less(picks, held):
        yield msg("Seat {seat} cannot have picked {pick} in '{phase}'.", seat=s.turn, pick=strays[0], phase=s.phase)
    elif s.phase == "adventure" and len({c.row_of[ally] for ally in picks}) < len(picks):
        yield msg("Only one ally is taken from each row (P8).")


def _read_gaps(s: PhasesState, fields: Fields) -> None:
    c, held = s.components, {card for player in s.players for card in player.cards()}
    for gap in fields.children("gaps"):
        if (card := gap.spell(gap.get("card"), c.names["card"], "card")) is None:
            gap.ignore()
            continue
        name = c.row_of[card]
        slot = gap.number("slot", 0, 0, s.limits.widths[name] - 1)
        if card not in held:
            gap.fault(msg("{card} has left its row, but no player has it.", card=card))
        elif any(slot == other or card == gone for other, gone in s.gaps[name]):
            gap.fault(msg("{card}, or slot {slot} of its row, is given twice.", card=card, slot=slot))
        else:
            s.gaps[name] = tuple(sorted((*s.gaps[name], (slot, card))))


def _read_rows(s: PhasesState, fields: Fields, coming: Sequence[str], rng: Random) -> None:
    """Take the rows that are given, deal the others, and put all that is not named in its deck."""
    c, rows = s.components, fields.child("rows")
    room = {name: width - len(s.gaps[name]) for name, width in s.limits.widths.items()}
    for name in ROWS:
        s.rows[name] = row = _signed(rows.pieces(name, c.names["card"]), name)
        for stray in [card for card in row if c.row_of[card] != name]:
            rows.fault(msg("{card} belongs in the row '{row}'.", card=stray, row=c.row_of[stray]), name)
        if len(row) > room[name]:
            rows.fault(msg("This row has room for {most}, not {n} (P3).", most=room[name], n=len(row)), name)
    placed = [card for cards in (*s.rows.values(), *map(Player.cards, s.players)) for card in cards]
    box = Box(fields, c.cards, placed, coming)
    box.check_coming()
    for name in ROWS:
        if rows.get(name) is None:
            s.rows[name] = box.deal(c.decks[name], room[name], rng, placed.count(sign(name)))
        s.decks[name], pool = box.deck_and_pool(c.decks[name], placed.count(sign(name)), sign(name))
        s.pool = plus(s.pool, *pool)


def _mark_unseen(s: PhasesState, hands: Sequence[Sequence[str]]) -> None:
    """Hand cards are unseen, unless `known` lists them or the position shows them leaving a row."""
    taken = [*s.picks, *(card for gaps in s.gaps.values() for _, card in gaps)]
    for player, known in zip(s.players, hands, strict=True):
        player.unseen = less(player.hand, (*known, *taken))
