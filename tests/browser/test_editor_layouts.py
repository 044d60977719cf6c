"""The position editor on each screen: it fits, and a keyboard, a finger and axe find their way."""

from itertools import cycle, islice, product

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tablewidgets.plugins import registry
from tests.browser.checks import flaws
from tests.browser.fitting import NAMES, seat_counts
from tests.browser.inputs import touching
from tests.browser.stage import HEIGHTS, SCREENS, staging
from tests.browser.test_axe import THEMES, findings
from tests.plugins.games import Moles, low_tide_source
from tests.widgets.playing import restart

GAMES = {"abyss": 150, "karnag": 150, "abyss-phases": 55, "low-tide": 5, "moles": 3}
"""Each with the number of moves after which its table is full."""
LANGS = ["fr", "fa", "sv", "en"]
EXITS = ["cancel", "analyse-from-here", "play-from-here"]
PARTS = "all => all.map((each) => each.dataset.part)"
PANES = "all => all.map((each) => each.dataset.pane)"
HIDDEN = """(table, exits) => {
    const covered = (element) => {
        const {x, y, width, height} = element.getBoundingClientRect();
        return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const board = table.querySelector(".tw-ed-regions");
    return [
        ...exits.filter((exit) => covered(table.querySelector(`[data-action="${exit}"]`))),
        ...(board && board.scrollHeight > board.clientHeight + 1 ? ["the foot of the board"] : []),
    ];
}"""
IS_IN_SIGHT = """(table, selector) => {
    const target = table.querySelector(selector), {x, y, width, height} = target.getBoundingClientRect();
    return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture(autouse=True)
def plug_ins(monkeypatch):
    monkeypatch.setattr(registry, "_loaded", dict(registry._loaded))
    exec(low_tide_source(), {})
    tw.register(Moles)


def midway(game_id, seats):
    game = tw.new(game_id, NAMES[:seats], seed=3)
    for number in range(GAMES[game_id]):
        game.step(tw.bot("easy" if game_id in ("abyss", "karnag", "abyss-phases") else "random", seed=number))
    return game


def panes(table):
    """Show each in turn. A laptop has one."""
    for pane in table("[data-pane]").evaluate_all(PANES) or [None]:
        if pane:
            table.click(f"[data-pane='{pane}']")
        yield pane


def misfits(stage, widget):
    """What is wrong in any pane, or with the palette of any pane's first pile, or of the coming draws."""
    table, found, seen = stage.show(widget), [], set()
    for pane in panes(table):
        if table(".tw-ed-history:not([open])").count():
            expect(table.click(".tw-ed-history > summary")(".tw-ed-history [data-part]").first).to_be_visible()
        found += [(pane, flaw) for flaw in flaws(table) + table.evaluate(HIDDEN, EXITS)]
        seen.update(table("[data-part]").evaluate_all(PARTS))
        piles = table(".tw-ed-pile:has([data-action='add'])").evaluate_all(PARTS)
        for pile in dict.fromkeys(piles[:1] + [pile for pile in piles if pile == "next"]):
            adding = f"[data-part='{pile}'] [data-action='add']"
            found += [(pile, flaw) for flaw in flaws(table.click(adding))]
            if not table.evaluate(IS_IN_SIGHT, adding):
                found.append((pile, "its palette covers it"))
            table.act("done")
    assert seen == set(widget._presenter.view()["editor"]["parts"])
    assert table.root.bounding_box()["height"] == HEIGHTS[stage.screen]
    return found


