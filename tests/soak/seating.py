"""The seat count, the options and the players of a soak's game."""

from functools import cache

from tablewidgets import TableError
from tablewidgets.core.options import Choice

OTHER_NUMBERS = 0.25
"""How often an option that is a number leaves its default."""
STYLES = {"random": 45, "one leaning": 30, "mixed": 22, "heuristic": 3}
"""In a hundred games. The heuristic plays few, since it is by far the slowest."""


def choose_rules(game, number, rng):
    seats = game.seat_counts[number % len(game.seat_counts)]
    for _ in range(100):
        try:
            return game.rules(
                seats, {name: _value(option, seats, rng) for name, option in game.offered_options.items()}
            )
        except TableError:  # options that do not go together
            continue
    return game.rules(seats, {})


def _value(option, seats, rng):
    if isinstance(option, Choice):
        return rng.choice(list(option.choices))
    usual = option.default(seats)
    if rng.random() >= OTHER_NUMBERS:
        return usual

    def near(number):
        return rng.randint(option.low, min(option.high, 2 * number + 1))

    return near(usual) if isinstance(usual, int) else tuple(map(near, usual))


def choose_players(rules, leanings, rng):
    """For each seat, a function from a state and its legal moves to a move."""

    def at_random(state, legal):
        return rng.choice(legal)

    def sensibly(state, legal):
        if len(legal) == 1:
            return legal[0]
        move = rules.heuristic(rules.view(state, state.actor), legal)
        assert move in legal, f"The heuristic chose {move!r}."
        return move

    def now_and_then_sensibly(state, legal):
        return (sensibly if rng.random() < 0.2 else at_random)(state, legal)

    def leaning(weigh):
        weights = _weights(rules.moves, weigh)
        return lambda state, legal: rng.choices(legal, [weights[move] for move in legal])[0]

    (style,) = rng.choices(list(STYLES), STYLES.values())
    if style == "mixed":
        return rng.choices([at_random, now_and_then_sensibly, *map(leaning, leanings)], k=rules.seats)
    player = at_random if style == "random" else sensibly if style == "heuristic" else leaning(rng.choice(leanings))
    return [player] * rules.seats


@cache
def _weights(moves, weigh):
    return {move: weigh(move) for move in moves}
