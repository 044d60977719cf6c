import pytest

from tests.browser.lab import WINDOW, running_chromium, running_lab

pytest.register_assert_rewrite(
    "tests.browser.checks", "tests.browser.files", "tests.browser.inputs", "tests.browser.whole_games"
)
# A test's page lives for seconds, too short to repay V8's costliest optimising of Pyodide and its frequent collections.
V8_FLAGS = [
    "--wasm-tiering-budget=60000000",
    "--wasm-lazy-validation",
    "--no-wasm-inlining",
    "--no-wasm-loop-unrolling",
    "--no-wasm-loop-peeling",
    "--single-threaded-gc",
    "--min-semi-space-size=64",
]


@pytest.fixture(scope="session")
def browser():
    with running_chromium(f"--js-flags={' '.join(V8_FLAGS)}") as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(tmp_path_factory, browser):
    with running_lab(tmp_path_factory.mktemp("lab"), browser, frills=False) as lab:
        yield lab


@pytest.fixture(scope="session")
def open_notebook(lab):
    with lab.notebook() as notebook:
        yield notebook


@pytest.fixture
def notebook(open_notebook):
    """An emptied notebook with `tw` imported and nothing in motion. A test fails if the page throws."""
    open_notebook.page.emulate_media(reduced_motion="reduce")
    open_notebook.page.set_viewport_size(WINDOW)
    open_notebook.paint(False)
    open_notebook.clear()
    open_notebook.python("import tablewidgets as tw")  # a test may have restarted the kernel
    open_notebook.received.clear()
    open_notebook.errors.clear()
    yield open_notebook
    assert open_notebook.errors == []
