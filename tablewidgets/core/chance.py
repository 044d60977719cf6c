"""A moment of a game. Its draws follow from a seed, so that stepping back and trying again turns up the same card."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from random import SystemRandom
from typing import Any, Final

from ..text.errors import TableError, quote, whole_number
from ..text.messages import msg, series
from ..text.spelling import fold
from .moves import Move
from .options import Value, as_json
from .rules import CHANCE, RulesEngine, State
from .unknown import UNKNOWN, Naming, Unseen, as_played, is_made_up
from .viewpoints import NOTE, with_names

_BLANK: Final = blake2b(digest_size=8)
"""A copy of it is quicker to make than a new one."""
FORMAT: Final = 2
FORMAT_WITH_UNKNOWN: Final = 3
FORMAT_WITH_VARIANT: Final = 4
"""The newest. Each is written only for a position that needs it, so that earlier releases read all others."""
MADE_UP: Final = "made_up"


def read_seed(seed: object) -> int:
    """Check a seed, or make a fresh one for None."""
    if seed is None:
        return SystemRandom().getrandbits(48)
    try:
        return whole_number(seed, "The seed", -(2**128), 2**128)
    except TableError:
        raise TableError(
            msg("A seed is a whole number of up to 128 bits, such as 7, not {given}.", given=quote(seed))
        ) from None


def derive(seed: int, label: str, count: int) -> int:
    """A 64-bit number fixed by its arguments on every platform. Records rely on this never changing."""
    hasher = _BLANK.copy()
    hasher.update(f"{seed}/{label}/{count}".encode())
    return int.from_bytes(hasher.digest())


@dataclass(slots=True, eq=False, repr=False)
class Moment:
    """A state, and what decides its coming draws: the seed, each pile's uses so far, and any forced outcomes."""

    rules: RulesEngine[Any]
    state: State
    seed: int
    forced: tuple[str, ...] = ()
    uses: dict[str, int] = field(default_factory=dict)
    guessed: tuple[str, ...] = ()
    """The piles and dice with a draw that was not seen and was made up. The state is then only one possibility."""

    def copy(self) -> Moment:
        return Moment(self.rules, self.state.copy(), self.seed, self.forced, self.uses.copy(), self.guessed)

    def is_guessed(self, pile: str) -> bool:
        return fold(pile) in map(fold, self.guessed)  # a position may have been typed

    def play(self, move: Move | None, recorded: Sequence[str] = ()) -> tuple[str, ...]:
        """Play a legal move (None for the deal) and the draws that follow. `recorded` outcomes outrank the seed."""
        rules, state = self.rules, self.state
        if move is None:
            rules.begin(state)
        else:
            rules.apply(state, move)
        outcomes: tuple[str, ...] = ()
        while state.actor == CHANCE:
            outcomes += (self.draw(recorded[len(outcomes)] if len(outcomes) < len(recorded) else None),)
        if len(recorded) > len(outcomes):
            self.draw_given(recorded[len(outcomes)])
        return outcomes

    def start(self, move: Move | None) -> None:
        """The same with no draw, for a caller that makes them one at a time."""
        if move is None:
            self.rules.begin(self.state)
        else:
            self.rules.apply(self.state, move)

    @property
    def is_drawing(self) -> bool:
        return self.state.actor == CHANCE

    def draw_given(self, outcome: str) -> str:
        if not self.is_drawing:
            raise TableError(msg("Nothing is drawn here that could be {outcome}.", outcome=quote(outcome)))
        return self.draw(outcome)

    def name(self, naming: Naming) -> None:
        for piece in naming.pieces:
            try:
                self.rules.name_piece(self.state, naming.place, piece)
            except TableError:
                places = [each.place for each in self.rules.face_down(self.state)]
                if not places or naming.place in places:
                    raise
                wrong = msg("Nothing is unknown in {place}, only in {places}.", place=quote(naming.place))
                raise TableError(wrong.given(places=series(map(quote, places)))) from None

    def draw(self, outcome: str | None = None) -> str:
        """Let chance act once, and return what it turned up. A given outcome outranks forced ones and the seed."""
        rules, state, uses = self.rules, self.state, self.uses
        pile, bag = rules.bag(state)
        if outcome is not None and outcome not in bag:
            if outcome == UNKNOWN:
                return self._draw_unseen(pile, outcome)
            raise TableError(msg("{outcome} cannot come from the {pile} here.", outcome=quote(outcome), pile=pile))
        count = uses.get(pile, 0)
        uses[pile] = count + 1
        forced = self.forced and self._take_forced(bag)
        outcome = outcome or forced or bag[derive(self.seed, pile, count) % len(bag)]
        rules.resolve(state, outcome)
        return outcome

    def _draw_unseen(self, pile: str, given: str) -> Unseen:
        """It keeps the reading that it had, if that is still one."""
        rules, state = self.rules, self.state
        readings = tuple(rules.readings(state))
        reading = as_played(given) if as_played(given) in readings else readings[0]
        unseen = Unseen(reading, readings)
        if reading != UNKNOWN and len(readings) > 1:
            display = rules.display
            text = msg("A draw was not seen ({pile}). To go on, it is taken to be: {outcome}.")
            text = text.given(pile=display.pile_name(pile), outcome=display.outcome_name(reading))
            state.tell(NOTE, display.turn_rule, None, text=text)
        if is_made_up(unseen) and not self.is_guessed(pile):
            self.guessed += (pile,)
        self.uses[pile] = self.uses.get(pile, 0) + 1
        rules.resolve(state, reading)
        return unseen

    def _take_forced(self, bag: Sequence[str]) -> str | None:
        for index, forced in enumerate(self.forced):
            if forced in bag:
                self.forced = self.forced[:index] + self.forced[index + 1 :]
                return forced
        return None


def write_position(moment: Moment, names: Sequence[str] = ()) -> dict[str, Any]:
    rules = moment.rules
    version = FORMAT_WITH_UNKNOWN if moment.guessed or rules.has_unknown(moment.state) else FORMAT
    position = {"format": version} | with_names(rules.to_position(moment.state), names) | guesses_of(moment)
    position = with_options(position, rules.options)  # all, so that it means the same if a default changes
    if moment.forced:
        position["next"] = list(moment.forced)
    if variant := rules.game_type.variant:
        position |= {"format": FORMAT_WITH_VARIANT, "variant": variant.data}
    return position


def guesses_of(moment: Moment) -> dict[str, list[str]]:
    """For a view or a position, so that it never passes for fact."""
    return {MADE_UP: list(moment.guessed)} if moment.guessed else {}


def with_options(position: Mapping[str, Any], options: Mapping[str, Value]) -> dict[str, Any]:
    """The position, stating these options and no others."""
    stated = {**position, "options": as_json(options)}
    if not options:
        del stated["options"]
    return stated
