"""Who may import what, and who may name a game."""

import ast
import pkgutil
import re
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import tablewidgets as tw

PACKAGE = Path(tw.__file__).parent


def sources(folder=""):
    paths = sorted((PACKAGE / folder).rglob("*.py"))
    assert paths
    return paths


def imports(path):
    """The absolute name of everything that a file imports, within functions too."""
    package = ".".join(path.parent.relative_to(PACKAGE.parent).parts)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def strays(folder, *allowed):
    """What a folder imports beyond the standard library and the allowed packages."""
    return [
        (path.name, name)
        for path in sources(folder)
        for name in imports(path)
        if name.partition(".")[0] not in sys.stdlib_module_names
        and not any(f"{name}.".startswith(f"{package}.") for package in allowed)
    ]


def test_playing_without_a_table_loads_no_widget_library():
    script = """
import sys
import tablewidgets as tw
for name in tw.game_ids():
    game = tw.new(name)
    game.step(tw.bot("easy"))
    repr(tw.loads(game.record()))
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()

    assert "tablewidgets" in loaded
    assert not {"anywidget", "ipywidgets", "IPython", "traitlets"} & set(loaded)


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_a_game_imports_only_the_core(game_id):
    name = game_id.replace("-", "_")

    assert strays(f"games/{name}", "tablewidgets.core", f"tablewidgets.games.{name}") == []


def test_the_core_imports_only_itself():
    assert strays("core", "tablewidgets.core") == []


@pytest.mark.parametrize("layer", ["games", "bots", "analysis", "presenter"])
def test_the_layers_below_the_widget_need_only_the_standard_library(layer):
    assert strays(layer, "tablewidgets") == []
    assert [name for path in sources(layer) for name in imports(path) if name.startswith("tablewidgets.widgets")] == []


def test_nothing_outside_the_games_names_one():
    named = re.compile("|".join(game_id.replace("-", ".") for game_id in tw.game_ids()), re.IGNORECASE)
    outside = set(sources()) - set(sources("games"))

    assert [path.name for path in outside if named.search(path.read_text("utf-8"))] == []


def test_no_module_hides_a_public_name():
    assert not {module.name for module in pkgutil.iter_modules(tw.__path__)} & set(tw.__all__)
