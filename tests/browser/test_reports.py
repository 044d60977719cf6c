"""The results of simulations and tournaments, as a cell shows them."""

import pytest

import tablewidgets as tw

SPILLS = """() => [
    ...[...document.querySelectorAll("td")].filter(td => td.scrollWidth > td.clientWidth + 1).map(td => td.innerText),
    ...(document.documentElement.scrollWidth > innerWidth ? ["the page"] : []),
]"""


@pytest.fixture(scope="module")
def reports():
    simulation = tw.simulate("abyss", ["easy", "random"], games=20)
    tournament = tw.tournament("abyss", {"A rather long name": "easy", "Dice": "random"}, games=2, workers=1)
    return "".join(each._repr_html_() for each in (simulation, simulation.cards(), tournament))


@pytest.mark.parametrize("width", [280, 900])
def test_no_figure_runs_into_its_neighbour(browser, reports, width):
    with browser.new_context(viewport={"width": width, "height": 600}) as context:
        page = context.new_page()
        page.set_content(f'<!doctype html><body style="font-family:sans-serif">{reports}')

        assert page.locator("td").count() > 100
        assert page.evaluate(SPILLS) == []
