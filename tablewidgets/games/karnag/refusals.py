"""Why a move cannot be played: the rule, and the obstacle or the numbers. Worked out apart from the legal list."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple

from ...core.moves import Move
from ...core.rules import NOBODY
from ...core.verdicts import no
from ...text.errors import Refusal
from ...text.messages import Param, Seat, Text, msg, plural
from . import words as w
from .engine import DECISIONS
from .engine.moving import destinations, reach, walk
from .engine.powers import suits
from .geometry import COUNCIL
from .notation import TRACKS
from .rays import capture_cost, gem_cost, obstacle, stopped_before
from .state import KarnagState


class _Verb(NamedTuple):
    phases: tuple[str, ...]
    rule: str
    when: Text
    """When such a move can be made, for one tried at another moment."""
    check: Callable[..., Refusal | None]
    """It takes the state and the move's arguments."""


def why_not(s: KarnagState, move: Move) -> Refusal | None:
    if s.actor == NOBODY:
        return no("K29", "The game is over.")
    verb, who = _VERBS[move.verb], Seat(s.actor)
    if s.phase in verb.phases and (move.verb == "to") == (s.picked is not None):
        return verb.check(s, *move.args)
    duty = w.duty(s.phase, s.picked)
    if move.verb == "pass" or s.picked:
        return no(DECISIONS[s.phase].rule, "First {who} must {duty}.", who=who, duty=duty)
    return no(verb.rule, "{when}, and now {who} is to {duty}.", when=verb.when, who=who, duty=duty)


def _thing_on(s: KarnagState, cell: str, article: Literal["the", "The"] = "the") -> Param:
    what = s.ground[cell]
    return w.beast(article, s.creature_on(cell).kind) if what == "creature" else w.thing(article, what)


def _not_vacant(s: KarnagState, cell: str) -> Refusal | None:
    if cell not in s.geometry.lines:
        return Refusal("K3", w.not_a_post(s.geometry, cell))
    for seat, player in enumerate(s.players):
        if cell in player.druids:
            return no("K3", "A post holds one druid, and {who} has one on {cell}.", who=Seat(seat), cell=cell)
    return None


def _no_druid(s: KarnagState, rule: str, *places: str) -> Refusal | None:
    for place in places:
        if place == COUNCIL and place not in s.players[s.actor].druids:
            return no(rule, "You have no druid in the council.")
        if place not in s.players[s.actor].druids:
            return no(rule, "You have no druid on {cell}.", cell=place)
    return None


def _too_dear(s: KarnagState, rule: str, what: Text, cost: int) -> Refusal | None:
    if cost <= (energy := s.players[s.actor].energy):
        return None
    wording = msg("{what} costs {cost}, and you have {energy}: {missing} too little.")
    return Refusal(rule, wording.given(what=what, cost=w.energy(cost), energy=energy, missing=cost - energy))


def _stopped(s: KarnagState, post: str, stop: str) -> Refusal:
    return no(
        "K4", "{thing} on {cell} stops the ray from {post}.", thing=_thing_on(s, stop, "The"), cell=stop, post=post
    )


def _cube(s: KarnagState, tile: str, level: str) -> Refusal | None:
    half = s.components.major_of[tile] + (level == "minor")
    if len(s.cubes[half]) < (slots := s.options.slots[half & 1]):
        return None
    full = plural("{half} is full: it has {n} slot.", "{half} is full: it has {n} slots.", slots)
    return Refusal("K15", full.given(half=w.half(s.components.halves[half])))


def _play(s: KarnagState, card: str) -> Refusal | None:
    if card not in s.players[s.actor].cards:
        return no("K23", "You hold no {card} card.", card=w.card(card))
    if suits(s, card):
        return None
    wording = msg("{card} is played only on a Gem or Capture cube, and this is a {action} cube.")
    return Refusal("K23", wording.given(card=w.card(card), action=w.action(s.then[0].phase)))


def _move(s: KarnagState, druid: str) -> Refusal | None:
    if refusal := _no_druid(s, "K17", druid):
        return refusal
    if druid in s.moved:
        return no("K17", "The druid on {cell} has already moved in this action.", cell=druid)
    manned, away = s.manned(), s.geometry.steps[druid]
    nearest = min((away[post] for post in away if post not in manned), default=len(away) + s.left)
    if nearest <= s.left:
        return None
    wording = msg("The nearest vacant post is {steps} away, and you have {left} left.")
    return Refusal("K17", wording.given(steps=w.steps(nearest), left=s.left))


def _shift(s: KarnagState, cell: str) -> Refusal | None:
    if s.ground.get(cell) == "menhir":
        return no("K22", "The menhir on {cell} never moves.", cell=cell)
    if cell not in s.players[s.actor].gems:
        return no("K22", "You have no gem on {cell}.", cell=cell)
    return _hemmed_in(s, cell)


def _control(s: KarnagState, cell: str) -> Refusal | None:
    if s.ground.get(cell) != "creature":
        return no("K22", "No creature stands on {cell}.", cell=cell)
    return _hemmed_in(s, cell)


def _hemmed_in(s: KarnagState, cell: str) -> Refusal | None:
    if destinations(s, cell):
        return None
    return no("K22", "There is no free cell that {thing} on {cell} could step to.", thing=_thing_on(s, cell), cell=cell)


