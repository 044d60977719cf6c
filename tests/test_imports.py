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
# For each folder: ours that it may import, and the libraries beyond the standard one.
LAYERS = {
    "core": ("", ""),
    "bots": ("core", ""),
    "analysis": ("core bots", ""),
    "teaching": ("core bots", ""),
    "checking": ("core bots teaching", ""),
    "presenter": ("core bots analysis teaching", ""),
    "widgets": ("core teaching presenter", "anywidget ipywidgets traitlets IPython platformdirs"),
    "sharing": (
        "core bots analysis teaching presenter widgets",
        "ipywidgets jupyter_client nbclient nbconvert nbformat pygments"
        " filetype latex2mathml markdown_it turbohtml PIL resvg_py",
    ),
    "adapters": ("core bots", "gymnasium numpy open_spiel pettingzoo pyspiel"),
}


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


def test_every_folder_has_a_place_among_the_layers():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == {*LAYERS, "games", "commands"}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_what_lies_below_it(layer):
    below, libraries = LAYERS[layer]

    assert strays(layer, *(f"tablewidgets.{name}" for name in (layer, *below.split())), *libraries.split()) == []


@pytest.mark.parametrize("layer", ["core", "games", "bots", "analysis", "teaching", "presenter"])
def test_what_runs_in_a_browser_starts_no_thread(layer):
    threaded = re.compile(
        r"(threading\.(Thread|Timer)|_thread\.start|multiprocessing|asyncio|subprocess|.*PoolExecutor)"
    )
    found = [name for path in sources(layer) for name in imports(path) if threaded.match(name) or name == "threading"]

    assert found == []


def test_no_shared_script_names_a_game():
    named = re.compile("|".join(game_id.replace("-", ".") for game_id in tw.game_ids()), re.IGNORECASE)
    shared = [path for path in (PACKAGE.parent / "js" / "src").rglob("*.*") if "boards" not in path.parts]

    assert shared
    assert [path.name for path in shared if named.search(path.read_text("utf-8"))] == []


def test_nothing_outside_the_games_names_one():
    named = re.compile("|".join(game_id.replace("-", ".") for game_id in tw.game_ids()), re.IGNORECASE)
    outside = set(sources()) - set(sources("games"))

    assert [path.name for path in outside if named.search(path.read_text("utf-8"))] == []


def test_no_module_hides_a_public_name():
    assert not {module.name for module in pkgutil.iter_modules(tw.__path__)} & set(tw.__all__)
