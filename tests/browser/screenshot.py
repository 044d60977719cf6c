"""Retakes the pictures in docs, in JupyterLab: python -m tests.browser.screenshot [picture ...]

Each game's folder here has a `picture.py`, whose `pose(notebook)` returns the table to show.
"""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

import tablewidgets as tw
from tests.browser.lab import running_lab

MOVING_A_DRUID = """
game = tw.simulate("karnag", ["easy", "easy"], games=1, seed=4).game(0)
game.goto(next(row["ply"] for row in game.history()[90:] if row["move"].startswith("move ")) - 1)
game.set_player(0, "Ann")
game.set_player(1, "Bo")
"""
FINISHED = """
game = tw.simulate("abyss", ["easy", "easy"], games=1, seed=4).game(0)
game.set_player(0, "Ann")
game.set_player(1, "Bo")
"""


def analysis(notebook):
    return notebook.show(f"{MOVING_A_DRUID}tw.analyse(game, iterations=500)").rest()


def review(notebook):
    return notebook.show(f"{FINISHED}tw.review(game, iterations=100)").rest().act("mistake")


def editor(notebook):
    table = notebook.show(f"{MOVING_A_DRUID}tw.edit(game)")
    return table.click("[data-piece='gem-0']").click("[data-cell='a9']")


def lesson(notebook):
    return notebook.show("lesson = tw.lesson('abyss', 1)\nlesson.next()\nlesson").rest()


def rulebook(notebook):
    table = notebook.show("tw.rules('karnag')").rest()
    table(".tw-picture .tw-table").first.wait_for()
    return table


POSES = {game: import_module(f"tests.browser.{game.replace('-', '_')}.picture").pose for game in tw.game_ids()}
POSES |= {pose.__name__: pose for pose in (analysis, review, editor, lesson, rulebook)}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_lab(Path(folder)) as lab:
        for name in sys.argv[1:] or POSES:
            with lab.notebook(scale=1.5) as notebook:
                notebook.page.set_viewport_size({"width": 1400, "height": 1400})
                table = POSES[name](notebook)
                table.set_width(900)
                notebook.page.mouse.move(0, 0)
                table.root.screenshot(path=Path(__file__).parents[2] / "docs" / f"{name}.png", animations="disabled")
