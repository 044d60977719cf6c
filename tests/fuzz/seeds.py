"""Sound inputs to start from, and the real words to spoil them with. Each is made when it is first needed."""

import json
import re
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from random import Random

import tablewidgets as tw
from tablewidgets.plugins.registry import find_game_type
from tests.core.helpers import play_randomly, wander
from tests.unknown.seeing import face_down, play_unseen

SAMPLES = Path(__file__).parents[1] / "samples"
GAMES = tw.game_ids()


def samples(pattern):
    return [path.read_text("utf-8") for path in sorted(SAMPLES.glob(pattern))]


@cache
def moments(game_id):
    """Positions from all through a game at the fewest and at the most seats, up to the end."""
    found, counts = [], find_game_type(game_id).seat_counts
    for seats in (counts[0], counts[-1]):
        game, rng = tw.new(game_id, seats, seed=seats), Random(seats)
        while not game.is_over:
            found.append(play_randomly(game, rng.randint(1, 9), rng).position())
    return found


@cache
def face_down_moments(game_id):
    """Views of some of those, by people who have not kept track."""
    games = [tw.position(game_id, position) for position in moments(game_id)[::6]]
    return [face_down(game, 1, eyes=("spectator", 0)[number % 2]) for number, game in enumerate(games)]


def some_moment(choices, game_id):
    return choices.pick(face_down_moments(game_id) if choices.one_in(4) else moments(game_id))


@cache
def positions(game_id):
    """Whole ones, and the short ones that people type."""
    steps = (step for text in lessons(game_id) for step in tomllib.loads(text)["step"])
    typed = [step["position"] for step in steps if "position" in step]
    return [
        *moments(game_id),
        *face_down_moments(game_id),
        *typed,
        *map(json.loads, samples(f"{game_id}-position*.json")),
    ]


@cache
def records(game_id):
    found = samples(f"{game_id}-v*.tw")
    for number, position in enumerate(moments(game_id)[::12]):
        players = ["Åsa", *[tw.bot("strong", iterations=1, seed=1)] * (len(position["players"]) - 1)]
        game = wander(tw.position(game_id, position, players=players), number, rounds=4)
        game.mark("mat 0", to="mat 1")
        found.append(game.record())
    for number, position in enumerate(face_down_moments(game_id)[::4]):
        found.append(play_unseen(tw.position(game_id, position), 12, Random(number)).record())
    return found


@cache
def lessons(game_id):
    package = files(find_game_type(game_id).display.package)
    shipped = [file for kind in ("lessons", "puzzles") for file in sorted((package / kind).iterdir(), key=str)]
    own = [text for text in samples("lesson-*.toml") if f'game = "{game_id}"' in text]
    return [*own, *(file.read_text("utf-8") for file in shipped)]


@cache
def short_lessons(game_id):
    """Each step that stages a position, with the step after it. A guided game would take all the time."""
    found = []
    for text in lessons(game_id):
        head, *steps = re.split(r"(?m)^(?=\[\[step\]\])", text)
        steps = [step for step in steps if "guided" not in step]
        found += [head + "".join(steps[n : n + 2]) for n, step in enumerate(steps) if "position" in step]
    return found


def leaves(data):
    """Every key and every text in JSON data."""
    if isinstance(data, dict):
        yield from data
    if isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from leaves(value)
    elif isinstance(data, str):
        yield data


@cache
def words(game_id):
    rules = find_game_type(game_id)
    of_moves = {word for move in rules.moves for word in (move.verb, *move.args)}
    return sorted({*leaves(positions(game_id)), *of_moves, *rules.offered_options, *GAMES})


def variant(game_id):
    """Another game's will do for one that has none, which must refuse it."""
    return next(SAMPLES.glob(f"{game_id}-variant-v1.toml"), SAMPLES / "abyss-variant-v1.toml").read_text("utf-8")
