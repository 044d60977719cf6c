"""What a page gets in whole games is what Python declares, and so what the page's own types promise."""

from functools import cache
from random import Random
from types import UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

import tablewidgets as tw
from tablewidgets.games.abyss.display import schema as abyss
from tablewidgets.games.abyss_phases.display import schema as phases
from tablewidgets.games.karnag.display import schema as karnag
from tablewidgets.presenter.protocol.fixed import Fixed
from tablewidgets.presenter.protocol.views import View
from tests.presenter.page import Page

DECLARED = {
    "abyss": (abyss.BoardComponents, abyss.BoardData, abyss.EventDetails),
    "abyss-phases": (phases.Components, phases.BoardData, phases.EventDetails),
    "karnag": (karnag.Components, karnag.KarnagBoard, karnag.Details),
}
hints = cache(get_type_hints)


@cache
def required(kind):
    marked = hints(kind, include_extras=True)
    return {key for key in kind.__required_keys__ if get_origin(marked[key]) is not NotRequired}


def faults(value, kind, at=""):
    """Each place at which JSON data is not of its type. Unlike a page's intent, it may have no other keys."""
    origin, parts = get_origin(kind), get_args(kind)
    listed = isinstance(value, list | tuple)
    if origin in (Union, UnionType):
        yield from min((list(faults(value, each, at)) for each in parts), key=len)
    elif is_typeddict(kind) and isinstance(value, dict):
        yield from (f"{at}.{key} is missing" for key in required(kind) - value.keys())
        for key, item in value.items():
            yield from faults(item, hints(kind)[key], f"{at}.{key}") if key in hints(kind) else [f"{at}.{key} is extra"]
    elif origin is dict and isinstance(value, dict):
        for key, item in value.items():
            yield from faults(item, parts[1], f"{at}.{key}")
    elif listed and origin is tuple and ... not in parts and len(value) == len(parts):
        for item, part in zip(value, parts, strict=True):
            yield from faults(item, part, f"{at}[]")
    elif listed and (origin is list or ... in parts):
        for item in value:
            yield from faults(item, parts[0], f"{at}[]")
    elif not (value in parts if origin is Literal else kind in (type(value), object)):
        yield f"{at} is {value!r}"


def views_of_a_game(name, seed):
    """The easy bot reaches the rules that chance seldom does, and chance those that the bot avoids."""
    game, rng, bot = tw.new(name, 3, seed=seed), Random(seed), tw.bot("easy")
    page = Page(game, 0)
    while not game.is_over:
        game.play(rng.choice(game.moves()) if rng.random() < 0.3 else bot.choose(game))
    return page.views


def test_every_game_is_listed():
    assert DECLARED.keys() == set(tw.game_ids())


@pytest.mark.parametrize("name", DECLARED)
def test_a_page_gets_what_is_declared(name):
    components, board, details = DECLARED[name]
    fixed = Page(tw.new(name, seed=0)).presenter.static()
    found, used = {*faults(fixed, Fixed), *faults(fixed["components"], components, "components")}, set()

    for view in (view for seed in (0, 2) for view in views_of_a_game(name, seed)):
        bare = [{"kind": event["kind"], "seat": event["seat"]} for event in view["events"]]
        found.update(faults(view | {"events": bare, "log": view["log"][-2:]}, View))
        found.update(faults(view["board"], board, "board"))
        for event in view["events"]:
            # An event may also have details that only its line of the log needs. The page's types hide those.
            declared = {key: event[key] for key in hints(details) if key in event}
            found.update(faults(declared, details, event["kind"]))
            used.update(declared)

    assert found == set()
    assert used == hints(details).keys(), "The page waits for a detail that no event of these games has."


@pytest.mark.parametrize(
    ("value", "kind", "fault"),
    [
        ({"slot": True}, abyss.EventDetails, ".slot is True"),
        ({"cards": ["crab", None]}, abyss.EventDetails, ".cards[] is None"),
        ({"laid": [["one"]]}, phases.EventDetails, ".laid[] is ['one']"),
        ({"step": {"went": []}}, karnag.Details, ".step.went is extra"),
        ({"title": "Wall"}, karnag.Face, ".text is missing"),
    ],
)
def test_a_wrong_value_is_found(value, kind, fault):
    assert list(faults(value, kind)) == [fault]
