"""How long a fresh Python takes to import tablewidgets and deal a game."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from statistics import median

from .figures import Effort, Figure, against_goal

_TIMED = "import time; began = time.perf_counter(); {}; print(time.perf_counter() - began)"


def first_game(game_id: str, effort: Effort) -> list[Figure]:
    sides = [f"import tablewidgets as tw; tw.new({game_id!r})", "import anywidget"]
    with tempfile.TemporaryDirectory() as cache:
        # Both sides get compiled files, as after an install, whatever this checkout has.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        rounds = [[_seconds(code, environment) for code in sides] for _ in range(1 + 3 * effort.rounds)]
    ours, theirs = map(median, zip(*rounds[1:], strict=True))
    name = "`import tablewidgets` and a first `tw.new`, against `import anywidget`"
    return [against_goal(name, ours / theirs, f"{1e3 * ours:.0f} and {1e3 * theirs:.0f} ms", reach=0.5, goal=0.25)]


def _seconds(code: str, environment: dict[str, str]) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _TIMED.format(code)], env=environment))
