"""Checks that two worlds which look the same to a seat treat it the same.

Such worlds come from `resample` and, so that `resample` is not its own judge, from editing one secret in a position.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, Final, TypeAlias

from ..api.game import game_of
from ..bots import make_bot
from ..core.events import REVEALED, UNTOLD, Event
from ..core.marking import places_in_sight
from ..core.moves import Move
from ..core.places import Mark
from ..core.rules import NOBODY, RulesEngine, State
from ..core.viewpoints import ALL, SPECTATOR, Viewpoint
from ..text.errors import TableError
from ..text.messages import sentence
from .showing import NAMES, game_at
from .walks import CheckFailed, Walk, act, choices, position_of, require, require_equal, restore

ACTIONS_TRIED: Final = 4
EDITS_TRIED: Final = 3
PICTURES_COMPARED: Final = 5

Path: TypeAlias = tuple[Any, ...]


def resampling_keeps_the_view_and_gives_a_possible_world(walk: Walk) -> None:
    """redeal() must give a possible state with the view that it was given."""
    for state, seat, rng in _seats_in_turn(walk):
        _require_a_fair_redeal(walk.rules, state, seat, rng)


def a_spectators_redeal_keeps_the_view_and_gives_a_possible_world(walk: Walk) -> None:
    """redeal() must also work for a spectator, who sees no seat's secrets."""
    rng = Random(walk.seed)
    for state in walk.over(walk.shown):
        _require_a_fair_redeal(walk.rules, state, SPECTATOR, rng)


def _require_a_fair_redeal(rules: RulesEngine[Any], state: State, eyes: Viewpoint, rng: Random) -> None:
    world = rules.resample(state, eyes, rng)
    require_equal(rules.view(world, eyes), rules.view(state, eyes), f"For {_who(eyes)}, the view changes")
    require_equal(restore(rules, position_of(rules, world)), world, "Read back from JSON, the redealt state differs")


def a_move_not_called_secret_is_seen_by_all(walk: Walk) -> None:
    """The log and the move list show each move to everyone, unless its verb is among the `secret_verbs`."""
    rules = walk.rules
    for state in walk.over(walk.chosen):
        first: dict[str, tuple[Move, State]] = {}
        for move in rules.legal(state):
            after, events = _tried(rules, state, move)
            told = [each.seen_from(SPECTATOR) for each in events if each.kind != UNTOLD]
            other, reached = first.setdefault(repr((rules.view(after, SPECTATOR), told)), (move, after))
            hidden = after == reached or (rules.is_secret(move) and rules.is_secret(other))
            require(hidden, f"A spectator could not otherwise tell {move!r} from {other!r}.")


def a_secret_move_does_not_show_in_the_view(walk: Walk) -> None:
    """Every key outside a secret pile is public. Keep what a secret move chose in such a pile, or hide it in view()."""
    rules, shown, hidden = walk.rules, defaultdict[str, list[State]](list), set[str]()
    for state in [] if walk.position else walk.decisions:  # one that begins halfway may have only the last bid
        views = defaultdict(list)
        for move in filter(rules.is_secret, rules.legal(state)):
            if (after := _tried(rules, state, move)[0]).actor != NOBODY:
                views[move.verb].append(repr(rules.view(after, SPECTATOR)))
        hidden |= {verb for verb, seen in views.items() if len(set(seen)) < len(seen)}
        for verb in [verb for verb, seen in views.items() if len(seen) > 1]:
            shown[verb].append(state)
    # The last of several sealed bids may well lay them all open, so only a verb that never hides anything is at fault.
    for verb in shown.keys() - hidden:
        walk.focus = shown[verb][0]
        raise CheckFailed(f"A spectator's view always tells which move with {verb!r} was made.")


def the_log_tells_no_secret(walk: Walk) -> None:
    """The log must not tell what a view hides. Give tell() such words as `secret`, or if you mean it, reveals=True."""
    rules, rng = walk.rules, Random(walk.seed)
    for state in walk.over(walk.samples):
        actions = list(dict.fromkeys(choices(rules, state)))
        unseen = [_tried(rules, state, each) for each in actions if not isinstance(each, Move) or rules.is_secret(each)]
        for eyes in [eyes for eyes in walk.viewpoints if eyes not in (ALL, state.actor)]:
            _require_one_story(rules, eyes, unseen)
        # One and the same move or draw, with all hidden things dealt otherwise.
        worlds = [state, rules.resample(state, SPECTATOR, rng), rules.resample(state, SPECTATOR, rng)]
        for action in rng.sample(actions, min(len(actions), ACTIONS_TRIED)):
            able = [world for world in worlds if world.actor == state.actor and action in choices(rules, world)]
            _require_one_story(rules, SPECTATOR, [_tried(rules, world, action) for world in able])


def _require_one_story(rules: RulesEngine[Any], eyes: Viewpoint, tried: Sequence[tuple[State, list[Event]]]) -> None:
    first: dict[str, tuple[State, list[str]]] = {}
    for after, events in tried:
        told = [sentence(rules.display.narrate(e.seen_from(eyes)), NAMES) for e in events if e.kind != REVEALED]
        other, heard = first.setdefault(repr(rules.view(after, eyes)), (after, told))
        if after != other:
            require_equal(told, heard, f"With one and the same view, {_who(eyes)} reads different things")


