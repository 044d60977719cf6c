"""Enters whole games on a score sheet by clicks, and counts them: python -m tests.browser.entering GAME [options]"""

import argparse
from statistics import mean, median

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.lab import running_chromium
from tests.browser.stage import SCREENS, staging
from tests.presenter.transcribing.scribe import follow, real_game

COUNT = "() => { window.clicks = 0; addEventListener('click', () => window.clicks++, true) }"
OUT_OF_SIGHT = """(table, selector) => {
    const key = table.querySelector(selector), {x, y, width, height} = key.getBoundingClientRect();
    return !key.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


class ClickingScribe:
    """It reads what the page offers from the presenter, and enters only by clicking."""

    def __init__(self, stage, widget, measure_every=0):
        self.stage, self.widget, self.table = stage, widget, stage.show(widget)
        self.scrolls, self.flaws, self._taps, self._measure_every = 0, set(), 0, measure_every
        stage.page.evaluate(COUNT)

    @property
    def view(self):
        return self.widget._view

    @property
    def sheet(self):
        return self.view["transcript"]

    @property
    def clicks(self):
        return self.stage.page.evaluate("window.clicks")

    def press(self, decider, move):
        self._tap(f"[data-decider='{decider}'] [data-move='{move}']")

    def skip_to(self, decider):
        self._tap(f"[data-decider='{decider}'] [data-action='skip-to']")

    def pick(self, outcome):
        self._tap(f'[data-outcome="{outcome}"]')

    def on_board(self, move):
        self._measure()
        self.table.play(move)

    def _tap(self, selector):
        self._measure()
        self.scrolls += self.table.evaluate(OUT_OF_SIGHT, selector)
        self.table.click(selector)

    def _measure(self):
        self._taps += 1
        if self._measure_every and self._taps % self._measure_every == 1:
            self.flaws.update(flaws(self.table))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=tw.game_ids())
    parser.add_argument("--seats", nargs="+", type=int, default=[2, 3, 4])
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=["phone"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--measure-every", type=int, default=0, help="look for flaws at every so many clicks")
    asked = parser.parse_args()
    with running_chromium() as browser:
        for screen, seats in ((screen, seats) for screen in asked.screens for seats in asked.seats):
            with staging(browser, screen, font="wide" if asked.measure_every else "usual") as stage:
                widget = tw.transcribe(asked.game, seats, lang=asked.lang)
                scribe = ClickingScribe(stage, widget, asked.measure_every)
                deal, *turns = follow(scribe, real_game(asked.game, seats, asked.seed), 0).values()
                assert widget.game.is_over
                print(f"{screen}, {seats} seats: {scribe.clicks} clicks, {scribe.scrolls} scrolls, {len(turns)} turns")
                print(f"  Deal: {deal}. A turn: median {median(turns):g}, mean {mean(turns):.1f}, most {max(turns)}")
                print(*(f"  {flaw}\n" for flaw in scribe.flaws), sep="", end="")


if __name__ == "__main__":
    main()
