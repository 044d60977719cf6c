"""Users' own functions as bots, and the context in which one can look ahead."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, Final, TypeAlias

from ..core.chance import Moment, derive
from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.players import BadChoice, Bot, Player, bot_name, takes
from ..core.rules import RulesEngine, State
from ..core.viewpoints import with_names
from ..text.errors import TableError, quote
from ..text.messages import printable
from .choices import Choices
from .plans import goes_on

Function: TypeAlias = Callable[..., str | Sequence[str]]
"""It takes `(view, moves)` or `(view, moves, context)`."""
AsGame: TypeAlias = Callable[[Cursor], Any]
"""Makes the public Game, which this layer cannot import."""
_DEALT_AHEAD: Final = 100
"""Where a redeal of a redeal would forget what the seat knows."""


class Context:
    """What a bot may use to think. All of it follows from its seat's view and the seed.

    `sample()` is a Game to play forward in. `choices` are the whole decisions, `odds` are as `game.odds(seat)`, and
    `rng` is a `random.Random` that the game's seed fixes.
    """

    def __init__(self, rules: RulesEngine[Any], state: State, seed: int, names: Sequence[str], as_game: AsGame) -> None:
        self.rng, self._deals = Random(derive(seed, "own luck", 0)), Random(seed)
        self._rules, self._names, self._as_game = rules, names, as_game
        self._world = rules.resample(state, state.actor, self._deals)  # the true state is not kept
        ahead = _DEALT_AHEAD if rules.redeal_forgets(state) else 0
        self._dealt: list[State] = [rules.resample(state, state.actor, self._deals) for _ in range(ahead)]
        if ahead or rules.has_unknown(state):  # a redeal takes guesses for facts
            self.odds = _odds(rules, state)

    @cached_property
    def choices(self) -> Choices:
        return Choices(self._rules, self._world)

    @cached_property
    def odds(self) -> dict[str, dict[str, Fraction]]:
        return _odds(self._rules, self._world)

    def sample(self) -> Any:
        """A new Game at this position, in which all that the seat has not seen, and every coming draw, is redealt."""
        if self._dealt:
            state = self._deals.choice(self._dealt).copy()
        else:
            state = self._rules.resample(self._world, self._world.actor, self._deals)
        moment = Moment(self._rules, state, self._deals.getrandbits(48))
        return self._as_game(Cursor.begin(moment, [*map(Player, self._names)], staged=True))


def _odds(rules: RulesEngine[Any], state: State) -> dict[str, dict[str, Fraction]]:
    return {pile: odds.chances for pile, odds in rules.odds(state, state.actor).items() if odds.chances}


class FunctionBot(Bot):
    level = "function"
    _recordable = False
    _plays_all_steps = True

    def __init__(self, function: Function, as_game: AsGame) -> None:
        super().__init__()
        self._function, self._name, self._as_game = function, bot_name(function), as_game
        self._thinks = not takes(function, 2)
        """Whether it needs a context."""
        if self._thinks and not takes(function, 3):
            forms = "(view, moves) or (view, moves, context)"
            raise TableError(f"A bot's function takes {forms}, which {quote(self._name)} does not.")

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        legal = rules.legal(state)
        given = self._ask(rules, state, legal, rng.getrandbits(64) if self._thinks else 0, names)
        return read_answer(rules, state, legal, given, self._name, names)

    def _ask(self, rules: RulesEngine[Any], state: State, legal: list[Move], seed: int, names: Sequence[str]) -> object:
        context = [Context(rules, state, seed, names, self._as_game)] if self._thinks else []
        try:
            return self._function(with_names(rules.view(state, state.actor), names), legal.copy(), *context)
        except (Exception, SystemExit) as error:
            raise TableError(f"The bot {quote(self._name)} raised {type(error).__name__}: {error}") from error

    def __repr__(self) -> str:
        return printable(f"tw.bot({getattr(self._function, '__name__', self._name)})")


def read_answer(
    rules: RulesEngine[Any], state: State, legal: Sequence[Move], given: object, name: str, names: Sequence[str]
) -> Sequence[Move]:
    """A move, or the steps of one choice. Anything else raises BadChoice."""
    if isinstance(given, str) and (move := rules.moves.find(given)) and move in legal:
        return (move,)
    who, seat, state, steps = f"The bot {quote(name)} returned {quote(given)}", state.actor, state.copy(), list[Move]()
    parts = given.split(",") if isinstance(given, str) and not rules.moves.find(given) else given
    for step in parts if isinstance(parts, list | tuple) and parts else [given]:
        if steps and not goes_on(rules, state, seat):
            raise BadChoice(f"{who}, which is more than one choice. That ends with {quote(steps[-1])}.")
        try:
            move = rules.moves.read(step, rules.legal(state))
        except TableError as error:
            advice = error if isinstance(step, str) else "It must return one of the moves that it is given."
            raise BadChoice(f"{who}. {advice}") from None
        if refusal := rules.why_not(state, move):
            raise BadChoice(f"{who}, which is not legal. {refusal._naming(names)} (rule {refusal.rule})")
        steps.append(move)
        rules.apply(state, move)
    return steps
