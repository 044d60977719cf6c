"""Games that are written in Python alone, on the plain board."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tablewidgets.plugins import registry
from tests.browser.checks import flaws
from tests.browser.files import reading
from tests.browser.fitting import misfits
from tests.browser.stage import staging
from tests.browser.test_axe import findings
from tests.browser.whole_games import assert_the_final_score_is_itemised, click_to_the_end
from tests.plugins.games import Moles, low_tide_source

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def games(notebook, monkeypatch):
    """Low Tide is defined in a cell, and Moles in a module. The test replays their records, so it needs them too."""
    monkeypatch.setattr(registry, "_loaded", dict(registry._loaded))
    exec(low_tide_source(), {})
    tw.register(Moles)
    notebook.python(f"{low_tide_source()}\nimport sys; sys.path.append({str(ROOT)!r})")
    notebook.python("from tests.plugins.games import Moles; tw.register(Moles)")


def test_the_tutorials_game_is_played_to_its_end_by_clicks(notebook):
    table = notebook.show("table = tw.play('low-tide', seed=3)\ntable")
    notebook.paint(True)
    notebook.page.evaluate("document.body.style.minHeight = '100vh'")
    assert findings(table.play("bury star-3")) == []
    notebook.paint(False)

    click_to_the_end(notebook, table, seed=1)

    assert_the_final_score_is_itemised(notebook, table)


def test_a_grid_game_between_two_people_keeps_its_authors_text_as_text(notebook):
    table = notebook.show("table = tw.play('moles', 2, seed=1)\ntable")
    assert table(".tw-title").inner_text().startswith("Moles & <b>hills</b>")
    assert "<i>roll</i>" in table(".tw-board").inner_text()

    assert click_to_the_end(notebook, table, seed=1) >= 2


@pytest.mark.parametrize("screen", ["laptop", "phone", "landscape"])
def test_full_piles_fit_each_screen(browser, screen):
    catch = [f"{kind}-{size}" for kind in ("crab", "star") for size in (1, 2, 3, 4)]
    players = [{"hand": ["clam-1", "clam-2", "clam-3"], "catch": catch}, {"catch": catch}, {}, {}]

    game = tw.position("low-tide", {"players": players, "pool": ["clam-4"]})

    with staging(browser, screen) as stage:
        table = stage.show(tw.play(game, viewpoint="all"))
        assert misfits(stage, game.moves(), everywhere=True) == []
        assert flaws(table.act("menu")) == []


@pytest.mark.parametrize("screen", ["laptop", "phone", "landscape"])
def test_a_small_hand_and_the_rows_beside_it_need_no_scrolling(browser, screen):
    with staging(browser, screen) as stage:
        rows = stage.show(tw.play(tw.new("low-tide", 2, seed=3), viewpoint=0))(".tw-near .tw-pl-rows")

        assert rows.locator(".tw-legal").count() == 3
        assert rows.evaluate("rows => rows.scrollHeight - rows.clientHeight") == 0


def test_a_pieces_moves_stay_in_sight_when_the_phone_is_turned(browser):
    with staging(browser, "phone") as stage:
        table = stage.show(tw.play(tw.new("low-tide", 2, seed=3), viewpoint=0)).click("[data-choose]")

        stage.page.set_viewport_size({"width": 640, "height": 360})

        expect(table.root).to_have_css("height", "360px")
        expect(table(".tw-chooser")).to_be_in_viewport(ratio=1)


def test_a_game_from_a_module_plays_in_an_exported_file(notebook, browser, tmp_path):
    (tmp_path / "low_tide.py").write_text(low_tide_source(), "utf-8")
    notebook.python(f"sys.path.append({str(tmp_path)!r}); import low_tide")
    notebook.python(f"tw.export(tw.play('low-tide', seed=3), {str(tmp_path / 'game.html')!r})")

    with reading(browser) as reader:
        table = reader.open(tmp_path / "game.html")
        reader.wait_for_engine()
        table.play("drop star-3")

        assert (table.ply, flaws(table), reader.network) == (2, [], [])
        assert reader.download(table).history()[0]["move"] == "drop star-3"


def test_a_hint_has_a_final_score_and_a_reason(notebook):
    notebook.python("from tests.plugins.test_search import Race; tw.register(Race)")
    table = notebook.show("table = tw.play('race', 2, viewpoint='all')\ntable")

    table.act("hint")
    expect(table(".tw-hinting p")).to_have_text(re.compile(r": wins \S+ ±\d+"))
    table.act("analysis")
    expect(table(".tw-hints th")).to_have_text(["From what Player 1 may know", "Wins", "Score"])
    expect(table(".tw-hints .tw-why").first).to_contain_text("“")
