"""Retakes the README's pictures in JupyterLab: python -m tests.browser.screenshot [game ...]

Each game's folder here has a `picture.py`, whose `pose(notebook)` returns the table to show.
"""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

import tablewidgets as tw
from tests.browser.lab import running_lab

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_lab(Path(folder)) as lab:
        for game_id in sys.argv[1:] or tw.game_ids():
            with lab.notebook(scale=1.5) as notebook:
                table = import_module(f"tests.browser.{game_id.replace('-', '_')}.picture").pose(notebook)
                table.set_width(900)
                notebook.page.mouse.move(0, 0)
                table.root.screenshot(path=Path(__file__).parents[2] / "docs" / f"{game_id}.png", animations="disabled")
