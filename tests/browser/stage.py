"""A table on a page of its own, driven by a presenter in this process. It is much quicker than a notebook."""

import json
from contextlib import contextmanager
from pathlib import Path

import tablewidgets as tw
from tests.browser.lab import TableOnPage

STATIC = Path(tw.__file__).parent / "widgets" / "static"
# The table's width and the window's height. A laptop's is what JupyterLab leaves on a screen of 1366 x 768.
SCREENS = {
    "laptop": (930, 768),
    "small-laptop": (840, 720),
    "tablet": (600, 1000),
    "phone": (360, 640),
    "landscape": (640, 360),
    "projector": (1920, 1080),
}
# The most that the table may take of the height.
HEIGHTS = {"laptop": 540, "small-laptop": 540, "tablet": 760, "phone": 640, "landscape": 360, "projector": 1080}
# DejaVu is about a sixth wider than Liberation, which has the widths of Arial and Times.
FONTS = {"usual": ("Liberation Sans", "Liberation Serif"), "wide": ("DejaVu Sans", "DejaVu Serif")}

MOUNT = """async ([code, ownsWindow]) => {
    const {mount} = await import(URL.createObjectURL(new Blob([code], {type: "text/javascript"})));
    let session, view, fixed;
    const take = (sent) => { view = JSON.parse(sent.view); fixed = sent.fixed ?? fixed; };
    const send = async (intent) => {
        const [asker, sent] = [session, await window.python(intent)];
        if (asker !== session) return;
        take(sent);
        session.receiveView(sent.reply);
    };
    window.open_ = (sent) => {
        session?.close();
        take(sent);
        const host = {view: () => view, fixed: () => fixed, send: (intent) => setTimeout(send, 0, intent), ownsWindow};
        session = mount(document.querySelector("main"), host);
    };
    window.update = (sent) => { take(sent); session.receiveView(); };
}"""


class Stage:
    def __init__(self, page, screen):
        self.page, self.screen, self.errors = page, screen, []
        self.table = TableOnPage(page.locator("css:light=main > .tw-table"))
        self._presenter = self._static_key = None
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.expose_function("python", lambda intent: {"reply": self._presenter.handle(intent)} | self._news())
        page.set_content("<!doctype html><title>Stage</title><style>body { margin: 0 }</style><main></main>")
        page.add_style_tag(path=STATIC / "table.css")
        page.evaluate(MOUNT, [(STATIC / "table.js").read_text("utf-8"), screen == "projector"])

    def set_font(self, font):
        sans, serif = FONTS[font]
        faces = f'--tw-sans: "{sans}", "DejaVu Sans"; --tw-serif: "{serif}", "DejaVu Sans"'
        self.page.add_style_tag(content=f".tw-table {{ {faces} }}")

    def show(self, widget):
        """Draw what `tw.play`, `tw.lesson`, `tw.edit` or the like has given."""
        self._presenter, self._static_key = widget._presenter, None
        self.page.evaluate("sent => open_(sent)", self._news())
        return self.table.rest()

    def update(self):
        """Draw what Python has changed."""
        self.page.evaluate("sent => update(sent)", self._news())
        return self.table

    def _news(self):
        presenter = self._presenter
        news = {"view": json.dumps(presenter.view())}
        if presenter.static_key != self._static_key:
            self._static_key, news["fixed"] = presenter.static_key, json.loads(json.dumps(presenter.static()))
        return news


@contextmanager
def staging(browser, screen, *, font="wide", theme="light", scale=1, painted=False):
    """Unless it is `painted` the page is transparent, which spares the time that drawing its pixels takes."""
    width, height = SCREENS[screen]
    context = browser.new_context(
        viewport={"width": width, "height": height},
        reduced_motion="reduce",
        color_scheme=theme,
        device_scale_factor=scale,
        has_touch=screen in ("phone", "landscape"),
        offline=True,
    )
    try:
        stage = Stage(context.new_page(), screen)
        stage.page.add_style_tag(content=":root { color-scheme: light dark }")
        stage.page.evaluate("wanted => { document.body.style.opacity = Number(wanted) }", painted)
        stage.set_font(font)
        yield stage
        assert stage.errors == []
    finally:
        context.close()
