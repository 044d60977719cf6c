"""What the board keeps in sight and in place, in each layout."""

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws, survey
from tests.browser.stage import staging

COURT = ["Aquaculturalist", "Master of Magic", "Commander", "Opportunist", "Illusionist", "Sage"]
HAND = ["crab-4", "crab-5", "jellyfish-3", "seahorse-4", "squid-2"]
TURN = {"players": [{"hand": HAND}, {}], "court": COURT, "council": {"squid": ["squid-1"]}}
BOXES = "all => all.map((each) => [each.offsetLeft, each.offsetParent.offsetTop + each.offsetTop, each.offsetHeight])"


def show(stage, position, **options):
    widget = tw.play(tw.position("abyss", position), **{"viewpoint": 0} | options)
    return widget.game, stage.show(widget)


@pytest.mark.parametrize("screen", ["phone", "landscape"])
def test_a_usual_turn_is_on_one_screen(browser, screen):
    with staging(browser, screen) as stage:
        game, table = show(stage, TURN)

        assert {"explore", "council squid", "recruit Commander"} <= set(survey(table)["first"]) == set(game.moves())
        expect(table(".tw-hand .tw-ally")).to_have_count(len(HAND))


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_the_court_and_the_hand_stay_put_when_a_payment_begins(browser, screen):
    with staging(browser, screen) as stage:
        _, table = show(stage, TURN)
        before = table(".tw-lord, .tw-hand > *").evaluate_all(BOXES)

        table.play("recruit Commander")

        expect(table(".tw-payment")).to_be_visible()
        assert table(".tw-lord, .tw-hand > *").evaluate_all(BOXES) == before


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_a_small_tile_and_a_lord_on_a_mat_open_in_full(browser, screen):
    tiles = [row["name"] for row in tw.cards("abyss") if row["kind"] == "location"]
    position = {"players": [{}, {"lords": [{"name": "Hunter", "assassinated": True}]}], "locations": tiles}
    with staging(browser, screen) as stage:
        _, table = show(stage, position)
        if screen == "phone":
            table.click("[data-pane='locations']")

        expect(table.click("[data-place='location-Jail']")(".tw-enlarged")).to_contain_text("1 per lord")
        table.act("close-card").act("mat").click("[data-form='whole'] [data-place='lord-Hunter']")

        expect(table(".tw-enlarged")).to_contain_text("monster tokens, unseen")
        expect(table(".tw-enlarged")).to_contain_text("only its points count")
        assert flaws(table) == []


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_the_hunter_clicks_the_tokens_that_it_robs(browser, screen):
    position = {"players": [{"lords": ["Hunter"]}, {"monster_tokens": [2]}, {"monster_tokens": [4]}], "phase": "hunter"}
    with staging(browser, screen) as stage:
        game, table = show(stage, position)

        table.click(".tw-mat[aria-label='Player 3'] [data-move]")

        assert game.view(0)["players"][0]["monster_tokens"] == [4]


def test_the_assassins_victim_is_in_sight_without_scrolling(browser):
    rich = [{"locations": ["Jail", "Chasm", "Abyss"]}, {"locations": ["Depths", "Barracks", "Parliament"]}]
    players = [{"lords": ["Assassin"]}, *rich, {"lords": ["Keeper"]}]
    with staging(browser, "phone") as stage:
        _, table = show(stage, {"players": players, "phase": "assassin", "turn": {"about": "3"}})

        expect(table("[data-place='lord-Keeper']")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("screen", ["small-laptop", "landscape"])
def test_a_hand_behind_the_curtain_or_face_down_fits(browser, screen):
    hand = [row["name"] for row in tw.cards("abyss") if row["kind"] == "ally"]
    position = {"players": [{"name": "Wolfeschlegelsteinhausenbergerdorff Jnr.", "hand": hand}, {}]}
    with staging(browser, screen) as stage:
        table = stage.show(tw.play(tw.position("abyss", position), lang="fr"))
        expect(table(".tw-curtain")).to_be_visible()
        assert flaws(table) == []

        _, table = show(stage, position, viewpoint="spectator")

        expect(table(".tw-hand")).to_have_text(str(len(hand)))
        assert flaws(table) == []
