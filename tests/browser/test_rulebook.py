"""The rulebook on its own and in the Rules tab, and the places that lead to it."""

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tablewidgets.core.marking import places_in_sight
from tests.browser.checks import flaws
from tests.browser.lab import TableOnPage
from tests.browser.stage import HEIGHTS, staging
from tests.browser.touring import finished_game, open_first_example, open_tab, pages

PLACES = """(table) => {
    const drawn = () => [...table.querySelectorAll("[data-place]")].filter((each) => each.offsetWidth);
    const found = drawn();
    for (const pane of table.querySelectorAll("[data-pane]")) {
        pane.click();
        found.push(...drawn());
    }
    return found.map((each) => each.dataset.place);
}"""
SIZES = "all => all.map((each) => each.getBoundingClientRect()).map(({width, height}) => [width, height])"


@pytest.mark.parametrize(("lang", "screen"), [("en", "laptop"), ("fa", "phone")])
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_every_page_is_drawn_whole(browser, game_id, lang, screen):
    with staging(browser, screen) as stage:
        book = stage.show(tw.rules(game_id, lang=lang))
        drawn = faces = 0

        for title in pages(book):
            assert (flaws(book), book.root.bounding_box()["height"]) == ([], HEIGHTS[screen]), title
            expect(book(".tw-chapter")).to_be_in_viewport()
            sizes = book(".tw-picture .tw-table, .tw-face").evaluate_all(SIZES)
            assert [size for size in sizes if min(size) < 20] == [], title
            drawn, faces = drawn + book(".tw-picture").count(), faces + book(".tw-face").count()

    assert drawn >= 6 and faces >= len(tw.cards(game_id))


def places_at_each_phase(game_id):
    """Yield a table, and the name of each place that is in sight on it, by its spot."""
    record, moments = finished_game(game_id, 3)
    game = tw.loads(record)
    widget = tw.play(game, viewpoint="all")
    for ply in moments.values():
        widget.ply = ply
        widget.viewpoint = game.to_move
        places = places_in_sight(game._cursor.rules, game._cursor.now.state, game.to_move)
        assert len(places) > 10
        yield widget, {each.spot: each.name for each in places}


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_every_place_that_python_names_is_one_tap_away_on_a_phone(browser, game_id):
    with staging(browser, "phone") as stage:
        for widget, places in places_at_each_phase(game_id):
            assert sorted(set(places) - set(stage.show(widget).evaluate(PLACES))) == [], widget.ply


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_a_mark_shows_on_a_laptop_whatever_is_folded_away(browser, game_id):
    """One of each kind of place that is not drawn."""
    with staging(browser, "laptop") as stage:
        for widget, places in places_at_each_phase(game_id):
            drawn = stage.show(widget)("[data-place]:visible").evaluate_all("all => all.map((e) => e.dataset.place)")
            for name in {spot.split("-")[0]: name for spot, name in places.items() if spot not in drawn}.values():
                widget.game.mark()
                widget.game.mark(name)

                assert stage.update()(".tw-pointed, .tw-way-to").count(), (widget.ply, name)


def cited(table):
    return table(".tw-entry.tw-cited").get_attribute("data-rule").split()


def test_the_rules_tab_follows_the_decision_and_links_lead_into_it(notebook):
    table = notebook.show("table = tw.play('abyss', 2, seed=1, viewpoint='all')\ntable")

    assert "A8" in cited(open_tab(table, "rules"))
    open_tab(table.play("explore"), "rules")
    assert table(".tw-guide .tw-rule").inner_text() in cited(table) and "A8" not in cited(table)
    assert "A8" in cited(table.act("first"))

    table.act("last").act("close-rules").click("[data-move^='recruit']")
    rule = table(".tw-refusal .tw-rule").inner_text()
    assert rule in cited(table.click(".tw-refusal .tw-rule"))

    rule = open_tab(table, "log")(".tw-log .tw-rule").last.inner_text()
    table(".tw-log .tw-rule").last.click()
    assert rule in cited(table.rest())
    expect(table(".tw-cited > h4")).to_be_in_viewport()


@pytest.mark.parametrize("screen", ["laptop", "tablet", "phone", "landscape"])
def test_the_rules_take_the_boards_place_until_one_goes_back(browser, screen):
    with staging(browser, screen) as stage:
        table = stage.show(tw.play("karnag", 2, seed=1, viewpoint="all", lang="fr"))
        link, board = table(".tw-guide .tw-rule"), table(".tw-board").first.bounding_box()

        for go_back in (lambda: table.act("close-rules"), lambda: stage.page.keyboard.press("Escape")):
            table.click(".tw-guide .tw-rule")
            assert (flaws(table), table.root.bounding_box()["height"]) == ([], HEIGHTS[screen])
            assert table(".tw-pages").bounding_box()["width"] >= board["width"] - 1
            expect(table(".tw-cited > h4")).to_be_in_viewport()
            go_back()

            expect(table(".tw-book")).to_have_count(0)
            assert table(".tw-board").bounding_box() == board
            expect(link if screen in ("laptop", "tablet") else table.root).to_be_focused()


def test_a_table_whose_only_tab_is_the_rules_opens_on_its_board(browser):
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.play("abyss", 2, seed=1, controls=["rules"]))
        expect(table(".tw-book")).to_have_count(0)

        table.click(".tw-appendix button")

        expect(table("[data-card]").first).to_be_in_viewport()


def test_a_card_leads_to_its_entry_and_is_not_played(notebook):
    position = {"players": [{"hand": ["crab-5", "crab-4", "crab-3"]}, {}], "court": ["Assassin", "Jailer"]}
    table = notebook.show(f"table = tw.play(tw.position('abyss', {position}), viewpoint=0)\ntable")

    table.act("explain").click("[data-place='court-Assassin']")

    expect(table(".tw-cited[data-card='Assassin']")).to_be_in_viewport()
    assert notebook.value("table._view['draft']") == []
    assert "A55" in cited(table.click(".tw-cited .tw-rule"))


def test_search_finds_rules_and_cards_in_the_books_language(notebook):
    book = notebook.show("book = tw.rules('abyss', lang='sv')\nbook").rest()
    search = book("[name='search']")

    search.fill("a26")
    assert "A26" in book(".tw-entry").first.get_attribute("data-rule")
    search.fill("PARLA")
    assert book(".tw-entry").count() > 1 and book("[data-card]").count() > 1
    found = [text.lower() for text in book(".tw-entry, [data-card]").all_inner_texts()]
    assert all("pärla" in text or "parlament" in text for text in found)
    assert any("parlament" not in text for text in found)
    search.fill("zebra")
    assert book(".tw-entry, [data-card]").count() == 0


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_show_me_plays_an_example_on_a_live_table(notebook, game_id):
    book = notebook.show(f"tw.rules({game_id!r})")

    open_first_example(book)
    example = TableOnPage(book(".tw-example > .tw-table"))
    opening = example(".tw-comment").inner_text()

    expect(example.root).not_to_have_attribute("data-ply", "0", timeout=20_000)
    assert example(".tw-comment").inner_text() != opening
    example.act("first")
    assert flaws(book) == []
    example.click("[data-move]:not([aria-disabled]), [data-choose]")
    assert example.ply or example("[data-action='cancel'], .tw-chooser").count()
