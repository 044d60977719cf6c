"""Whose turn a position stands in, and how far that turn has come."""

from collections.abc import Iterator

from ....core.fields import Fields
from ....text.messages import Text, msg
from ..cards import KEY, KEYS_NEEDED, LORDS_TO_END, MONSTER, MOST_DRAWN, TRACK_SLOTS
from ..engine import DECISIONS
from ..engine.exploring import ally_price
from ..payments import can_finish, is_complete, terms_for
from ..state import AbyssState, Task
from .names import names_of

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


def read_turn(s: AbyssState, fields: Fields) -> None:
    turn, last, names = fields.child("turn"), len(s.players) - 1, names_of(s.components)
    phase = fields.name("phase", names.phase) or ("explore" if s.track else "action")
    s.turn = turn.number("seat", -1, 0, last)
    seat = fields.number("to_move", max(s.turn, 0), 0, last)
    if s.turn < 0:
        s.turn = (seat - 1) % len(s.players) if phase == "offer" else seat
    tasks = [Task(phase, seat, turn.name("about", names.about) or "")]
    for then in turn.children("then"):
        later = then.spell(then.get("phase"), names.phase, "phase")
        whose, about = then.number("seat", s.turn, 0, last), then.name("about", names.about)
        if later:
            tasks.append(Task(later, whose, about or ""))
    s.pending = tasks[::-1]
    s.picked = tuple(sorted(turn.names("picked", names.pick)))
    s.drawn = turn.names("drawn", names.location)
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
        return s.court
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
        return len(picked) == 1 and picked[0] in player.free_lords() and asked(s, task)
    if task.phase == "exchange":
        return len(picked) == 1 and picked[0] in player.locations and asked(s, task)
    if task.phase == "cover":
        keys = [*player.keyed_lords(), *[KEY] * min(player.keys, KEYS_NEEDED) * (s.options["keys"] == "published")]
        held = all(picked.count(key) <= keys.count(key) for key in picked)
        return not picked or (held and len(picked) < KEYS_NEEDED and asked(s, task))
    if any(ally not in s.components.race for ally in picked):
        return False
    if task.phase == "commander":
        return not picked or asked(s, task)
    if task.phase == "affiliate":
        return is_complete(s.components, terms_for(s.players, task.seat, task.about), picked, player.pearls)
    return can_finish(s.players, task.seat, task.about, picked)
