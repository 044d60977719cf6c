"""Retakes the README's picture in JupyterLab: python -m tests.browser.screenshot"""

import tempfile
from pathlib import Path

from tests.browser.lab import running_lab

# The first moment of a real game, some way in, at which Ann can pay for a lord of three races.
CELL = """
game = tw.new("abyss", ["Ann", "Bo", "Cy"], seed=68)
threes = {f"recruit {row['name']}" for row in tw.cards("abyss") if row.get("races") == 3}
while not (game.to_move == 0 and game.view()["players"][0]["locations"] and threes & set(game.moves())):
    game.step(tw.bot("easy"))
tw.play(game, viewpoint=0)
"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_lab(Path(folder)) as lab, lab.notebook(scale=1.5) as notebook:
        table = notebook.show(CELL).rest()
        table.set_width(900)
        table.play(notebook.value("min(threes & set(game.moves()))")).act("suggest")
        notebook.page.mouse.move(0, 0)
        table.root.screenshot(path=Path(__file__).parents[2] / "docs" / "abyss.png", animations="disabled")
