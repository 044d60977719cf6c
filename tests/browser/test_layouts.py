"""The three layouts in real hosts, and how a table follows the game in them."""

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws, survey
from tests.browser.files import reading, without_engine
from tests.browser.fitting import seat_counts
from tests.browser.stage import staging

SCROLLS = (
    "() => [document.documentElement.scrollWidth > innerWidth, document.documentElement.scrollHeight > innerHeight]"
)
UNIT = "table => parseFloat(getComputedStyle(table).fontSize)"
COVERED = """(table) => {
    const badges = [...table.querySelectorAll(".tw-hint-badge")].map((badge) => badge.getBoundingClientRect());
    const walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT), range = document.createRange(), covered = [];
    while (walker.nextNode()) {
        if (walker.currentNode.parentElement.closest(".tw-marks, .tw-spoken, .tw-tab")) continue;
        range.selectNodeContents(walker.currentNode);
        for (const a of range.getClientRects()) for (const b of badges)
            if (a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1)
                covered.push(walker.currentNode.data);
    }
    return [badges.length, covered];
}"""
COUNCIL = {"council": {"crab": ["crab-1"], "squid": ["squid-1"], "seahorse": ["seahorse-1"]}}


def midway(game_id, seats, moves=90):
    game = tw.new(game_id, seats, seed=3)
    for _ in range(moves):
        game.step(tw.bot("easy"))
    return game


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_a_full_table_is_in_sight_in_jupyterlab_on_a_laptop_and_keeps_its_height(notebook, game_id):
    notebook.page.set_viewport_size({"width": 1366, "height": 768})
    notebook.python(f"game = tw.loads({midway(game_id, max(seat_counts(game_id))).record()!r})")
    table = notebook.show("table = tw.play(game, viewpoint='all')\ntable").rest()
    table.root.evaluate("table => table.scrollIntoView({block: 'center'})")

    for tab in ("analysis", "review", "log"):
        table.click(f"[data-tab='{tab}']").play(notebook.value("table._view['moves'][0]"))
        expect(table.root).to_be_in_viewport(ratio=1)
        assert (table.root.bounding_box()["height"], flaws(table)) == (540, [])


def test_the_layout_follows_the_container(notebook):
    table = notebook.show("tw.play('abyss', 2, seed=1)").rest()

    seen = [(table.root.get_attribute("data-layout"), table.evaluate(UNIT)) for _ in table.at_widths(360, 930, 1085)]

    assert seen == [("phone", 12), ("laptop", 12), ("laptop", 14)]


def test_full_screen_scales_everything_up_and_gives_the_notebook_back(lab):
    with lab.notebook() as notebook:  # of its own, since a window that is left full cannot be resized
        notebook.page.set_viewport_size({"width": 1920, "height": 1080})
        table = notebook.show("tw.play('abyss', 4, seed=1, viewpoint='all')").rest()
        before = table.root.bounding_box()

        table.act("fullscreen")
        expect(table.root).to_have_css("font-size", "24px")
        assert table.root.evaluate("table => table.matches(':fullscreen')")
        assert (table.root.bounding_box(), flaws(table)) == ({"x": 0, "y": 0, "width": 1920, "height": 1080}, [])
        assert table.play("explore").ply == 1

        table.act("fullscreen")
        expect(table.root).to_have_css("height", f"{before['height']:g}px")


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tw.export(tw.play(midway("abyss", 4), viewpoint="all"), tmp_path_factory.mktemp("f") / "a.html", light=True)


def test_where_full_screen_is_forbidden_the_table_fills_its_frame(browser, file):
    outer = file.with_name("outer.html")
    frame = f"<iframe src='{file.name}' allow=\"fullscreen 'none'\" width=1400 height=810 frameborder=0></iframe>"
    outer.write_text(f"<!doctype html><body style='margin: 0'>{frame}")
    with reading(browser, viewport={"width": 1500, "height": 900}) as reader:
        without_engine(reader.page)
        reader.page.goto(outer.as_uri())
        table = reader.page.frame_locator("iframe").locator(".tw-table")

        table.locator("[data-action='fullscreen']").click()
        expect(table).to_have_css("font-size", "18px")
        assert table.bounding_box() == {"x": 0, "y": 0, "width": 1400, "height": 810}
        reader.page.keyboard.press("Escape")
        expect(table).to_have_css("height", "540px")


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (412, 840), (930, 540), (1366, 650), (1920, 1080)])
def test_an_exported_table_is_one_screen(browser, file, size):
    with reading(browser, viewport={"width": size[0], "height": size[1]}) as reader:
        without_engine(reader.page)
        table = reader.open(file)

        box = table.root.bounding_box()
        assert ((box["width"], box["height"]), reader.page.evaluate(SCROLLS)) == (size, [False, False])
        assert survey(table, everywhere=True)["flaws"] == []


