"""Dealing loads only what it needs, and the rest comes when it is asked for."""

import subprocess
import sys

from tablewidgets.core.lazy import lazy

import tablewidgets as tw

LATER = {"display", "encoding", "gem_moves", "heuristic", "positions", "refusals", "strategy", "views", "words"}
SLOW_TO_LOAD = {"dataclasses", "importlib.resources", "json", "tablewidgets.bots", "tablewidgets.core.display"}


def test_a_deal_loads_nothing_that_can_wait():
    script = f"import sys, tablewidgets as tw; [tw.new(name) for name in {tw.game_ids()}]; print(*sys.modules)"

    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()

    parts = [name.split(".") for name in loaded if name.startswith("tablewidgets.games.")]
    assert len({each[2] for each in parts}) == len(tw.game_ids())
    assert [each for each in parts if LATER & set(each)] == []
    assert SLOW_TO_LOAD.isdisjoint(loaded)


def test_a_lazy_attribute_is_made_once_for_the_class_its_heirs_and_its_instances():
    made = []

    class Game:
        display = lazy(lambda: made.append(object()) or made[-1])

    class Variant(Game):
        pass

    assert made == []
    assert [Variant().display, Game.display, Game().display] == made * 3
