"""A variant on a table: its name, what differs, and cards that have no picture of their own."""

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.files import reading
from tests.browser.stage import staging
from tests.variants.houses import BANKER, CHANGES, house, played


@pytest.mark.parametrize("screen", ["laptop", "phone"])
@pytest.mark.parametrize("game_id", CHANGES)
def test_the_table_names_it_and_lists_what_differs(browser, game_id, screen):
    variant = house(game_id)
    with staging(browser, screen) as stage:
        table = stage.show(tw.play(played(tw.new(variant, seed=1), 30), viewpoint="all"))
        expect(table(".tw-title")).to_contain_text("Our <b>{way}")
        assert flaws(table) == []

        table.click("[data-action='variant']")
        expect(table(".tw-differences li")).to_have_text(variant.differences)
        assert flaws(table) == []

        table.click("[data-action='close']")
        expect(table(".tw-differences")).to_have_count(0)


def test_an_added_lord_is_recruited_by_clicks_whatever_it_is_called(browser):
    variant = tw.variant("abyss", add=[BANKER | {"name": "constructor"}])
    game = tw.position(variant, {"players": [{"hand": ["crab-3"]}, {}], "court": ["constructor", "Miller", "Keeper"]})
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.play(game, viewpoint=0))
        expect(table("[data-move='recruit constructor']")).to_contain_text("Gain 7 pearls.")
        for move in ("recruit constructor", "pay crab-3", "confirm"):
            table.click(f"[data-move='{move}']")

        assert game.view()["players"][0]["lords"][0]["name"] == "constructor"


@pytest.mark.parametrize("game_id", CHANGES)
def test_every_chapter_of_its_rulebook_draws(browser, game_id):
    with staging(browser, "laptop") as stage:
        book = stage.show(tw.rules(house(game_id)))
        expect(book("details.tw-options")).to_contain_text("What differs")
        for number in range(book(".tw-chapters button").count()):
            book.click(f".tw-chapters li:nth-child({number + 1}) button")
            expect(book(".tw-entry, .tw-reference li").first).to_be_visible()


def test_an_exported_file_plays_it_with_no_python(browser, tmp_path):
    game = tw.position(house("abyss"), {"players": [{"hand": ["crab-3"]}, {}], "court": ["Banker", "Miller", "Keeper"]})
    with reading(browser) as reader:
        table = reader.open(tw.export(tw.play(game, viewpoint=0), tmp_path / "house.html"))
        reader.wait_for_engine()

        played_there = reader.download(table.play("recruit Banker", "pay crab-3", "confirm"))

        assert "Player 1 gains 7 pearls from the Banker." in played_there.log()