@pytest.mark.parametrize("screen", SCREENS)
def test_every_part_of_each_game_fits(browser, screen):
    """The screens share the languages between them. The tight ones have the most seats, and the others fewer."""
    turn = list(SCREENS).index(screen)
    with staging(browser, screen) as stage:
        for game_id, lang in zip(GAMES, islice(cycle(LANGS), turn, None), strict=False):
            counts = seat_counts(game_id)
            seats = {"laptop": counts[0], "projector": counts[len(counts) // 2]}.get(screen, counts[-1])
            assert misfits(stage, tw.edit(midway(game_id, seats), lang=lang)) == [], (game_id, lang)


def with_every_card(game_id, lang):
    """Each pile of the board holds its whole palette, which is far more than it has room for."""
    widget = tw.edit(game_id, 2, seed=1, lang=lang)
    presenter = widget._presenter
    palettes = presenter.static()["editor"]["palettes"]
    for name, part in presenter.view()["editor"]["parts"].items():
        if (part["area"], part["kind"]) == ("board", "pile"):
            for piece in (piece for _, group in palettes[part["palette"]] for piece in group):
                if piece not in part["pieces"]:
                    presenter.handle({"type": "edit", "do": "add", "part": name, "piece": piece})
    return widget


def test_on_a_laptop_the_mats_and_the_faults_lie_beside_the_board(browser):
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.edit(midway("abyss", 4)))
        table.click("[data-part='players[3].hand'] [data-action='add']")
        for card in ["crab-5", "squid-5"] * 2:
            table.click(f".tw-ed-tray [data-piece='{card}']")
        table.act("done")

        board = table(".tw-ed-board").bounding_box()
        expect(table(".tw-ed-faults")).to_be_in_viewport(ratio=1)
        for part in (".tw-ed-mats", ".tw-ed-phase", ".tw-ed-list > div.tw-ed-aside", ".tw-ed-faults"):
            assert table(part).bounding_box()["x"] >= board["x"] + board["width"]
        assert flaws(table) + table.evaluate(HIDDEN, EXITS) == []


@pytest.mark.parametrize(("screen", "lang"), [("small-laptop", "sv"), ("phone", "fr")])
@pytest.mark.parametrize("game_id", ["abyss", "abyss-phases"])
def test_a_board_with_every_card_on_it_scrolls_and_cuts_none(browser, game_id, screen, lang):
    with staging(browser, screen) as stage:
        table = stage.show(with_every_card(game_id, lang))
        assert [flaws(table) for _ in panes(table)] == [[]] * max(table("[data-pane]").count(), 1)
        if screen == "phone":
            table.click("[data-pane]:nth-child(3)")
        cards = table(".tw-ed-board [data-piece]")
        before = cards.count()

        cards.last.click()

        expect(cards).to_have_count(before - 1)
        assert table.root.bounding_box()["height"] == HEIGHTS[screen]


@pytest.mark.parametrize("screen", ["tablet", "phone", "landscape"])
def test_the_offer_of_a_kept_position_and_the_question_before_leaving_fit(browser, screen):
    with staging(browser, screen) as stage:
        stage.show(tw.edit("karnag", 5, seed=1)).click("[data-piece='gem-0']").click("[data-cell='d4']")
        restart()
        table = stage.show(tw.edit("karnag", 5, seed=1, lang="sv"))
        assert flaws(table) + table.evaluate(HIDDEN, ["resume", *EXITS]) == []

        table.act("resume").click("[data-cell='d4']").click("[data-cell='d5']").act("cancel")

        assert flaws(table) == []
        assert table.evaluate(IS_IN_SIGHT, "[data-action='confirm']")


@pytest.mark.parametrize("screen", ["phone", "landscape"])
def test_a_finger_makes_a_fault_is_led_to_it_and_mends_it(browser, screen):
    widget = tw.edit(tw.position("karnag", {}, players=["Ann", "Bo"]))
    with staging(browser, screen) as stage, touching(stage.page) as hands:
        table = stage.show(widget)
        tap = hands(table).press
        for target in ("piece='gem-0'", "cell='a5'", "pane='players'"):
            tap(f"[data-{target}]")
        tap("[data-part='players[1].captured'] [data-action='add']")
        tap(".tw-ed-tray [data-piece='golem']")
        tap("[data-pane='outcome']")
        expect(table(".tw-ed-faults")).to_contain_text("a5")
        assert (table(".tw-ed-faulty").evaluate_all(PANES), flaws(table)) == (["map"], [])

        for target in ("pane='map'", "tool='move'", "cell='a5'", "cell='d4'", "action='play-from-here'"):
            tap(f"[data-{target}]")

    ann, bo = widget.game.position()["players"]
    assert (ann["gems"], bo["captured"]) == (["d4"], ["golem"])


def tab_to(table, selector):
    for _ in range(120):
        if table(f"{selector}:focus").count():
            assert table.evaluate(IS_IN_SIGHT, ":focus")
            return
        table.root.page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {selector}")


@pytest.mark.parametrize("screen", ["laptop", "phone", "landscape"])
def test_the_keyboard_alone_adds_a_card_and_takes_another_back(browser, screen):
    widget = tw.edit(tw.position("abyss", {"court": [], "locations": []}))
    with staging(browser, screen) as stage:
        table, keys = stage.show(widget), stage.page.keyboard

        def press(selector, key="Enter"):
            tab_to(table, selector)
            keys.press(key)
            table.rest()

        if screen != "laptop":
            press("[data-pane='players']")
        press("[data-part='players[1].hand'] [data-action='add']")
        press(".tw-ed-tray [data-piece='crab-2']")
        press(".tw-ed-tray [data-piece='crab-3']")
        keys.press("Escape")
        expect(table("[data-part='players[1].hand']")).to_be_focused()
        press("[data-action='cancel']", "Control+z")
        press("[data-action='play-from-here']")

    assert widget.game.position()["players"][1]["hand"] == ["crab-2"]


def test_a_palette_closes_before_the_focus_goes_beneath_it(browser):
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.edit("abyss", 2, seed=1)).click("[data-part='council.crab'] [data-action='add']")

        for _ in range(2):
            stage.page.keyboard.press("Shift+Tab")

        expect(table("[data-action='copy']")).to_be_focused()
        expect(table(".tw-ed-tray")).to_have_count(0)