def _tried(rules: RulesEngine[Any], state: State, action: str) -> tuple[State, list[Event]]:
    after = state.copy()
    events = after.events = list[Event]()
    return act(rules, after, action), events


def a_redealt_world_treats_the_seat_the_same(walk: Walk) -> None:
    """Nothing that a seat is told may depend on what it cannot see, whose turn it is included."""
    for state, seat, rng in _seats_in_turn(walk):
        _require_alike(walk.rules, seat, state, walk.rules.resample(state, seat, rng))


def an_edited_secret_treats_the_seat_the_same(walk: Walk) -> None:
    """A change to a secret must change nothing that another seat is told, and redeal() must use only its `rng`."""
    for seat, state, world in edited_worlds(walk):
        walk.focus = state
        _require_alike(walk.rules, seat, state, world)


def a_picture_tells_no_secret(walk: Walk) -> None:
    """A picture must not depend on a secret, even with a mark on every legal move and every card."""
    rules = walk.rules
    redealt = [(seat, state, rules.resample(state, seat, rng)) for state, seat, rng in _seats_in_turn(walk)]
    pairs = [pair for pair in [*redealt, *edited_worlds(walk)] if pair[1] != pair[2]]
    for seat, *worlds in Random(walk.seed).sample(pairs, min(len(pairs), PICTURES_COMPARED)):
        walk.focus = worlds[0]
        names = [place.name for world in worlds for place in places_in_sight(rules, world, ALL) if place.card]
        names += [str(move) for world in worlds if world.actor >= 0 for move in rules.legal(world)]
        cursors = [game_at(rules, world) for world in worlds]
        for cursor in cursors:
            cursor.node.marks = tuple(map(Mark, dict.fromkeys(names)))
        for eyes in (seat, SPECTATOR):
            require(len({game_of(cursor).to_svg(eyes) for cursor in cursors}) == 1, f"That of {_who(eyes)} does.")


@lru_cache(maxsize=2)
def edited_worlds(walk: Walk) -> list[tuple[int, State, State]]:
    """(seat, state, another state with the same view for that seat), without the help of `resample`."""
    rules, seen = walk.rules, defaultdict[Path, dict[object, None]](dict)
    found = []
    for state in walk.samples:
        for path, value in _leaves(position_of(rules, state)):
            seen[_kind(path)][value] = None
    for state, seat, rng in _seats_in_turn(walk):
        view = rules.view(state, seat)
        shown = dict(_leaves(view))
        hidden = {path: value for path, value in _leaves(rules.to_position(state)) if path not in shown}
        paths = rng.sample(list(hidden), min(len(hidden), EDITS_TRIED))
        edits = [{path: rng.choice(list(seen[_kind(path)]))} for path in paths]
        # Where every card is unique and its deck is empty, two secrets can only change places.
        if len(paths) > 1 and _kind(paths[0]) == _kind(paths[1]):
            edits.append({paths[0]: hidden[paths[1]], paths[1]: hidden[paths[0]]})
        for edit in edits:
            position = position_of(rules, state)
            for path, value in edit.items():
                _put(position, path, value)
            try:
                world = restore(rules, position)
            except TableError:
                continue
            if world != state and rules.view(world, seat) == view:
                found.append((seat, state, world))
    return found


def _require_alike(rules: RulesEngine[Any], seat: int, one: State, other: State) -> None:
    if one != other:
        require_equal(_learnt(rules, seat, one), _learnt(rules, seat, other), f"For seat {seat}")


def _learnt(rules: RulesEngine[Any], seat: int, state: State) -> dict[str, object]:
    both: Sequence[Viewpoint] = (seat, SPECTATOR)
    learnt: dict[str, object] = {
        "views": [rules.view(state, eyes) for eyes in both],
        "scores": [rules.score_sheets(state, eyes) for eyes in both],
        "redeals": [rules.resample(state, eyes, Random(0)) for eyes in both],
        "odds": [rules.odds(state, eyes) for eyes in both],
        "turn": (state.actor, rules.mid_run(state), state.actor >= 0 and rules.needs_secrets(state)),
    }
    if state.actor == seat or (state.actor >= 0 and not rules.needs_secrets(state)):
        learnt["moves"] = rules.legal(state)
    if state.actor == seat:
        learnt["refusals"] = [rules.why_not(state, move) for move in rules.moves]
        learnt["bots"] = [make_bot(level)._decide(rules, state, Random(0), []) for level in ("random", "easy")]
    return learnt


def _seats_in_turn(walk: Walk) -> Iterator[tuple[State, int, Random]]:
    """Each sample with the seat to move, and with one other."""
    rng = Random(walk.seed)
    for state in walk.over(walk.shown):
        others = [seat for seat in range(walk.rules.seats) if seat != state.actor]
        for seat in [state.actor] * (state.actor != NOBODY) + [rng.choice(others)]:
            yield state, seat, rng


def _who(eyes: Viewpoint) -> str:
    return "a spectator" if eyes == SPECTATOR else f"seat {eyes}"


def _leaves(data: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(item, (*path, key))
    else:
        yield path, data


def _put(data: Any, path: Path, value: object) -> None:
    for key in path[:-1]:
        data = data[key]
    data[path[-1]] = value


def _kind(path: Path) -> Path:
    return tuple(key for key in path if isinstance(key, str))
