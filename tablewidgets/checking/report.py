"""Runs every check on a plug-in game, and explains each that fails."""

import textwrap
import traceback
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final

from ..core.rules import RulesEngine, State
from ..plugins.author import RulesFailed
from ..plugins.declaration import DeclarationError
from ..plugins.registry import read_plugin, temporarily_added
from ..text.errors import TableError
from ..text.messages import printable
from . import CHECKS, FOUNDATIONS
from .walks import CheckFailed, position_of, set_ups, take_walks

_GAMES: Final = 24
"""About this many are played, however many set-ups there are."""
_PLAYABLE: Final = "Every game must play to its end, whichever legal moves are made."


class Report(list[str]):
    """A list of faults that reads well in a cell."""

    games = 0

    def __repr__(self) -> str:
        if not self:
            return f"No faults: {len(CHECKS)} checks pass in {self.games} games."
        return "\n\n".join(f"{number}. {_wrapped(fault).lstrip()}" for number, fault in enumerate(self, 1))


def _wrapped(fault: str) -> str:
    wrapper = textwrap.TextWrapper(88, initial_indent="   ", subsequent_indent="   ", break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, printable(fault).split("\n")))


def check_game(game: object) -> Report:
    """One fault for each check at most, and for each error of the game's own."""
    try:
        game_type = read_plugin(game)
        variants = list(set_ups(game_type))
    except DeclarationError as error:
        return Report(error.faults)
    except RulesFailed as error:
        return Report([_seen(error)])
    report, found = Report(), dict[str, str]()
    with temporarily_added(game_type):
        for number in range(max(_GAMES // 2, len(variants))):
            rules = variants[number % len(variants)]
            for promise, failure, state in _failures(rules, 2 * number, report):
                cause = str(failure) if isinstance(failure, RulesFailed) else promise
                found.setdefault(cause, f"{promise}\n{_seen(failure)}{_where(rules, state)}")
    report += found.values()
    return report


def _failures(rules: RulesEngine[Any], seed: int, report: Report) -> Iterator[tuple[str, Exception, State | None]]:
    sound = True
    try:
        for walk in take_walks(rules, seed):
            report.games += 1
            for check in CHECKS:
                walk.focus = None
                try:
                    check(walk)
                except Exception as error:
                    sound = False
                    yield str(check.__doc__), error, walk.focus
                    if check in FOUNDATIONS:
                        return
            if not sound:
                return
    except Exception as error:
        yield _PLAYABLE, error, vars(error).get("focus")


def _seen(error: Exception) -> str:
    if isinstance(error, RulesFailed) and (cause := error.__cause__):
        lines = [frame.line for frame in traceback.extract_tb(cause.__traceback__)[1:2] if frame.line]
        return "\n".join([f"{str(error).removesuffix('.')}: {cause}", *(f"    {line}" for line in lines)])
    return str(error) if isinstance(error, CheckFailed | TableError) else f"{type(error).__name__}: {error}"


def _where(rules: RulesEngine[Any], state: State | None) -> str:
    with suppress(Exception):  # the state may be too broken to write down
        if state is not None:
            return f"\nIn tw.position({rules.id!r}, {position_of(rules, state)!r})"
    return ""
