"""Retakes the pictures in docs, in JupyterLab: python -m tests.browser.screenshot [picture ...]

"phones" is each game on a phone.
Each game's folder here has a `picture.py`, whose `pose(notebook)` returns the table to show.
"""

import sys
import tempfile
from importlib import import_module
from io import BytesIO
from pathlib import Path

from PIL import Image

import tablewidgets as tw
from tests.browser.lab import running_lab
from tests.browser.stage import staging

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
    table = notebook.show(f"{FINISHED}tw.review(game, progress=False)").rest().act("mistake")
    table(".tw-report").evaluate("report => report.scrollTo(0, 0)")
    return table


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

PICTURES = Path(__file__).parents[2] / "docs"


def phones(browser):
    """Side by side."""
    games = tw.game_ids()
    sheet = Image.new("RGBA", (len(games) * 560 - 20, 960))
    with staging(browser, "phone", font="usual", scale=1.5, painted=True) as stage:
        for index, game_id in enumerate(games):
            game = tw.new(game_id, ["Ann", "Bo", "Cy"], seed=3)
            while game.ply < 70 or game.to_move != 0 or game.view()["phase"] not in ("action", "gem", "adventure"):
                game.step(tw.bot("easy"))
            picture = stage.show(tw.play(game, viewpoint=0)).root.screenshot(omit_background=True)
            sheet.paste(Image.open(BytesIO(picture)), (index * 560, 0))
    sheet.save(PICTURES / "phones.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_lab(Path(folder)) as lab:
        for name in sys.argv[1:] or [*POSES, "phones"]:
            if name == "phones":
                phones(lab.browser)
                continue
            with lab.notebook(scale=1.5) as notebook:
                notebook.page.set_viewport_size({"width": 1366, "height": 768})
                table = POSES[name](notebook)
                table.set_width(930)
                notebook.page.mouse.move(0, 0)
                table.root.screenshot(path=PICTURES / f"{name}.png", animations="disabled")
