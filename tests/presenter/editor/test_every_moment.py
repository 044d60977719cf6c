"""The editor can stage whatever a position can hold."""

from dataclasses import replace
from functools import cache
from importlib import import_module
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.core.chance import Moment, write_position
from tablewidgets.core.rules import CHANCE, NOBODY
from tablewidgets.plugins.registry import find_game_type
from tablewidgets.presenter.editor.sketch import faults, sketched
from tests.presenter.editor.editing import Editing
from tests.presenter.editor.reaching import Teacher

GAMES = {"abyss": 60, "karnag": 6, "abyss-phases": 12}
"""Each with the number of games that it takes to meet its rarest phase."""
OTHER_RULES = {"abyss": {"keys": "published"}, "karnag": {"terrain": "random"}, "abyss-phases": {}}
NEVER_WAITED_IN = {
    "abyss": {"first-turn", "court-check", "limit-check", "end-check"},
    "karnag": {"start", "resolution", "menhirs", "end"},
    "abyss-phases": set(),
}


def walk(game_id, seed):
    """Every moment of a game, those before a draw too."""
    game, rng = find_game_type(game_id), Random(seed)
    rules = game.rules(game.seat_counts[seed % len(game.seat_counts)], OTHER_RULES[game_id] if seed % 2 else {})
    leanings = import_module(f"tests.games.{game_id.replace('-', '_')}.soaking").LEANINGS
    weigh, moment = cache(leanings[seed % len(leanings)]), Moment(rules, rules.start(), seed)
    rules.begin(moment.state)
    while moment.state.actor != NOBODY:
        yield moment
        if moment.state.actor == CHANCE:
            moment.draw()
        else:
            legal = rules.legal(moment.state)
            rules.apply(moment.state, rng.choices(legal, list(map(weigh, legal)))[0])
    yield moment


def features(position):
    """Its phase, alone and with each key that only some moments have, and what waits behind it."""
    phase, turn = position["phase"], position.get("turn", {})
    yield phase
    yield from ((phase, key) for key in turn if key not in ("used", "extra", "card"))
    yield from ((phase, key) for key in ("picks", "due") if key in position)
    yield from (("turn", key) for key in turn)
    yield from (("then", task["phase"], "about" in task) for task in turn.get("then", ()))
    yield from (("known", key) for key, held in position.get("known", {}).items() if held)
    yield from (key for key, held in position.items() if held)


@cache
def samples(game_id):
    """The first moment that has each feature."""
    found, seen = [], set()
    for seed in range(GAMES[game_id]):
        for moment in walk(game_id, seed):
            pending = getattr(moment.state, "pending", None)
            if seed > 3 and pending and pending[-1].phase in ("action", "reveal", "offer", "explore"):
                continue  # most moments are these, and the first games have shown them all
            if new := set(features(moment.rules.to_position(moment.state))) - seen:
                seen |= new
                found.append(moment.copy())
    return found


def settled(sketch):
    """Less the order of a seat's druids, which means nothing."""
    position = write_position(sketch.moment())
    for player in position["players"]:
        player.get("druids", []).sort()
    return position


@pytest.mark.parametrize("game_id", GAMES)
def test_a_moment_of_every_phase_is_reached_by_clicks_from_a_plain_position(game_id):
    phases = set()
    for moment in samples(game_id):
        teacher = Teacher(game_id, moment.rules.seats, **moment.rules.changed_options)
        goal = replace(teacher.sketch, position=sketched(moment))
        if goal.position["phase"] == "tiles" and goal.position["tiles"]:
            continue  # tiles that are half laid are staged as coming draws

        teacher.reach(goal)

        assert faults(teacher.sketch) == []
        assert settled(teacher.sketch) == settled(goal)
        phases.add(goal.position["phase"])
    assert phases == set(dict(teacher.parts["phase"]["choices"])) - NEVER_WAITED_IN[game_id]


@pytest.mark.parametrize("game_id", GAMES)
def test_the_editor_opens_on_every_phase_and_an_edit_elsewhere_loses_nothing(game_id):
    latest = {write_position(moment)["phase"]: moment for moment in samples(game_id)}
    for moment in latest.values():
        if moment.state.actor != CHANCE:
            game = tw.position(game_id, write_position(moment))
            page = Editing(game)
            before = settled(page.presenter.editor.sketch)
            counter = next(name for name, part in page.editor["parts"].items() if part["area"] == "mat")

            page.edit("count", counter, to=page.part(counter)["value"])

            assert settled(page.presenter.editor.sketch) == before
            page.edit("reset")
            assert page.played().position() == game.position()


@pytest.mark.parametrize("game_id", GAMES)
def test_any_phase_follows_any_other_and_starting_afresh_mends_what_it_lacks(game_id):
    rng, teacher = Random(1), Teacher(game_id, 3)
    phases = list(dict(teacher.parts["phase"]["choices"]))
    assert set(phases) >= NEVER_WAITED_IN[game_id]
    for phase in rng.sample(phases * 4, len(phases) * 4):
        teacher.edit("phase", "phase", phase=phase)

        assert teacher.parts["phase"]["value"] == phase
        if not faults(teacher.sketch):
            teacher.sketch.cursor()
        lacking = [fault.part for fault in faults(teacher.sketch.restarted())]
        assert lacking == (["phase"] if phase == "explore" else []), phase  # it needs a card on the track
