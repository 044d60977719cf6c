"""What the table of Five Phases shows, and that all of it can be read and clicked."""

from itertools import product

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.fitting import misfits
from tests.browser.stage import staging
from tests.games.abyss_phases.helpers import CARDS, ids

NAMES = ["Wolfeschlegelsteinhausenbergerdorff Jnr.", "Bo", "Marie-Antoinette de la Tour", "<b>Di</b>"]
CROWNED = [card for card in ids("A") if CARDS[card]["crowns"]]
OTHER_READINGS = {"max_lords": 3, "adventure": "single", "free_locations": "plenty", "influence_supply": "shared"}


def gallery():
    """Every card face up in its row, in the phases in turn; and the fullest mats."""
    for part, phase in enumerate(("adventure", "exploration", "claim", "adventure")):
        rows = {f"allies-{level}": ids(f"A{level}")[part::4] for level in (1, 2, 3)}
        rows |= {"locations-1": ids("L1")[part::4], "locations-2": ids("L2")[part::4], "lords": ids("D")[part % 2 :: 2]}
        players = [{"name": name} for name in NAMES[: 2 + part % 3]]
        yield {"players": players, "rows": rows, "phase": phase, "options": {"free_locations": "plenty"}}
    yield {"players": [{}, {}], "rows": {"lords": ids("D")[1::2]}, "phase": "claim"}
    long_names = ["A306", "A315", "A319", "A320", "A220", "A305", "A310", *ids("A1")]
    for held, phase in product((4, 7, 12, 14, 18), ("adventure", "recruit")):
        yield {"players": [{"gold": 3, "hand": long_names[:held]}, {}, {}], "phase": phase}
    yield {"players": [{"gold": 3, "hand": ids("A")[:-8]}, {"hand": ids("A")[-8:]}], "phase": "recruit"}
    plain, places = ids("A", without=CROWNED), ids("L")
    players = [
        {
            "name": name,
            "influence": 10,
            "lords": ids("D")[seat::4],
            "locations": places[seat:20:4],
            "allies": plain[seat:32:4],
        }
        for seat, name in enumerate(NAMES)
    ]
    players[0] |= {"allies": CROWNED, "hand": plain[32:], "gold": 30, "locations": places[4:20:4]}
    gaps = [{"card": card, "slot": 1} for card in ("D11", "L106", "L204", "A106")]
    yield {"players": players, "phase": "reward", "picks": ["gold"] * 6, "gaps": gaps, "options": OTHER_READINGS}
    yield {"players": players, "phase": "recruit", "options": OTHER_READINGS}


@pytest.fixture
def laptop(browser):
    with staging(browser, "laptop") as stage:
        yield stage


@pytest.fixture
def phone(browser):
    with staging(browser, "phone") as stage:
        yield stage


def show(stage, position, viewpoint=0):
    return stage.show(tw.play(tw.position("abyss-phases", position), viewpoint=viewpoint))


@pytest.mark.parametrize(
    ("screen", "lang", "viewpoint"),
    [
        ("small-laptop", "en", "all"),
        ("small-laptop", "fr", 0),
        ("tablet", "sv", 0),
        ("laptop", "fa", 0),
        ("phone", "fr", "all"),
        ("phone", "fa", 0),
        ("landscape", "sv", 0),
    ],
)
def test_nothing_is_clipped_and_every_legal_move_can_be_clicked(browser, screen, lang, viewpoint):
    found = {}
    with staging(browser, screen) as stage:
        for number, position in enumerate(gallery()):
            game = tw.position("abyss-phases", position)
            table = stage.show(tw.play(game, viewpoint=viewpoint, lang=lang))
            found |= dict.fromkeys(misfits(stage, game.moves(), everywhere=True), number)
        found |= dict.fromkeys(flaws(table.act("mat")), "whole mats")

    assert found == {}


@pytest.mark.parametrize("screen", ["small-laptop", "phone"])
def test_the_curtain_and_a_spectators_backs_fit(browser, screen):
    with staging(browser, screen) as stage:
        for phase, viewpoint, cover, count in [
            ("recruit", "turn", ".tw-curtain", 1),
            ("recruit", "spectator", ".tw-hand .tw-ph-back", 10),
            ("adventure", "spectator", ".tw-hand .tw-ph-back", 10),
        ]:
            table = show(stage, {"players": [{"hand": ids("A")[::6]}, {}], "phase": phase}, viewpoint)
            assert (flaws(table), table(cover).count()) == ([], count), (phase, viewpoint)


def test_only_what_the_phase_is_about_has_its_names_on_a_laptop(laptop):
    rows = {name: [] for name in ("allies-2", "allies-3", "locations-2")}
    rows |= {"allies-1": ["A101"], "locations-1": ["L101"], "lords": ["D04"]}
    named = {}
    for phase in "adventure", "recruit", "exploration", "claim", "reward":
        me = {"hand": ["A103"], "allies": ["A111"]}
        table = show(laptop, {"players": [me, {}], "rows": rows, "phase": phase})
        named[phase] = table(".tw-ph-name").all_inner_texts()

    assert named == {
        "adventure": ["Reef Page"],
        "recruit": ["Clownfish Scout"],
        "exploration": ["Polyp Garden"],
        "claim": ["The Sepia Regent"],
        "reward": [],
    }


def test_a_small_card_opens_in_large_and_plays_nothing(laptop):
    table = show(laptop, {"players": [{"allies": ["A116"]}, {}], "rows": {"lords": ["D04"]}})

    table.click("[data-place='row-D04']")
    for words in "The Sepia Regent", "Scores 3, and 1 more for each ink card you own.", "Now worth 4.":
        expect(table(".tw-large")).to_contain_text(words)
    assert (flaws(table), table.ply, table(".tw-refusal").count()) == ([], 0, 0)

    table.act("close-card").click("[data-place='owned-A116']")
    expect(table(".tw-large")).to_contain_text("Squid Scribe")


