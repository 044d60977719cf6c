"""A move's reason in one or two sentences. Each clause is a finding of `reasons`, and nothing is added to those."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ..core.moves import Move
from ..core.rules import RulesEngine, State
from ..text.messages import Param, Seat, Text, msg, plural
from .figures import Figures, Weighed
from .reasons import TOTAL, Gain, Opening, Reason


class _Clause(NamedTuple):
    text: Text
    favours: bool
    """Whether it speaks for the move."""
    on_means: bool = False


class Wording:
    """For the moves of one position. With `addressed`, the seat to move is "you"."""

    def __init__(self, rules: RulesEngine[Any], state: State, *, addressed: bool) -> None:
        self._display, self._seat = rules.display, state.actor
        self._you = state.actor if addressed else None
        self._parted = len(rules.display.score_parts) > 1
        legal = rules.legal(state)
        self._only = (legal[0],) if len(legal) == 1 else None
        prompt = rules.display.prompt(rules.view(state, state.actor), legal)
        self._buttons = {(button.move,): button.label for button in prompt.buttons if not rules.mid_run(state)}

    def label(self, steps: Sequence[Move]) -> Param:
        """A move that has a button goes by the button's words."""
        return self._buttons[(steps[0],)] if tuple(steps) in self._buttons else self._display.label(steps)

    def why(self, figures: Figures, move: Weighed, name: Callable[[Sequence[Move]], Param] | None = None) -> Text:
        """`name` words the other move, by default as its label."""
        other, reason = figures.other_than(move), figures.reason(move)
        if other is None:
            return msg("There is no other move.") if move.steps == self._only else msg("No other move was weighed.")
        if reason is None:
            return msg("It has had too few playouts to give a reason.")
        is_best = move.steps == figures.moves[0].steps
        better = None if (other if is_best else move).equal else is_best
        # A long run is known by its first step.
        short = other.steps[:1] if other.steps[2:] and other.steps[0] != move.steps[0] else other.steps
        named = (name or self.label)(short)
        clauses = list(self._clauses(reason, better))
        # Where one move is the better, what only speaks for the other would mislead.
        if not (fitting := [clause for clause in clauses if better in (None, clause.favours)]):
            return _without_a_cause(move, other, better).given(move=named)
        # Between equals, what speaks for the move comes first.
        first = next((clause for clause in fitting[:2] if clause.favours), fitting[0])
        opening = msg("Compared with “{move}”, {clause}.", move=named, clause=first.text)
        rest = [clause for clause in (*fitting, *clauses) if clause is not first]
        # Between equals both sides are told, and so is what the means were spent on.
        if better is None or first.on_means:
            rest.sort(key=lambda clause: clause.favours == first.favours)
        if not rest:
            return opening
        sequel = (
            msg("{first} Also, {clause}.") if rest[0].favours == first.favours else msg("{first} However, {clause}.")
        )
        return sequel.given(first=opening, clause=rest[0].text)

    def _clauses(self, reason: Reason, better: bool | None) -> Iterator[_Clause]:
        """The most telling first."""
        own, rivals = self._points(reason.final, better, final=True)
        yield from own
        yield from (self._opening(each) for each in reason.openings if each.seat == self._seat)
        yield from (self._opening(each) for each in reason.openings if each.seat != self._seat)
        yield from rivals
        means = self._display.foresight.means
        soon = self._points([gain for gain in reason.soon if gain.part not in means], better, final=False)
        for early, late in zip(soon, (own, rivals), strict=True):
            yield from (clause for clause in early if all(clause.favours != each.favours for each in late))
        for gain in sorted((gain for gain in reason.soon if gain.part in means), key=lambda gain: -abs(gain.points)):
            amount = msg("{amount} more") if gain.points > 0 else msg("{amount} less")
            amount = amount.given(amount=means[gain.part](round(abs(gain.points))))
            yield _Clause(self._has(gain.seat, amount, final=False), gain.points > 0, on_means=True)

    def _points(self, gains: Sequence[Gain], better: bool | None, *, final: bool) -> tuple[list[_Clause], ...]:
        """A clause on the seat's own points, if there is any, and those on its rivals'."""
        ranked = sorted(gains, key=lambda gain: -abs(gain.points))
        own = [gain for gain in ranked if gain.seat == self._seat]
        parts = [gain for gain in own if gain.part != TOTAL]
        totals = [gain for gain in own if gain.part == TOTAL]
        wanted = better if better is not None or not totals else totals[0].points > 0
        leading = [gain for gain in (*parts, *totals) if wanted in (None, gain.points > 0)]
        clauses = []
        if first := next(iter(leading or parts or totals), None):
            amount = self._amount(first)
            if second := next((gain for gain in parts if gain is not first and self._parted), None):
                alike = (first.points > 0) == (second.points > 0)
                both = msg("{first} and {second}") if alike else msg("{first} but {second}")
                amount = both.given(first=amount, second=self._amount(second))
            clauses.append(_Clause(self._has(first.seat, amount, final=final), first.points > 0))
        rivals = [gain for gain in ranked if gain.seat != self._seat]
        return clauses, [_Clause(self._has(g.seat, self._amount(g), final=final), g.points < 0) for g in rivals]

    def _amount(self, gain: Gain) -> Text:
        display, points = self._display, round(abs(gain.points))
        source: Param = msg("in all")
        if gain.part != TOTAL and self._parted:
            source = display.foresight.source(gain.part, display.score_parts[gain.part])
        if gain.points > 0:
            return plural("{n} point more {source}", "{n} points more {source}", points, source=source)
        return plural("{n} point less {source}", "{n} points less {source}", points, source=source)

    def _has(self, seat: int, amount: Text, *, final: bool) -> Text:
        if seat == self._you:
            text = msg("you end with about {points}") if final else msg("you soon have about {points}")
        else:
            text = msg("{who} ends with about {points}") if final else msg("{who} soon has about {points}")
        return text.given(who=Seat(seat), points=amount)

    def _opening(self, opening: Opening) -> _Clause:
        seat, topic, here, there, of = opening
        able = here > there
        if seat == self._you:
            text = msg("you can then {deed}") if able else msg("you then cannot {deed}")
        else:
            text = msg("{who} can then {deed}") if able else msg("{who} then cannot {deed}")
        text = text.given(who=Seat(seat), deed=self._display.foresight.deed(topic))
        if abs(here - there) < of:
            here, there = (here, there) if able else (of - here, of - there)
            often = msg("{clause} (in {here} of {of} playouts, rather than {there})")
            text = often.given(clause=text, here=here, there=there, of=of)
        return _Clause(text, able == (seat == self._seat))


def _without_a_cause(move: Weighed, other: Weighed, better: bool | None) -> Text:
    if better is None:
        return msg("The playouts show no clear difference from “{move}”.")
    higher, lower = (move, other) if better else (other, move)
    if higher.win == 1 and lower.exact:
        sure = msg("It is sure to win, and “{move}” is not.")
        return sure if better else msg("It gives up the sure win of “{move}”.")
    if lower.win == 0 and better:
        return msg("It keeps a chance to win, and “{move}” has none against the best play.")
    if lower.win == 0:
        return msg("It cannot win against the best play, and “{move}” can.")
    if better:
        return msg("The playouts show no single reason why it is better than “{move}”.")
    return msg("The playouts show no single reason why it is worse than “{move}”.")
