"""From a typed position to a state. docs/karnag.md lists the keys."""

from collections.abc import Sequence
from random import Random
from typing import Final

from ....core.box import Box
from ....core.fields import Fields
from ....core.rules import CHANCE
from ....text.messages import Text, msg
from ....text.spelling import Names
from .. import words
from ..components import Components
from ..engine import PHASES
from ..engine.set_up import open_field
from ..geometry import COUNCIL, HEADINGS
from ..notation import TRACKS
from ..state import Creature, KarnagState, Options, Player
from .mid_round import SETTING_UP, read_round

_HEADING: Final = Names(msg("heading"), HEADINGS)
_MOST_POINTS: Final = 10**9


def read_state(
    c: Components, options: Options, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random
) -> KarnagState:
    phase = fields.name("phase", Names(msg("phase"), PHASES)) or "cubes"
    s = KarnagState(c, options, [], {c.geometry.gate: "gate"}, (), phase, fields.number("round", 1, 1, options.rounds))
    turn, placer = fields.child("turn"), _Placer(s)
    s.card = turn.name("card", placer.cards)
    placer.place_all(fields, players, coming, rng)
    read_round(s, fields, turn, placer.places, rng)
    fields.finish()
    actor = PHASES[s.phase].enter(s.copy())
    s.actor = CHANCE if actor is None else actor
    return s


class _Placer:
    """Puts a position's pieces into a state, and faults those that cannot stand where it says."""

    def __init__(self, s: KarnagState) -> None:
        self._s, self._geometry = s, s.geometry
        self._cells, self._kinds = Names(msg("cell"), s.geometry.cells), Names(msg("creature"), s.components.creatures)
        self.places = Names(msg("cell"), (*s.geometry.cells, COUNCIL))
        self.cards = Names(msg("card"), s.components.cards)
        self._manned: set[str] = set()

    def place_all(self, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random) -> None:
        s, c, scattered = self._s, self._s.components, []
        for key, what, usual in (("walls", "wall", self._geometry.walls), ("swamps", "swamp", self._geometry.swamps)):
            if fields.get(key) is not None:
                self._put_all(fields, key, what)
            elif s.options.terrain == "fixed":
                s.ground.update({cell: what for cell in usual if cell not in s.ground})
            elif s.phase != "terrain":  # that phase draws its own
                scattered += [what] * len(usual)
        s.players = [self._player(player) for player in players]
        s.creatures = tuple(filter(None, map(self._creature, fields.children("creatures"))))
        free = open_field(s)
        s.ground.update(zip(rng.sample(free, min(len(free), len(scattered))), scattered, strict=False))
        s.escaped, s.played = fields.names("escaped", self._kinds), fields.names("played", self.cards)
        if s.card and s.card not in s.played:
            s.played += (s.card,)
        kinds = [*s.escaped, *(kind for kind, *_ in s.creatures), *(kind for p in s.players for kind in p.captured)]
        cards = [*s.played, *(card for player in s.players for card in player.cards)]
        box = Box(fields, c.bag + c.deck, kinds + cards, [name for name in coming if name in (*c.creatures, *c.cards)])
        box.check_coming()
        s.bag, s.deck = box.pile(c.creatures), box.pile(c.cards)

    def _player(self, fields: Fields) -> Player:
        numbers, tracks, gems = self._s.numbers, fields.child("tracks"), self._put_all(fields, "gems", "gem")
        if len(gems) > numbers.gems:
            fields.fault(msg("A player has {most} gems, not {n}.", most=numbers.gems, n=len(gems)), "gems")
        return Player(
            fields.number("energy", self._s.options.start_energy, 0, numbers.most_energy),
            fields.number("vp", 0, -_MOST_POINTS, _MOST_POINTS),
            self._druids(fields),
            gems,
            self._put_all(fields, "menhirs", "menhir"),
            fields.names("captured", self._kinds),
            tuple(sorted(fields.names("cards", self.cards))),
            tuple(tracks.number(track, 0, 0, numbers.top_level) for track in TRACKS),
        )

    def _druids(self, fields: Fields) -> tuple[str, ...]:
        numbers, given, druids = self._s.numbers, fields.names("druids", self.places), []
        if len(given) > numbers.druids:
            fields.fault(msg("A player has {most} druids, not {n}.", most=numbers.druids, n=len(given)), "druids")
        for place in given:
            if place != COUNCIL and place not in self._geometry.lines:
                fields.fault(words.not_a_post(self._geometry, place), "druids")
            elif place != COUNCIL and place in self._manned:
                fields.fault(msg("Two druids stand on {cell}.", cell=place), "druids")
            else:
                self._manned.add(place)
                druids.append(place)
        return (*druids, *[COUNCIL] * (0 if self._s.phase in SETTING_UP else numbers.druids - len(druids)))

    def _creature(self, fields: Fields) -> Creature | None:
        kind, cell = fields.name("kind", self._kinds), fields.name("cell", self._cells)
        heading = fields.name("heading", _HEADING)
        for key, fault in (("kind", msg("A creature needs a kind.")), ("cell", msg("A creature needs a cell."))):
            if fields.get(key) is None:
                fields.fault(fault)
        if cell and self._put(fields, "cell", cell, "creature") and kind:
            return Creature(kind, cell, heading or self._geometry.outwards(cell))
        return None

    def _put_all(self, fields: Fields, key: str, what: str) -> tuple[str, ...]:
        return tuple(cell for cell in fields.names(key, self._cells) if self._put(fields, key, cell, what))

    def _put(self, fields: Fields, key: str, cell: str, what: str) -> bool:
        ground = self._s.ground
        why: Text
        if self._geometry.ring[cell] == self._geometry.middle:
            why = msg("it is on the path")
        elif cell in ground:
            why = msg("{thing} is there", thing=words.thing("the", ground[cell]))
        elif self._geometry.ring[cell] == 1 and what != "creature":
            why = msg("it is on the rim")
        else:
            ground[cell] = what
            return True
        fields.fault(msg("No {thing} can stand on {cell}: {why}.", cell=cell, thing=words.THINGS[what], why=why), key)
        return False
