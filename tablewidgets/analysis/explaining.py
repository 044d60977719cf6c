"""Gathers the playouts from which a move's line and its reason are found, a little at a time."""

from collections.abc import Generator, Iterable
from typing import Any, Final, NamedTuple

from ..bots.advice import Adviser, Candidate
from ..core.rules import Plan, RulesEngine, State
from .lines import Line, Scores, Sequel, far_enough, is_over, most_typical, scores_of, sequel_of
from .reasons import TOTAL, Reason, gains, openings

_WORLDS: Final = 12
_MOST_WORLDS: Final = 48
_MOST_CHOICES: Final = 500
"""Short playouts go on to more worlds, up to this many choices or as many as the search has had iterations."""
_LEAST_FINAL, _LEAST_SOON = 0.75, 1.75
"""The fewest points that are worth a word."""
_WORLDS_FOR_A_LINE: Final = 3
_BETWEEN_PAUSES: Final = 10


class _Sample(NamedTuple):
    sequel: Sequel
    choices: int
    final: Scores | None
    """If it reached the end of the game."""


class Explainer:
    """It keeps what it has played, so comparing a move with yet another costs little."""

    def __init__(self, rules: RulesEngine[Any], state: State, adviser: Adviser) -> None:
        self._rules, self._state, self._adviser = rules, state, adviser
        # A move is played out otherwise once it is solved, so that is part of each key.
        self._samples: dict[tuple[Plan, bool], list[_Sample]] = {}
        self._finals: dict[tuple[Plan, bool], dict[int, Scores]] = {}

    def line(self, move: Candidate, *, quick: bool = False) -> Generator[None, None, Line]:
        samples = yield from self._sampled(move, 1 if quick else _WORLDS_FOR_A_LINE, 0)
        return most_typical([sample.sequel.line for sample in samples])

    def reason(self, move: Candidate, other: Candidate) -> Generator[None, None, Reason]:
        seat, seats, display = self._state.actor, range(self._rules.seats), self._rules.display
        # A move that names an unknown card is played only where it can be, so the two would not meet the same worlds.
        if not all(self._adviser.is_sure(each.steps) for each in (move, other)):
            return Reason(other.steps, [], [], [])
        choices, topics = min(_MOST_CHOICES, self._adviser.iterations), display.foresight.topics
        ours = yield from self._sampled(move, _WORLDS, choices)
        samples = list(zip(ours, (yield from self._sampled(other, _WORLDS, choices)), strict=False))
        here, there = (yield from self._final_scores(move)), (yield from self._final_scores(other))
        finals = [(here[world], there[world]) for world in here if world in there]
        # Unless all of the short playouts ended, those that did would be a slanted choice.
        ended = [(one.final, two.final) for one, two in samples if one.final and two.final]
        if len(finals) < len(ended) == len(samples):
            finals = ended
        sequels = [(one.sequel, two.sequel) for one, two in samples]
        soon = [] if len(ended) == len(samples) else [(one.scores, two.scores) for one, two in sequels]
        in_the_end = [*((seat, part) for part in display.score_parts), *((each, TOTAL) for each in seats)]
        unsettled = display.foresight.unsettled
        settled = [(each, part) for each in seats for part in display.score_parts if part not in unsettled]
        # With the game over they are worth nothing.
        means: Iterable[str] = [] if any(one.final or two.final for one, two in samples) else display.foresight.means
        # That the seat can still do after one move what the other has done is no news.
        evident = {(seat, topic) for each in (move, other) for topic in topics(each.steps[0])}
        return Reason(
            other.steps,
            gains(finals, in_the_end, _LEAST_FINAL),
            gains(soon, [*settled, *((seat, key) for key in means)], _LEAST_SOON),
            openings(sequels, evident),
        )

    def _sampled(self, move: Candidate, worlds: int, choices: int) -> Generator[None, None, list[_Sample]]:
        rules, samples = self._rules, self._samples.setdefault((move.steps, move.exact), [])
        while len(samples) < (_MOST_WORLDS if sum(each.choices for each in samples) < choices else worlds):
            until = None if move.exact else far_enough(rules, self._state)
            playout = yield from self._adviser.play_on(move.steps, len(samples), until)
            final = scores_of(rules, playout.end) if is_over(playout) else None
            samples.append(_Sample(sequel_of(rules, playout), playout.choices, final))
            yield
        return samples

    def _final_scores(self, move: Candidate) -> Generator[None, None, dict[int, Scores]]:
        finals = self._finals.setdefault((move.steps, move.exact), {})
        for playout in move.playouts:
            if playout.world not in finals:
                finals[playout.world] = scores_of(self._rules, playout.end)
                if not len(finals) % _BETWEEN_PAUSES:
                    yield
        return finals
