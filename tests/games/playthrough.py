"""Readable random games and counts of move sequences, kept in `playthroughs/` so that a rule change shows as a diff.

After a change that you meant, write them again from the repository's root, and read the diff:

    python -m tests.games.playthrough
"""

from pathlib import Path

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.core.chance import derive
from tablewidgets.drawing.text_board import text_board
from tablewidgets.plugins.registry import find_game_type

FOLDER = Path(__file__).parent / "playthroughs"
SEED = 1
PERFT_STOPS = 5
PERFT_WIDEST = 300
PERFT_DEEPEST = 8


def random_game(game_id, seats):
    """A whole game that depends on no bot, on no Python version, and not on the order of the legal moves."""
    game = tw.new(game_id, seats, seed=SEED)
    while not game.is_over:
        moves = sorted(game.moves())
        game.play(moves[derive(SEED, "playthrough", game.ply) % len(moves)])
    return game


def playthrough(game_id, seats):
    """Each move with its draws and its log, every seat's board halfway, and the final board."""
    game = random_game(game_id, seats)
    rows, told = game.history(), 0
    for ply in range(len(rows) + 1):
        game.goto(ply)
        log = game.log("all")
        yield from (f"    {line}" for line in log[told:])
        told = len(log)
        if ply == len(rows) // 2:
            for seat in range(seats):
                yield f"\n=== As seat {seat} sees it\n{text_board(cursor_of(game), seat)}\n"
        if not game.is_over:
            row = rows[ply]
            draws = f" -> {', '.join(row['outcomes'])}" if row["outcomes"] else ""
            yield f"{row['ply']}. seat {row['seat']}, 1 of {len(game.moves())}: {row['move']}{draws}"
    yield f"\n=== The end\n{game!r}\n"
    yield from map(str, game.scores())


def perft(game_id):
    """How many sequences of 1, 2, 3 ... moves start at points along the playthroughs, with the seed's draws."""
    for seats in find_game_type(game_id).seat_counts:
        game = random_game(game_id, seats)
        for ply in [game.ply * stop // PERFT_STOPS for stop in range(PERFT_STOPS)]:
            game.goto(ply)
            moments, counts = [game._cursor.now], []
            while 0 < len(moments) <= PERFT_WIDEST and len(counts) < PERFT_DEEPEST:
                moments = [_after(moment, move) for moment in moments for move in moment.rules.legal(moment.state)]
                counts.append(len(moments))
            yield f"{seats} seats, ply {ply}: {' '.join(map(str, counts))}"


def _after(moment, move):
    twin = moment.copy()
    twin.play(move)
    return twin


def files():
    """Each file's name, and its lines, which are worked out only when read."""
    for game_id in tw.game_ids():
        yield f"{game_id}-perft.txt", perft(game_id)
        for seats in find_game_type(game_id).seat_counts:
            yield f"{game_id}-{seats}.txt", playthrough(game_id, seats)


if __name__ == "__main__":
    for name, lines in files():
        (FOLDER / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