def _to(s: KarnagState, cell: str) -> Refusal | None:
    start = s.picked or ""
    if cell == COUNCIL:
        return no(DECISIONS[s.phase].rule, "Nothing may be moved into the council.")
    if cell == start:
        return no(DECISIONS[s.phase].rule, "The piece must end on another cell than {cell}.", cell=cell)
    if s.phase != "move":
        return _out_of_reach(s, start, cell)
    if refusal := _not_vacant(s, cell):
        return refusal
    if (steps := s.geometry.steps[start][cell]) <= s.left:
        return None
    return no("K17", "The way to {cell} takes {steps}, and you have {n}.", cell=cell, steps=w.steps(steps), n=s.left)


def _out_of_reach(s: KarnagState, start: str, cell: str) -> Refusal | None:
    if s.geometry.ring[cell] == s.geometry.middle and s.phase == "control":
        return no("K22", "A creature cannot be made to escape, and {cell} is on the path.", cell=cell)
    if cell in s.ground:
        return no("K2", "The cell {cell} is not free: {thing} is there.", cell=cell, thing=_thing_on(s, cell))
    if cell not in s.geometry.turf[s.phase]:
        return no("K22", "A gem stays off the rim and the path, so it cannot go to {cell}.", cell=cell)
    steps = walk(s.components, s.ground, start, s.phase, len(s.geometry.clearing)).get(cell)
    if steps is None:
        return no("K22", "No way over free cells leads from {start} to {cell}.", start=start, cell=cell)
    if steps <= (most := reach(s.numbers, s.phase)):
        return None
    wording = msg("The shortest free way from {start} to {cell} takes {steps}, and {action} allows {most}.")
    return Refusal(
        "K22", wording.given(start=start, cell=cell, steps=w.steps(steps), action=w.action(s.phase), most=most)
    )


def _gem(s: KarnagState, one: str, other: str) -> Refusal | None:
    if refusal := _no_druid(s, "K18", one, other):
        return refusal
    if (cell := s.geometry.crossings.get((one, other))) is None:
        return no("K18", "The rays from {one} and {other} do not cross at right angles.", one=one, other=other)
    for post in (one, other):
        if stop := stopped_before(s, s.actor, post, cell):
            return _stopped(s, post, stop)
    if cell in s.ground:
        return no("K18", "The rays cross on {cell}, but {thing} is there.", cell=cell, thing=_thing_on(s, cell))
    if s.geometry.ring[cell] == 1:
        return no("K18", "The rays cross on {cell}, but no gem may stand on the rim.", cell=cell)
    return _too_dear(s, "K18", msg("A gem on {cell}", cell=cell), gem_cost(s, s.actor, one, other))


def _capture(s: KarnagState, post: str) -> Refusal | None:
    if refusal := _no_druid(s, "K19", post):
        return refusal
    if s.hunter not in (None, post):
        return no("K19", "Only the druid on {cell}, which has just captured, may capture again.", cell=s.hunter or "")
    if (cell := obstacle(s, s.actor, post)) is None:
        return no("K19", "The ray from {post} crosses the clearing and meets no creature.", post=post)
    if s.ground[cell] != "creature":
        return _stopped(s, post, cell)
    what = msg("Capturing {thing} on {cell}", thing=_thing_on(s, cell), cell=cell)
    return _too_dear(s, "K19", what, capture_cost(s, s.actor, post, cell))


def _potion(s: KarnagState, post: str) -> Refusal | None:
    return _no_druid(s, "K20", post)


def _learn(s: KarnagState, track: str) -> Refusal | None:
    if s.players[s.actor].tracks[TRACKS.index(track)] < s.numbers.top_level:
        return None
    return no("K21", "Your {track} is already at the top level, {n}.", track=w.track(track), n=s.numbers.top_level)


_MOVING: Final = ("move", "shift", "control")
_VERBS: Final = {
    "pass": _Verb(
        (*_MOVING, "card", "gem", "capture", "potion", "council"), "K16", msg("Actions are declined"), lambda *_: None
    ),
    "post": _Verb(("post",), "K7", msg("Druids are posted at set-up"), _not_vacant),
    "cube": _Verb(("cubes",), "K15", msg("Cubes are placed before any resolves"), _cube),
    "play": _Verb(("card",), "K23", msg("A card from your hand is played just before your cube’s action"), _play),
    "move": _Verb(("move",), "K17", msg("Druids walk in a Move action"), _move),
    "shift": _Verb(("shift",), "K22", msg("A gem is moved in a Shift action"), _shift),
    "control": _Verb(("control",), "K22", msg("A creature is moved in a Control action"), _control),
    "to": _Verb(_MOVING, "K16", msg("A destination comes after picking a piece to move"), _to),
    "gem": _Verb(("gem",), "K18", msg("A gem is placed in a Gem action"), _gem),
    "capture": _Verb(("capture",), "K19", msg("A creature is caught in a Capture action"), _capture),
    "potion": _Verb(("potion",), "K20", msg("A potion is brewed in a Potion action"), _potion),
    "learn": _Verb(("learn", "council"), "K21", msg("A track rises only by a knowledge step"), _learn),
}
