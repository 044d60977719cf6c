"""Three ways to work a table: a mouse, the keyboard alone, and a finger."""

import math
from contextlib import contextmanager

DOUBLE_TAP_MS = 400
FOCUS = """(table, selector) => {
    const focused = document.activeElement, style = getComputedStyle(focused);
    const ring = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2;
    return {inside: table.contains(focused), ring, there: focused.matches(selector)};
}"""
LISTEN = "() => { window.tapped = new Promise((done) => addEventListener('click', done, {capture: true, once: true})) }"


class Mouse:
    def __init__(self, table):
        self.table, self.page = table, table.root.page

    def press(self, selector):
        self.table.click(selector)

    def play(self, *moves):
        for move in moves:
            legal = f"[data-move='{move}']:not([aria-disabled])"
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
        for _ in range(150):
            self.page.keyboard.press("ArrowDown")
            focus = self.table.evaluate(FOCUS, selector)
            assert focus["inside"] and focus["ring"], selector
            if focus["there"]:
                self.page.keyboard.press("Enter")
                self.table.rest()
                return
        raise AssertionError(f"The keyboard does not reach {selector}.")


@contextmanager
def touching(page):
    """Gives a class of hands that tap, with no mouse and no hover."""
    browser = page.context.new_cdp_session(page)

    class Finger(Mouse):
        last = (-100, -100)

        def press(self, selector):
            target = self.table(selector).first
            target.evaluate(
                "target => { target.scrollIntoView({block: 'center'}); dispatchEvent(new Event('scroll')) }"
            )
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
