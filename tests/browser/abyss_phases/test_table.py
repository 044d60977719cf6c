"""What the table of Five Phases shows, and that all of it can be read and clicked."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    assert_each_is_whole_and_playable,
    assert_it_fits_a_laptop_screen,
    flaws,
    stage_each,
)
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
    yield {"players": [{"gold": 30, "hand": ["A220", "A306", "A315", "A319"]}, {}, {}], "phase": "recruit"}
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


def show(notebook, position, viewpoint=0):
    return notebook.show(f"table = tw.play(tw.position('abyss-phases', {position}), viewpoint={viewpoint!r})\ntable")


def test_nothing_is_clipped_and_every_legal_move_can_be_clicked(notebook):
    table = assert_each_is_whole_and_playable(notebook, "abyss-phases", gallery(), (480, 604, 784, 864))

    table.click("[data-viewpoint='0']")
    for width in table.at_widths(480, 604, 784, 864):
        last, menu = (table(button).bounding_box() for button in ("[data-viewpoint='all']", "[data-action='menu']"))
        assert last["x"] + last["width"] <= menu["x"], width


@pytest.mark.parametrize(("lang", "widths"), [("sv", [604]), ("fr", [604, 900]), ("fa", [480, 900])])
def test_every_card_fits_in_the_other_languages(notebook, lang, widths):
    table = notebook.show(f"table = tw.play('abyss-phases', 2, lang={lang!r})\ntable")

    for position, _ in stage_each(notebook, table, "abyss-phases", gallery()):
        for width in table.at_widths(*widths):
            assert flaws(table) == [], (width, position)


def test_three_players_late_in_a_game_fit_a_laptop_screen(notebook):
    table = notebook.show(
        "table = tw.play('abyss-phases', 3, seed=3, viewpoint=0)\n"
        "while table.game.view()['round'] < 4: table.game.step(tw.bot('easy'))\ntable"
    )

    assert_it_fits_a_laptop_screen(table)


def test_what_is_too_dear_is_marked_and_a_click_says_why(notebook):
    rows = {"allies-1": ["A101"], "allies-3": ["A301"]}
    table = show(notebook, {"players": [{"influence": 2, "hand": ["A102", "A103"]}, {}], "rows": rows})
    assert table(".tw-ph-price.tw-ph-short").all_inner_texts() == ["3", "3", "5"]
    assert table(".tw-hand .tw-piece:has(.tw-ph-short)").get_attribute("data-move") == "recruit A102"

    table.play("take A301")
    assert table(".tw-refusal p").text_content() == "Taking a level III ally costs 3 influence, and you have 2."
    table.click(".tw-refusal .tw-rule")
    expect(table(".tw-cited")).to_contain_text("at most one per row")

    table.play("take A101")
    assert table("[data-row='allies-1'] > *").first.inner_text().split() == ["You", "took", "Reef", "Page"]


def test_the_stepper_the_rewards_the_lords_and_the_end_follow_the_game(notebook):
    me = {"allies": CROWNED[:5], "lords": ["D11"], "locations": ids("L2")[:4]}
    position = {"players": [me, {"allies": CROWNED[5:6]}], "phase": "reward", "rows": {"lords": ["D05"]}}
    table = show(notebook, position)
    owned, on_offer = (table(f"[data-place='{place}'] .tw-points") for place in ("owned-D11", "row-D05"))
    assert table(".tw-ph-stepper > [aria-current] > .tw-ph-phase").inner_text() == "Reward"
    assert (owned.inner_text(), on_offer.inner_text()) == ("5", "10")

    table.play(*["reward gold"] * 3)
    assert (table(".tw-ph-used").count(), table(".tw-ph-rewards [aria-current] > b").inner_text()) == (3, "4th")
    assert (owned.inner_text(), table(".tw-near .tw-ph-holdings .tw-slot").count()) == ("8", 1)
    assert table.root.get_by_text("Last round", exact=True).count() == 0

    table.play("reward gold", "reward location")
    assert table.root.get_by_text("Last round", exact=True).count() == 1


def test_the_keyboards_focus_shows_on_every_kind_of_piece(notebook):
    me = {"hand": ["A102"], "allies": ["A101"], "locations": ["L101"], "lords": ["D01"]}
    table = show(notebook, {"players": [me, {"allies": ["A106"]}, {}], "phase": "reward"})
    notebook.page.keyboard.press("Shift")

    unmarked = table(".tw-piece").evaluate_all("""(pieces) => pieces.filter((piece) => {
        piece.focus();
        return getComputedStyle(piece).outlineStyle !== "solid";
    }).map((piece) => piece.dataset.place)""")

    assert unmarked == []


def test_a_rivals_hand_shows_only_its_levels(notebook):
    table = show(notebook, {"players": [{}, {"hand": ["A105", "A120", "A316"]}]})

    assert table(".tw-ph-far-hand").inner_text().split() == ["Hand", "I", "×2", "III"]
    assert "Kraken" not in table.root.inner_html()


def test_cards_fly_from_row_to_hand_and_from_deck_to_row(notebook):
    position = {"players": [{"allies": ["A101"]}, {}], "rows": {"allies-1": ids("A1")[1:6]}, "next": ["A120"]}
    table = show(notebook, position, "all")
    table.root.evaluate("""(table) => {
        window.flown = [];
        new MutationObserver((changes) => flown.push(...changes.flatMap(({addedNodes}) => [...addedNodes])
            .map((ghost) => ghost.querySelector(".tw-ph-name")?.textContent ?? "a token")))
            .observe(table.querySelector(".tw-sky"), {childList: true});
    }""")
    notebook.page.emulate_media(reduced_motion="no-preference")

    table.play("take A102")
    assert notebook.page.evaluate("flown") == ["Shrimp Courier"]

    last = notebook.value("(table.game.play(*['pass'] * 7), table.game.ply)[1]")
    expect(table.root).to_have_attribute("data-ply", str(last))
    table.rest().play("reward gold")
    assert notebook.page.evaluate("flown")[-2:] == ["a token", "Mud Skulker"]


def test_the_menu_offers_the_five_options(notebook):
    table = show(notebook, {}).act("menu")
    chosen = OTHER_READINGS | {"explore": "forced"}

    for name, value in chosen.items():
        table(f"select[name='{name}']").select_option(str(value))
    table.act("deal")

    assert notebook.value("table.game.view()['options']") == chosen
