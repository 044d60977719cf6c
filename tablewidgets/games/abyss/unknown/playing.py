"""Moves. Each first names the piece that it shows, and then goes by the usual rules."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.moves import Move
from ....core.piles import less, minus, plus
from ....core.rules import NOBODY
from ....core.unknown import UNKNOWN, cannot_be, is_sign, named_in, signs_in
from ....core.viewpoints import ALL, NOTE
from ..components import MONSTER
from ..engine import DECISIONS, settle
from ..engine.exploring import ally_price
from ..engine.powers import turn_power_moves
from ..engine.turn import affiliate_hand, tell_result
from ..payments import is_complete, terms_for
from ..state import AbyssState, Task
from . import pool, trails, ways
from .naming import can_be, could_be, name, races_in, tidy
from .paying import cards_that_pay
from .places import Place
from .pool import DECK, STACK, STRAYS, race_of, tag

_HAND_VERBS = ("pay", "sell", "discard")


def place_of(s: AbyssState, verb: str) -> Place | None:
    """Where the piece lies that such a move names."""
    task = s.pending[-1]
    match verb:
        case "pay" | "sell" | "discard":
            return Place("hand", task.seat)
        case "recruit" | "bribe" | "summon" | "replace":
            return Place("court")
        case "claim":
            return Place("drawn" if task.phase == "keep" else "locations")
        case "swap":
            return STACK
        case "trade":
            return Place("locations", task.seat)
        case "dismiss":
            return Place("lords", task.seat)
        case "assassinate" if task.phase == "assassin":
            return Place("lords", int(task.about))
    return None


def may_be_a_monster(s: AbyssState) -> bool:
    """Whether the newest card is unknown, and no rival has yet shown it to be an ally by passing."""
    task = s.pending[-1]
    if s.track[-1:] != (UNKNOWN,) or task.phase not in ("offer", "explore") or MONSTER not in s.pool:
        return False
    asked = (seat for seat in s.rivals(s.turn) if seat not in s.bought and s.players[seat].pearls >= ally_price(s))
    if next(asked, s.turn) != task.seat:
        return False
    newest = trails.end_of(trails.newest(s))
    return "card" not in s.trails or ways.can_hold(trails.as_known(s, "card", ALL, doubtful=True), newest, MONSTER)


def legal(s: AbyssState, *, recruiting: bool = True) -> list[Move]:
    if s.actor < 0:
        return []
    task, table = s.pending[-1], s.components.moves
    if task.phase == "payment":
        return _payments(s, task)
    moves: list[Move] = []
    for move in _as_they_lie(s, task, races_in(s, STRAYS)):
        if move._id >= 0:
            moves.append(move)
        elif place := place_of(s, move.verb):
            moves += [table.read(f"{move.verb} {piece}") for piece in could_be(s, place)]
    if task.phase == "action" and recruiting:
        lords = [*named_in(s.court), *could_be(s, Place("court"))]
        moves += [table.recruit[lord] for lord in lords if cards_that_pay(s, task.seat, lord) is not None]
    if task.phase == "explore" and may_be_a_monster(s):
        moves += DECISIONS["explore"].moves(replace(s, track=(*s.track[:-1], MONSTER)), task)
    return list(dict.fromkeys(moves))


def _as_they_lie(s: AbyssState, task: Task, astray: Sequence[str] = ()) -> list[Move]:
    """The usual moves but for recruiting, with "verb ?" for each sign. A stray may lie in these piles."""
    twin = s.copy()
    for race in astray:
        twin.council[race] += (tag(race),)
    if task.phase != "action":
        return DECISIONS[task.phase].moves(twin, task)
    powers, twin.players[task.seat].hand = turn_power_moves(twin, task.seat), ()
    return DECISIONS["action"].moves(twin, task) + powers


def _payments(s: AbyssState, task: Task) -> list[Move]:
    table, allies = s.components.moves, {*named_in(s.players[task.seat].hand), *could_be(s, Place("hand", task.seat))}
    return [move for move in (*(table.pay[ally] for ally in sorted(allies)), table.confirm) if _pays(s, task, move)]


def _pays(s: AbyssState, task: Task, move: Move) -> bool:
    if move.verb != "pay":
        terms, pearls = terms_for(s.players, task.seat, task.about), s.players[task.seat].pearls
        return move.verb == "confirm" and is_complete(s.components, terms, s.picked, pearls)
    twin, ally = s.copy(), move.args[0]
    show(twin, move)
    if ally not in twin.players[task.seat].hand:
        return False
    with trails.following(twin):
        twin.players[task.seat].give_up(ally)
    twin.picked = plus(twin.picked, ally)
    return cards_that_pay(twin, task.seat, task.about) is not None


def allows(s: AbyssState, move: Move) -> bool:
    task = s.pending[-1]
    if s.actor < 0 or move._id < 0:
        return move in unseen_moves(s)
    if task.phase == "payment":
        return _pays(s, task, move)
    if move.verb == "recruit" and task.phase == "action":
        lord = move.args[0]
        return lord in (*s.court, *could_be(s, Place("court"))) and cards_that_pay(s, task.seat, lord) is not None
    return move in _as_they_lie(s, task) or move in legal(s, recruiting=False)


def unseen_moves(s: AbyssState) -> list[Move]:
    """Those of which nothing further depends on the piece."""
    task = s.pending[-1]
    if s.actor < 0 or task.phase == "payment":
        return []
    moves = _as_they_lie(s, task)
    verbs = [move.verb for move in moves if move.verb in ("sell", "discard")]
    verbs += [move.verb for move in moves if move._id < 0 and move.verb in ("replace", "dismiss", "claim")]
    return [*map(s.components.moves.unseen, dict.fromkeys(verbs))]


def show(s: AbyssState, move: Move) -> None:
    """Name the piece that the move needs, if a sign can be it."""
    target = move.args[0] if move.args else ""
    if place := place_of(s, move.verb):
        if target not in pool.read(s, place) and can_be(s, place, target):
            name(s, place, target)
    elif move.verb == "fight" and s.pending[-1].phase == "explore" and may_be_a_monster(s):
        trails.show(s, trails.newest(s), [MONSTER])
        s.track, s.pool = (*s.track[:-1], MONSTER), minus(s.pool, MONSTER)
    elif move.verb in ("council", "clear") and not s.council[target] and target in races_in(s, STRAYS):
        trails.pass_on(s, STRAYS, Place("council", race=target), [tag(target)])
        s.strays, s.council[target] = s.strays[1:], (tag(target),)


def apply(s: AbyssState, move: Move) -> None:
    if move._id >= 0:
        show(s, move)
        if move.verb in _HAND_VERBS:
            _hide_which_card_goes(s, move.args[0])
    elif move.verb in _HAND_VERBS:
        _lose_track_of_the_hand(s, s.actor)
    if move.verb == "clear" and signs_in(s.council[move.args[0]]):
        trails.begin(s, "card")  # a sign loses its race in the discard pile
    task = s.pending.pop()
    with trails.following(s, move.verb):
        DECISIONS[task.phase].play(s, task, move)
    carry_on(s)


def carry_on(s: AbyssState) -> None:
    with trails.following(s):
        settle(s)
    tidy(s)


def _hide_which_card_goes(s: AbyssState, card: str) -> None:
    """Rivals cannot tell an unseen card from a sign of its race, so they no longer know that such a sign is held."""
    player, race = s.players[s.actor], race_of(card)
    if player.has_only_unseen(card) and race not in player.unseen_races and tag(race) in player.hand:
        trails.begin(s, "card")
        pool.forget(s, Place("hand", s.actor), [tag(race)])


def _lose_track_of_the_hand(s: AbyssState, seat: int) -> None:
    """Any card may be the one that is about to go, so one of each kind becomes "?"."""
    player, hand = s.players[seat], Place("hand", seat)
    if s.has_unseen() and not s.deck_seen:
        pool.forget(s, DECK, s.deck)  # a view lists the deck's named cards, which would tell of the unseen ones
    s.deck_seen = True
    trails.turn_down(s, hand, [*dict.fromkeys(less(named_in(player.hand), player.unseen))])
    kinds = [*dict.fromkeys(player.hand)]
    player.unseen = less(player.unseen, [card for card in kinds if player.has_only_unseen(card)])
    player.unseen_races = ()
    pool.forget(s, hand, kinds)


def may_mend(old: str, new: str, move: Move, outcomes: Sequence[str]) -> bool:
    if not is_sign(new):
        return True
    if move.verb in ("explore", "buy", "continue") and named_in(outcomes):
        return race_of(outcomes[0]) in (race_of(old), race_of(new))
    if move.verb in _HAND_VERBS and move._id >= 0:
        return race_of(new) == race_of(move.args[0])
    return move.verb not in ("fight", "buy", "take", "continue")


def name_piece(s: AbyssState, where: str, piece: str) -> None:
    place = next((each for each in pool.places(s) if str(each) == where), None)
    if place and place.field == "lords" and piece in pool.read(s, place):
        return  # another reading of its draw has put it there
    if place is None or not can_be(s, place, piece):
        raise cannot_be(where, piece)
    name(s, place, piece)
    trails.note_names(s, place)
    tidy(s)
    task = s.pending[-1]
    if task.phase == "payment" and cards_that_pay(s, task.seat, task.about) is None:
        raise cannot_be(where, piece)
    if s.actor == NOBODY:
        # The result is told anew, in place of the old line.
        if s.events and s.events[-1].kind in (NOTE, "result"):
            s.events.pop()
        if place.field == "hand" and place.seat is not None:
            with trails.following(s):
                affiliate_hand(s, place.seat)
        tell_result(s)
