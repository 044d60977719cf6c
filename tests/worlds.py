"""Games for the tests of hints and reviews."""

from random import Random

import tablewidgets as tw
from tablewidgets.checking.walks import position_of


def twin_games(game_id, seed, most=4):
    """(seat, game, a game with other secrets and other coming draws that looks the same to the seat)."""
    game, rng, pairs = tw.new(game_id, 2, seed=seed), Random(seed), []
    while not game.is_over:
        position = game.position()
        if rng.random() < 0.3:
            position.pop("known", None)
            one = tw.position(game_id, position, seed=1)
            for seat in (0, 1):
                world = one._cursor.rules.resample(one._cursor.now.state, seat, rng)
                if world != one._cursor.now.state:
                    pairs.append((seat, one, tw.position(game_id, position_of(one._cursor.rules, world), seed=2)))
        game.step(tw.bot(rng.choice(["easy", "random"])))
    rng.shuffle(pairs)
    to_move, waiting = ([pair for pair in pairs if (pair[0] == pair[1].to_move) == own] for own in (True, False))
    assert to_move
    assert waiting
    return to_move[:most] + waiting[:most]


def blundered():
    """A toy game's last round. Seat 0 rolls a lucky 3; seat 1 could still win by selling, but draws a card."""
    players = [{"coins": 2}, {"hand": ["sun-3", "moon-3"]}]
    game = tw.position("toy", {"players": players, "rounds_left": 1, "next": ["3"]})
    game.play("roll", "draw")
    return game
