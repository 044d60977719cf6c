"""Who may import what, and who may name a game."""

import ast
import pkgutil
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import tablewidgets as tw

PACKAGE = Path(tw.__file__).parent
PAGE = PACKAGE.parent / "js" / "src"
# From the bottom up, each with the libraries that it may use. A layer imports only itself and those before it.
LAYERS = {
    "text": "polib",
    "core": "",
    "bots": "",
    "drawing": "",
    "plugins": "",
    "formats": "",
    "games": "",
    "api.game": "",
    "analysis": "tqdm",
    "teaching": "markdown_it tomli_w",
    "checking": "",
    "adapters": "gymnasium numpy open_spiel pettingzoo pyspiel",
    "presenter": "",
    "processes": "cloudpickle loky",
    "tournaments": "choix numpy",
    "server": "ifaddr segno tornado",
    "widgets": "anywidget ipywidgets traitlets IPython platformdirs",
    "sharing": "ipywidgets jupyter_client nbclient nbconvert nbformat pygments filetype latex2mathml markdown_it"
    " turbohtml PIL platformdirs resvg_py",
    "api": "tomli_w",
    "": "",
    "commands": "jupyter_core jupyterlab nbformat",
    "__main__": "",
}
IN_A_BROWSER = ["text", "core", "bots", "drawing", "plugins", "formats", "games", "analysis", "teaching", "presenter"]
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(PACKAGE.rglob("*.py"))
}


def imports(module):
    """Everything that a module imports, within functions and for types too. Ours are given as modules."""
    path = MODULES[module]
    package = ".".join(path.parent.relative_to(PACKAGE.parent).parts)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{source}.{alias.name}" for alias in node.names]
            yield from (source if source in MODULES and name not in MODULES else name for name in names)


def layer_of(module):
    """The package itself is the layer with no name."""
    name = module.removeprefix("tablewidgets").removeprefix(".")
    return name if name in LAYERS else name.partition(".")[0]


def circle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_what_lies_below_it(layer):
    below = list(LAYERS)[: list(LAYERS).index(layer) + 1]
    libraries = {*sys.stdlib_module_names, *LAYERS[layer].split()}
    own = [module for module in MODULES if layer_of(module) == layer]

    strays = [
        (module, name)
        for module in own
        for name in imports(module)
        if not (layer_of(name) in below if name in MODULES else name.partition(".")[0] in libraries)
    ]

    assert own
    assert strays == []


def test_every_module_has_a_layer():
    assert {layer_of(module) for module in MODULES} == set(LAYERS)


def test_no_python_files_import_each_other_in_a_circle():
    assert circle_in({module: set(imports(module)) & set(MODULES) for module in MODULES}) is None


def test_no_typescript_files_import_each_other_in_a_circle():
    def imported(path):
        for name in re.findall(r'from "(\.[^"]*)"', path.read_text("utf-8")):
            ways = (path.parent / f"{name}{ending}" for ending in (".ts", ".tsx", "/index.ts", "/index.tsx"))
            yield from (way.resolve() for way in ways if way.is_file())

    graph = {path: set(imported(path)) for path in PAGE.rglob("*.ts*")}

    assert any(graph.values())
    assert circle_in(graph) is None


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


def test_what_runs_in_a_browser_starts_no_thread():
    threaded = re.compile(
        r"threading(\.Thread|\.Timer|$)|_thread\.start|multiprocessing|asyncio|subprocess|.*PoolExecutor"
    )
    modules = [module for module in MODULES if layer_of(module) in IN_A_BROWSER]

    assert [name for module in modules for name in imports(module) if threaded.match(name)] == []


def test_only_its_own_folders_name_a_game():
    named = re.compile("|".join(game_id.replace("-", ".") for game_id in tw.game_ids()), re.IGNORECASE)
    scripts = [path for path in PAGE.rglob("*.*") if "boards" not in path.parts]
    python = [path for module, path in MODULES.items() if layer_of(module) != "games"]

    assert scripts
    assert [path.name for path in [*scripts, *python] if named.search(path.read_text("utf-8"))] == []


def test_no_game_imports_another():
    def game_of(module):
        return module.split(".")[2:3] if layer_of(module) == "games" else []

    across = [name for module in MODULES for name in imports(module) if game_of(name) not in ([], game_of(module))]

    assert across == []


def test_nothing_reaches_into_a_game():
    reaching = [module for module, path in MODULES.items() if re.search(r"\bgame\._[a-z]", path.read_text("utf-8"))]

    assert reaching == ["tablewidgets.api.game"]


def test_no_module_hides_a_public_name():
    assert not {module.name for module in pkgutil.iter_modules(tw.__path__)} & set(tw.__all__)
