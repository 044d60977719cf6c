"""A still picture guesses how wide its words are. Chromium measures them."""

from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.text.languages import LANGUAGES

NAMES = ["W" * 40, "محمدرضا شجریان و همایون شجریان", "漢字" * 20, "Åsa", "Ed"]
# No text may cross the edge of a filled rectangle. Glyphs take up about the middle half of a line.
FAULTS = """(markup) => {
    document.body.innerHTML = markup;
    const svg = document.querySelector("svg"), faults = [];
    const isRect = (each) => (each.href ? svg.querySelector(each.href.baseVal) : each).matches("rect:not([fill=none])");
    const drawn = (tags) => [...svg.querySelectorAll(tags)].filter((each) => !each.closest("defs"));
    const boxes = drawn("rect, use").filter(isRect).map((each) => each.getBoundingClientRect());
    const texts = drawn("text").map((each) => {
        const { left, right, top, height } = each.getBoundingClientRect();
        return { words: each.textContent, left, right, top: top + height / 4, bottom: top + height * 0.75 };
    });
    const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top && a.bottom < b.bottom;
    const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    texts.forEach((text, index) => {
        if (boxes.some((box) => meet(text, box) && !within(text, box))) faults.push(`${text.words} leaves its box`);
        if (!within(text, svg.getBoundingClientRect())) faults.push(`${text.words} leaves the picture`);
        for (const other of texts.slice(0, index)) {
            if (meet(text, other)) faults.push(`${text.words} overlaps ${other.words}`);
        }
    });
    return faults;
}"""


@pytest.fixture(scope="module")
def page(lab):
    with lab.browser.new_page() as page:
        yield page


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_no_text_leaves_its_box(page, game_id):
    seats, rng = max(tw.new(game_id)._cursor.rules.game_type.seat_counts), Random(1)
    game = tw.new(game_id, NAMES[:seats], seed=1)
    while not game.is_over:
        game.play(rng.choice(game.moves()))
    game.comment(f"{'A long comment. ' * 30}\n{'M' * 200}\n{'یک یادداشت بلند. ' * 20}")

    for ply in (game.ply, game.ply // 2):
        game.goto(ply)
        for lang in LANGUAGES:
            assert page.evaluate(FAULTS, game.to_svg("all", lang=lang)) == []


def test_the_measuring_finds_a_fault(page):
    svg = tw.new("abyss", seed=1).to_svg().replace(">Cost<", f">{'Cost' * 12}<", 1)

    assert any("leaves its box" in fault for fault in page.evaluate(FAULTS, svg))
