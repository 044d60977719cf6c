"""Three ways to work a table: a mouse, the keyboard alone, and a finger."""

import math
from contextlib import contextmanager

DOUBLE_TAP_MS = 400
# After one true press of the key, the page repeats it: a round trip for each of a map's hundred stops is slow.
HOLD_THE_ARROW = """(table, selector) => {
    for (let presses = 0; presses < 150; presses++) {
        const focused = document.activeElement, style = getComputedStyle(focused);
        if (!table.contains(focused)) return "the focus left the table";
        if (style.outlineStyle === "none" || parseFloat(style.outlineWidth) < 2) return "the focus has no ring";
        if (focused.matches(selector)) return "reached";
        focused.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowDown", bubbles: true, cancelable: true}));
    }
    return "out of reach";
}"""
OFFERS = """(table, move) => [...table.querySelectorAll("[data-move], [data-choose]")]
    .some(({dataset}) => dataset.move === move || dataset.choices?.split(",").includes(move))"""
LISTEN = "() => { window.tapped = new Promise((done) => addEventListener('click', done, {capture: true, once: true})) }"


class Mouse:
    def __init__(self, table):
        self.table, self.page = table, table.root.page

    def press(self, selector):
        self.table.click(selector)

    def turn_to(self, move):
        """On a phone, try the panes that are marked as needed."""
        panes = self.table(".tw-pane-bar > .tw-needed").evaluate_all("all => all.map((each) => each.dataset.pane)")
        for pane in panes:
            if self.table.evaluate(OFFERS, move):
                return
            self.press(f"[data-pane='{pane}']")

    def play(self, *moves):
        for move in moves:
            legal = f"[data-move='{move}']:not([aria-disabled])"
            self.turn_to(move)
            if not self.table(legal).count():
                pieces = self.table("[data-choose]").evaluate_all("all => all.map((each) => ({...each.dataset}))")
                piece = next(each["choose"] for each in pieces if move in each["choices"].split(","))
                self.press(f"[data-choose='{piece}']")
            self.press(legal)


class Keyboard(Mouse):
    """It starts from the table's first button, as Tab from the cell would, and needs the focus to stay in sight."""

    def __init__(self, table):
        super().__init__(table)
        table("button").first.focus()

    def press(self, selector):
        self.page.keyboard.press("ArrowDown")
        assert self.table.evaluate(HOLD_THE_ARROW, selector) == "reached", selector
        self.page.keyboard.press("Enter")
        self.table.rest()


@contextmanager
def touching(page):
    """Gives a class of hands that tap, with no mouse and no hover."""
    browser = page.context.new_cdp_session(page)

    class Finger(Mouse):
        last = (-100, -100)

        def press(self, selector):
            target = self.table(selector).first
            target.evaluate("target => target.scrollIntoView({block: 'nearest'})")
            box = target.bounding_box()
            point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            if math.dist(self.last, (point["x"], point["y"])) < 60:
                page.wait_for_timeout(DOUBLE_TAP_MS)  # the table takes a quicker second tap for a slip
            Finger.last = tuple(point.values())  # of any hand, since the table remembers too
            page.evaluate(LISTEN)
            browser.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
            browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            assert page.evaluate("tapped.then((click) => click.pointerType)") == "touch"
            self.table.rest()

    browser.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    try:
        yield Finger
    finally:
        browser.send("Emulation.setTouchEmulationEnabled", {"enabled": False})
        browser.detach()
