import sys
from importlib import import_module

import pytest

import tablewidgets as tw
from tablewidgets.plugins import registry
from tests.plugins.games import Moles, low_tide_source


@pytest.fixture(autouse=True)
def own_registry(monkeypatch):
    monkeypatch.setattr(registry, "_loaded", dict(registry._loaded))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Modules in it can be imported, and are forgotten afterwards."""
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.fixture
def low_tide(folder):
    (folder / "low_tide.py").write_text(low_tide_source(), "utf-8")
    return import_module("low_tide").LowTide


@pytest.fixture
def in_a_cell():
    names = {"__name__": "__main__"}
    exec(low_tide_source(), names)
    return names["LowTide"]


@pytest.fixture
def moles():
    return tw.register(Moles)
