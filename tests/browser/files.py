"""Opens exported files in a browser whose network is off."""

from contextlib import contextmanager
from pathlib import Path

import tablewidgets as tw
from tests.browser.lab import TableOnPage

STARTUP_MS = 120_000


class OpenFile:
    def __init__(self, page):
        self.page, self.errors, self.requests = page, [], []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.context.on("request", lambda request: self.requests.append(request.url[:200]))

    def open(self, path):
        self.page.goto(path.as_uri(), wait_until="commit")
        return self.table(0)

    def table(self, index):
        table = TableOnPage(self.page.locator(".tw-live > .tw-table").nth(index))
        table.root.wait_for()
        return table

    def wait_for_engine(self, state="ready"):
        self.page.wait_for_selector(f"[data-engine='{state}']", timeout=STARTUP_MS)

    def download(self, table):
        with self.page.expect_download() as started:
            table("[data-action='download-record']").click()
        return tw.load(Path(started.value.path()))

    @property
    def network(self):
        return [url for url in self.requests if not url.startswith(("file:", "blob:", "data:"))]


@contextmanager
def reading(browser, **settings):
    usual = {"offline": True, "reduced_motion": "reduce", "viewport": {"width": 1000, "height": 1000}}
    context = browser.new_context(**usual | settings)
    try:
        reader = OpenFile(context.new_page())
        yield reader
        assert reader.errors == []
    finally:
        context.close()


def without_engine(page):
    """From now on a file's engine never starts, and fetches nothing."""
    page.add_init_script("window.Worker = class { postMessage() {} }")