def test_a_phone_has_the_hand_on_the_board_or_on_the_mat_while_recruiting(phone):
    table = show(phone, {"players": [{"hand": ["A103", "A108"]}, {}], "phase": "recruit"})

    def held():
        return [table(f"{where} [data-place^='held-']").count() for where in (".tw-board", ".tw-near")]

    assert held() == [2, 0]
    table.click("[data-pane='lords']")
    assert held() == [0, 2]

    table.click("[data-place='held-A108']")
    assert (table(".tw-chooser [data-move]").inner_text(), table.ply) == ("Recruit Snail Drover", 0)
    table.click(".tw-chooser [data-move]")
    assert (held(), table.ply) == ([1, 0], 1)


def test_what_is_too_dear_is_marked_and_a_click_says_why(laptop):
    rows = {"allies-1": ["A101"], "allies-3": ["A301"]}
    table = show(laptop, {"players": [{"influence": 2, "hand": ["A102", "A103"]}, {}], "rows": rows})
    assert table(".tw-ph-price.tw-ph-short").all_inner_texts() == ["3", "3", "5"]
    assert table(".tw-hand .tw-piece:has(.tw-ph-short)").get_attribute("data-place") == "held-A102"

    table.play("take A301")
    assert table(".tw-refusal p").text_content() == "Taking a level III ally costs 3 influence, and you have 2."
    table.click(".tw-refusal .tw-rule")
    expect(table(".tw-cited")).to_contain_text("at most one per row")

    table.root.press("Escape")
    table.play("take A101")
    assert table("[data-row='allies-1'] > *").first.inner_text().split() == ["You", "took", "Reef", "Page"]


def test_the_stepper_the_rewards_the_lords_and_the_end_follow_the_game(laptop):
    me = {"allies": CROWNED[:5], "lords": ["D11"], "locations": ids("L2")[:4]}
    position = {"players": [me, {"allies": CROWNED[5:6]}], "phase": "reward", "rows": {"lords": ["D05"]}}
    table = show(laptop, position)
    owned, on_offer = (table(f"[data-place='{place}'] .tw-points") for place in ("owned-D11", "row-D05"))
    assert table(".tw-ph-stepper > [aria-current] > .tw-ph-phase").inner_text() == "Reward"
    assert (owned.inner_text(), on_offer.inner_text()) == ("5", "10")

    table.play(*["reward gold"] * 3)
    assert (table(".tw-ph-used").count(), table(".tw-ph-rewards [aria-current] > b").inner_text()) == (3, "4th")
    assert (owned.inner_text(), table("[data-place='locations-0'] .tw-slot").count()) == ("8", 1)
    assert table.root.get_by_text("Last round", exact=True).count() == 0

    table.play("reward gold", "reward location")
    assert table.root.get_by_text("Last round", exact=True).count() == 1


def test_the_keyboards_focus_shows_on_every_kind_of_piece(laptop):
    me = {"hand": ["A102"], "allies": ["A101"], "locations": ["L101"], "lords": ["D01"]}
    table = show(laptop, {"players": [me, {"allies": ["A106"]}, {}], "phase": "reward"})
    laptop.page.keyboard.press("Shift")

    unmarked = table(".tw-piece").evaluate_all("""(pieces) => pieces.filter((piece) => {
        piece.focus();
        return getComputedStyle(piece).outlineStyle !== "solid";
    }).map((piece) => piece.dataset.place)""")

    assert unmarked == []


def test_a_rivals_hand_shows_only_its_levels(laptop):
    table = show(laptop, {"players": [{}, {"hand": ["A105", "A120", "A316"]}]}).act("mat")

    assert table("[data-place='hand-1']").inner_text().split() == ["Hand", "I", "×2", "III"]
    assert "Kraken" not in table.root.inner_html()


def test_cards_fly_from_row_to_hand_and_from_deck_to_row(laptop):
    position = {"players": [{"allies": ["A101"]}, {}], "rows": {"allies-1": ids("A1")[1:6]}, "next": ["A120"]}
    widget = tw.play(tw.position("abyss-phases", position), viewpoint="all")
    table = laptop.show(widget)
    table.root.evaluate("""(table) => {
        window.flown = [];
        new MutationObserver((changes) => flown.push(...changes.flatMap(({addedNodes}) => [...addedNodes])
            .map((ghost) => ghost.querySelector(".tw-ph-name")?.textContent ?? "a token")))
            .observe(table.querySelector(".tw-sky"), {childList: true});
    }""")
    laptop.page.emulate_media(reduced_motion="no-preference")

    table.play("take A102")
    assert laptop.page.evaluate("flown") == ["Shrimp Courier"]

    widget.game.play(*["pass"] * 7)
    expect(laptop.update().root).to_have_attribute("data-ply", str(widget.game.ply))
    table.rest().play("reward gold")
    assert laptop.page.evaluate("flown")[-2:] == ["a token", "Mud Skulker"]


def test_the_menu_offers_the_five_options(laptop):
    widget = tw.play(tw.position("abyss-phases", {}), viewpoint=0)
    table = laptop.show(widget).act("menu")
    chosen = OTHER_READINGS | {"explore": "forced"}

    for name, value in chosen.items():
        table(f"select[name='{name}']").select_option(str(value))
    table.act("deal")

    assert widget.game.view()["options"] == chosen