@pytest.mark.parametrize(
    ("game_id", "screen"), [*product(tw.game_ids(), ["laptop", "phone"]), ("low-tide", "landscape")]
)
def test_axe_finds_nothing_serious(browser, game_id, screen):
    theme = THEMES[(list(GAMES).index(game_id) + (screen == "phone")) % 2]
    with staging(browser, screen, theme=theme) as stage:
        table = stage.show(tw.edit(midway(game_id, 2)))
        found = {pane: findings(table, ".tw-editor" if pane else None) for pane in panes(table)}
        if screen != "laptop":
            table.click("[data-pane='players']")
        table.click(".tw-mat [data-action='add']")
        for _ in range(8):
            table(".tw-ed-tray [data-piece]").first.press("Enter")
        expect(table.rest()(".tw-asking.tw-ed-wrong")).to_be_visible()
        found["a palette and a fault"] = findings(table)

    assert {what: faults for what, faults in found.items() if faults} == {}


def test_an_offer_and_what_went_before_are_staged_by_their_controls(browser):
    position = {"players": [{"hand": ["crab-1"]}, {}, {"pearls": 2}], "track": ["squid-4"]}
    widget = tw.edit(tw.position("abyss", position, players=["Ann", "Bo", "Cy"]))
    with staging(browser, "laptop") as stage:
        table = stage.show(widget)

        def choose(control, words):
            table.root.get_by_role("combobox", name=control, exact=True).select_option(label=words)
            table.rest()

        choose("Phase", "Offer to a rival")
        for part, name in (("to_move", "Cy"), ("turn.seat", "Bo"), ("turn.bought", "Ann")):
            table.click(f"[data-part='{part}'] [aria-label='{name}']")
        expect(table.click("summary")("[data-part='turn.extra']")).to_be_visible()
        choose("An extra turn follows", "Yes")
        choose("Add to Seen in Ann’s hand", "crab 1")
        for lord in ("Oracle", "Slaver"):
            choose("Add to Used in this turn", lord)
        table.click("[data-part='turn.used'] [data-key='Oracle']")
        assert flaws(table) + findings(table, ".tw-editor") == []
        table.act("play-from-here")

    position = widget.game.position()
    assert position["turn"] == {"seat": 1, "bought": [0], "used": ["Slaver"], "extra": True}
    assert (position["phase"], position["to_move"], position["known"]["hands"][0]) == ("offer", 2, ["crab-1"])
