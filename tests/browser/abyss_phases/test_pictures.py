"""The pictures on the cards, drawn by the board's own code in a browser."""

import subprocess
from pathlib import Path

import pytest

from tests.games.abyss_phases.helpers import ids

JS = Path(__file__).parents[3] / "js"
KINDS = [("ally", "A"), ("location", "L"), ("lord", "D")]
DRAW = """async ([id, kind]) => {
    const svg = art.drawing(id, kind, "kelp"), image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    return svg;
}"""


@pytest.fixture(scope="module")
def page(browser):
    command = [JS / "node_modules/.bin/esbuild", JS / "src/boards/abyss-phases/art/drawing.ts", "--bundle"]
    with browser.new_page() as page:
        page.add_script_tag(content=subprocess.check_output([*command, "--global-name=art"], encoding="utf-8"))
        yield page


@pytest.mark.parametrize(("kind", "letter"), KINDS)
def test_every_card_has_a_picture_of_its_own(page, kind, letter):
    subjects = dict(page.evaluate("kind => Object.entries(art.SUBJECTS[kind]).map(([id, draw]) => [id, draw()])", kind))

    assert sorted(subjects) == sorted(ids(letter))
    assert len(set(subjects.values())) == len(subjects)
    for card, subject in subjects.items():
        assert subject in page.evaluate(DRAW, [card, kind])
        assert "NaN" not in subject
        assert "undefined" not in subject


@pytest.mark.parametrize("card", ["X1", "constructor", "<b>"])
@pytest.mark.parametrize("kind", dict(KINDS))
def test_another_card_always_borrows_the_same_picture_of_its_kind(page, kind, card):
    subjects = page.evaluate("kind => Object.values(art.SUBJECTS[kind]).map((draw) => draw())", kind)
    picture = page.evaluate(DRAW, [card, kind])

    assert sum(subject in picture for subject in subjects) == 1
    assert page.evaluate(DRAW, [card, kind]) == picture
