import gc

import pytest

from tablewidgets.core import registry
from tests.toy import Toy


@pytest.fixture
def toy(monkeypatch):
    """Makes "toy" a game for one test, and gives its rules class."""
    monkeypatch.setitem(registry._loaded, Toy.id, Toy)
    return Toy


def pytest_configure(config):
    config.option.loadscopereorder = False  # xdist would leave the files with the fewest tests, our slowest, until last


def pytest_collection_modifyitems(items):
    """Slow files go first, so that the workers finish together."""
    items.sort(key=lambda item: not item.nodeid.startswith(("tests/browser/", "notebooks/")))


def pytest_collection_finish():
    """Games make many small containers and few cycles, so the usual collections take long and find little."""
    gc.freeze()
    gc.set_threshold(50_000)
