import gc
import itertools
import os
import signal
import sys
import tempfile

import pytest
from IPython.core.interactiveshell import InteractiveShell

from tablewidgets.plugins import registry
from tablewidgets.presenter.keeping.saving import SAVING
from tablewidgets.presenter.keeping.store import Store
from tablewidgets.sharing import engine
from tablewidgets.widgets.keeping import VARIABLE
from tests.toy import TOY

_numbers = itertools.count()


@pytest.fixture
def toy(monkeypatch):
    """Makes "toy" a game for one test, and gives its GameType."""
    monkeypatch.setitem(registry._loaded, TOY.id, TOY)
    return TOY


@pytest.fixture(autouse=True)
def kept_games(tmp_path_factory, monkeypatch):
    """A folder of this test's own, which is made when a game is first kept."""
    folder = tmp_path_factory.getbasetemp() / f"games-{next(_numbers)}"
    monkeypatch.setenv(VARIABLE, str(folder))
    yield folder
    SAVING.flush()
    if hosting := sys.modules.get("tablewidgets.server.hosting"):
        for hosted in hosting.all_open():
            hosted.stop("closed")


@pytest.fixture(autouse=True)
def browsers_storage(monkeypatch):
    """An exported file's engine, run in this process, starts each test with nothing stored."""
    monkeypatch.setattr(engine, "_groups", {})
    monkeypatch.setattr(engine, "_games", games := engine._BrowsersGames())
    monkeypatch.setattr(engine, "_store", Store(games))


@pytest.fixture(autouse=True)
def no_shell_left():
    """Displaying anything makes a shell. In a later test it would pass for a kernel in the middle of a cell."""
    yield
    InteractiveShell.clear_instance()


def pytest_configure(config):
    # A background job ignores Ctrl+C, and so would the processes that some tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Servers and notebooks' kernels outlive a test, and must stay out of the user's own folder too.
    folder = tempfile.TemporaryDirectory(prefix="tablewidgets-games-", ignore_cleanup_errors=True)
    os.environ[VARIABLE] = folder.name
    config.add_cleanup(folder.cleanup)
    config.option.loadscopereorder = False  # xdist would leave the files with the fewest tests, our slowest, until last


def pytest_collection_modifyitems(items):
    """Slow files go first, so that the workers finish together."""
    items.sort(key=lambda item: not item.nodeid.startswith(("tests/browser/", "notebooks/")))


def pytest_collection_finish():
    """Games make many small containers and few cycles, so the usual collections take long and find little."""
    gc.freeze()
    gc.set_threshold(50_000)