def test_the_licences_of_an_exported_table_are_a_click_away(browser, file):
    with reading(browser) as reader:
        without_engine(reader.page)
        table = reader.open(file)
        expect(reader.page.locator("body > footer")).to_be_hidden()

        table("[data-action='licences']").click()

        expect(reader.page.locator("body > footer pre")).to_be_in_viewport()


def test_a_phone_goes_back_to_the_decision_by_itself(browser):
    widget = tw.play(tw.position("abyss", COUNCIL, players=["Ann", tw.bot("easy")], seed=1))
    with staging(browser, "phone") as stage:
        table = stage.show(widget).click("[data-pane='tabs']")
        expect(table(".tw-log, .tw-tab-log")).to_be_visible()
        expect(table(".tw-board")).to_have_count(0)

        table.click(".tw-asking [data-move='explore']")

        expect(table(".tw-board [data-place='track-1']")).to_be_visible()


def test_a_phone_keeps_the_board_in_sight_while_one_steps_through_the_game(browser):
    with staging(browser, "phone") as stage:
        table = stage.show(tw.play(midway("karnag", 2), viewpoint="all")).click("[data-pane='tabs']").act("back")
        ply = table.click(".tw-pane-bar > :first-child").ply

        assert table.act("back").ply < ply
        expect(table(".tw-board")).to_be_visible()
        assert survey(table)["flaws"] == []


def test_a_tap_shows_a_small_card_large_before_anything_is_played(browser):
    position = {"players": [{"hand": ["crab-5", "crab-4", "crab-3"]}, {}], "court": ["Assassin", "Miller"]}
    widget = tw.play(tw.position("abyss", position), viewpoint=0)
    with staging(browser, "phone") as stage:
        table = stage.show(widget).click("[data-place='court-Assassin']")
        expect(table(".tw-enlarged")).to_contain_text("free lord of each rival")
        assert (widget._view["draft"], flaws(table)) == ([], [])

        table.act("close-card").click("[data-place='court-Assassin']").click(".tw-enlarged [data-move]")

        assert widget._view["draft"] == ["recruit Assassin"]


def test_a_rivals_whole_mat_opens_beside_the_board(browser):
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.play(midway("abyss", 4, 200), viewpoint=0))

        table.click("[data-place='mat-3'] [data-action='mat']")

        expect(table("[data-form='whole'][data-place='mat-3']")).to_be_in_viewport(ratio=1)
        expect(table(".tw-board")).to_be_visible()
        assert flaws(table) == []
        expect(table.act("close-players")(".tw-log")).to_be_visible()


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_the_strip_says_what_each_rival_did_and_frames_it_on_the_board(browser, screen):
    game = tw.position("abyss", COUNCIL, players=["Ann", "Bo", "Cy"])
    game.play("council crab", "council squid", "council seahorse")
    with staging(browser, screen) as stage:
        table = stage.show(tw.play(game, viewpoint=0))

        expect(table(".tw-recap")).to_have_text(
            "Bo takes the squid pile (1 card). Cy takes the seahorse pile (1 card)."
        )
        for seat, pile in ((1, "squid"), (2, "seahorse")):
            framed, place = table(f".tw-did.tw-seat-{seat}"), table(f"[data-place='council-{pile}']")
            assert framed.bounding_box() == pytest.approx(place.bounding_box(), abs=1)


def test_a_line_of_the_strip_that_is_whole_points_at_its_place_without_covering_the_board(browser):
    game = tw.position("abyss", COUNCIL, players=["Ann", "Bo", "Cy"])
    game.play("council crab", "council squid", "council seahorse")
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.play(game, viewpoint=0))

        table(".tw-recap button").last.click()

        expect(table(".tw-retold.tw-seat-2")).to_be_visible()
        expect(table(".tw-recap .tw-open")).to_have_count(0)


@pytest.mark.parametrize("screen", ["laptop", "phone"])
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_hint_badges_cover_no_label(browser, game_id, screen):
    game, badges = midway(game_id, 3, 20), 0
    with staging(browser, screen) as stage:
        for _ in range(6):
            for _ in range(17):
                game.step(tw.bot("easy"))
            table = stage.show(tw.play(game.copy(), viewpoint=game.to_move)).act("hint")
            table("[data-action='take-hint']").wait_for()
            count, covered = table.evaluate(COVERED)
            badges += count
            assert (covered, flaws(table)) == ([], [])

    assert badges >= 6
