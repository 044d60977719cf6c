"""Whether an entry fits at the end of a sheet's line, and playing as many as do."""

import copy
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

from ...core.chance import Moment
from ...core.cursor import Cursor
from ...core.fitting import Fitter
from ...core.following import DueDraw, due_draw, line_of
from ...core.lines import Step
from ...core.match import Match
from ...core.transcript import Entry
from ...core.tree import legal_move
from ...core.unknown import UNKNOWN
from ...drawing.text_board import headline
from ...text.errors import TableError
from ...text.messages import msg, sentence
from .ahead import Ask, Decision, look_ahead, up_to_a_question
from .entries import is_dealing, is_naming, main_line, may_be_implied, transcript_of

_MOST_TRIED: Final = 1_500
"""Moves to play again in search of other readings. A tap must not wait for a long search."""


class Fit(NamedTuple):
    """An entry fits if no draw is `due` and there is no `error`."""

    lines: Sequence[str] = ()
    """What to play, from the passes that it implies."""
    draws: tuple[str, ...] = ()
    """Those that fit, with any that need not be asked."""
    due: DueDraw | None = None
    """The next one, which the entry lacks or has wrong."""
    error: TableError | None = None

    @property
    def whole(self) -> bool:
        return self.due is None and self.error is None


def fit(cursor: Cursor, entry: Entry) -> Fit:
    try:
        if is_naming(entry):
            cursor.try_out(*entry.steps)
            return Fit(entry.steps)
        return _fit_deal(cursor, entry) if entry.is_deal else _fit_move(cursor, entry)
    except TableError as error:
        return Fit(error=error)


def _fit_deal(cursor: Cursor, entry: Entry) -> Fit:
    if not is_dealing(cursor):
        raise TableError(msg("The game has been dealt already."))
    start = Moment(cursor.rules, cursor.rules.start(), 0)
    found = _fit_draws(cursor, partial(due_draw, start, None), entry.draws)
    if found.error and UNKNOWN in entry.draws:
        with suppress(TableError):
            root, _ = Fitter([], _MOST_TRIED).deal(start.copy(), entry.draws)
            return _fit_draws(cursor, partial(due_draw, start, None), root.outcomes[: len(entry.draws)])
    return found


def _fit_move(cursor: Cursor, entry: Entry) -> Fit:
    decisions, errors = look_ahead(cursor).decisions, list[TableError]()
    own = [each for each in decisions if each.seat == entry.seat]
    for decision in own:
        steps = _steps_at(cursor, decision, entry)
        try:
            moment = decision.moment.copy()
            for step in steps[:-1]:
                moment.play(legal_move(moment, step, cursor.match.names, unseen=True))
            move = legal_move(moment, steps[-1], cursor.match.names, unseen=True)
        except TableError as error:
            errors.append(error)
            continue
        found = _fit_draws(cursor, partial(due_draw, moment, move), entry.draws)
        other = found.error and _with_other_readings(cursor, decision, entry)
        return other or found._replace(lines=_lines(decision, steps, found.draws))
    if decisions and not may_be_implied(cursor, entry):
        for decision in [decisions[0], *(each for each in own[:1] if each.passes)]:
            if other := _with_other_readings(cursor, decision, entry):
                return other
    raise errors[0] if errors else TableError(sentence(headline(cursor), cursor.match.names))


def _with_other_readings(cursor: Cursor, decision: Decision, entry: Entry) -> Fit | None:
    """A draw that was not seen may have been another than was assumed. Finding out takes a search, so this is last."""
    if not cursor.match.unseen and UNKNOWN not in entry.draws:
        return None
    probe, steps = cursor.copy(), _steps_at(cursor, decision, entry)
    fitter = Fitter(cursor.match.names, _MOST_TRIED)
    with suppress(TableError):
        probe.play(*_lines(decision, steps[-1:], ())[:-1])
        node, moment = probe.node, probe.now.copy()
        for step in steps[:-1]:
            node, moment = fitter.play(node, moment, Step(step))
        last, _ = fitter.play(node, moment, Step(steps[-1], entry.draws))
        if last.seat == entry.seat:
            found = _fit_draws(cursor, partial(due_draw, node.moment(), last.move), last.outcomes[: len(entry.draws)])
            return found._replace(lines=_lines(decision, steps, found.draws))
    return None


def _steps_at(cursor: Cursor, decision: Decision, entry: Entry) -> Sequence[str]:
    """When a card is put in or taken out, the next one comes by another of the moves that turn one up."""
    leads = cursor.rules.display.transcribing.leads
    if entry.steps[0] in leads:
        return [move for move in decision.moves if move in leads] or entry.steps
    return entry.steps


def _lines(decision: Decision, steps: Sequence[str], draws: Sequence[str]) -> list[str]:
    passes = [line_of(each.steps[0], each.draws) for each in decision.passes]
    return [*passes, *steps[:-1], line_of(steps[-1], draws)]


def _fit_draws(cursor: Cursor, ask: Ask, given: tuple[str, ...]) -> Fit:
    me = transcript_of(cursor).me
    with suppress(TableError):
        draws, due = up_to_a_question(ask, given, me)
        return Fit((), tuple(map(str, draws)), due)
    draws = ()
    for outcome in given:
        due = ask(draws)
        try:
            ask((*draws, outcome))
            draws += (outcome,)
        except TableError as error:
            unasked = up_to_a_question(ask, draws, me)[0][len(draws) :]
            if not unasked and (due or outcome != UNKNOWN):
                return Fit((), draws, due, error)
            draws += unasked[:1]
    return Fit((), *up_to_a_question(ask, draws, me))


def cut(cursor: Cursor, ply: int | None) -> Cursor:
    """An independent game that ends at this ply of the main line. With None, nothing is dealt."""
    if ply is None:
        return dealt(cursor, (), whole=False)
    match = copy.copy(cursor.match)
    if children := main_line(match.root)[ply].children[:]:
        for child in children:
            match.detach(child)
        Fitter(match.names).reconsider(match.root)
    shorter = Cursor(match)
    shorter.goto(ply)
    return shorter


def play_on(cursor: Cursor, entries: Sequence[Entry]) -> tuple[Cursor, Sequence[Entry]]:
    """Play entries in a game that `cut` gave. Return the game, and the entries from the first that did not fit."""
    for index, entry in enumerate(entries):
        found = fit(cursor, entry)
        if found.whole:
            cursor = dealt(cursor, found.draws, whole=True) if entry.is_deal else cursor
            cursor.play(*found.lines)
            cursor.node.comment = entry.comment or cursor.node.comment
        elif not (found.error and may_be_implied(cursor, entry)):
            return cursor, entries[index:]
    return cursor, ()


def dealt(like: Cursor, draws: Sequence[str], *, whole: bool) -> Cursor:
    """A game with no move yet. Unless the deal is `whole`, the rest of it is face down."""
    rules, old = like.rules, like.match
    undealt = Moment(rules, rules.start(), like.now.seed)
    fitter, blind, count = Fitter(old.names), undealt.copy(), 0
    blind.start(None)
    while blind.is_drawing and not whole:
        blind.draw(UNKNOWN)
        count += 1
    try:
        root, _ = fitter.deal(undealt.copy(), [*draws, *[UNKNOWN] * (count - len(draws))])
    except TableError:  # how many draws a deal has may depend on what they are
        root, _ = fitter.deal(undealt, [UNKNOWN] * count)
    match = Match(root, old.players, None, old.origin)
    match.transcript = transcript_of(like)._replace(waiting=() if whole else (Entry(None, ()),))
    return Cursor(match)
