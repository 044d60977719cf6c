"""Face-down pieces on each board and in the editor."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tablewidgets.plugins import registry
from tests.browser.checks import flaws
from tests.browser.fitting import misfits
from tests.browser.stage import staging
from tests.browser.test_axe import findings
from tests.plugins.games import low_tide_source
from tests.unknown.tables import NAMES, play_unseen, staged

NAMELESS = """(table) => [...table.querySelectorAll(".tw-down:not(.tw-ghost *)")]
    .filter((back) => !/face.down/i.test(back.ariaLabel ?? back.querySelector(".tw-spoken")?.ariaLabel))
    .map((back) => back.outerHTML)"""
WATCH_THE_SKY = """(table) => new MutationObserver(() => {
    window.flown ||= Boolean(table.querySelector(".tw-ghost .tw-down"));
}).observe(table, {childList: true, subtree: true})"""


def nonsense(table):
    return re.findall(r".{0,40}(?:NaN|undefined).{0,20}", table.root.inner_html()) + table.evaluate(NAMELESS)


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_every_board_draws_them_and_offers_each_move_that_names_one(browser, screen):
    with staging(browser, screen) as stage:
        for game_id in tw.game_ids():
            for game in staged(game_id):
                widget = tw.play(game, viewpoint="all")
                table, where = stage.show(widget), (game_id, game.view()["phase"])

                assert misfits(stage, widget._presenter.view()["moves"], everywhere=True) == [], where
                assert nonsense(table) == [], where
                assert table(".tw-down").count() or screen == "phone" or game.is_over, where


@pytest.mark.parametrize("game_id", ["abyss", "abyss-phases"])
def test_they_fly_as_backs(browser, game_id):
    game, rng = staged(game_id)[1], Random(1)
    with staging(browser, "laptop") as stage:
        stage.page.emulate_media(reduced_motion="no-preference")
        widget = tw.play(game, viewpoint="all")
        table = stage.show(widget)
        table.evaluate(WATCH_THE_SKY)
        while widget.game.ply < 30 and not widget.game.is_over:
            play_unseen(widget.game, rng)
            stage.update()
            assert nonsense(table) == []
        assert stage.page.evaluate("() => window.flown")


def test_a_lord_that_is_face_down_is_bought_with_cards_that_are(browser):
    position = {"players": [{"hand": 3, "pearls": 0}, {"hand": 2}], "court": ["?", "Keeper", "?", "Miller"]}
    widget = tw.play(tw.position("abyss", position), viewpoint="all")
    with staging(browser, "laptop") as stage:
        table = stage.show(widget).click(".tw-court .tw-down")
        expect(table(".tw-chooser")).to_contain_text("Which one is it?")
        assert (flaws(table), findings(table)) == ([], [])

        table.click("[data-move='recruit Jailer']").play("pay crab-1", "pay squid-4", "pay jellyfish-2", "confirm")
        table.click(".tw-hand .tw-down").click(".tw-chooser [data-move='discard ?']")

    ann, bo = (view := widget.game.view("all"))["players"]
    assert (ann["lords"][0]["name"], ann["hand"], bo["hand"]) == ("Jailer", [], ["?"])
    assert (view["court"], view["discard"]) == (["Keeper", "?", "Miller"], ["jellyfish-2", "squid-4", "?"])


def test_a_score_that_rests_on_them_does_not_look_final(browser):
    players = [{"lords": ["Keeper"]}, {"monster_tokens": [4, "?"]}]
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.play(tw.position("abyss", {"players": players, "phase": "over"}), viewpoint="all"))

        assert table(".tw-final h3 .tw-points").all_inner_texts() == ["6", "4+"]
        expect(table(".tw-final")).to_contain_text("not final")
        expect(table(".tw-winner")).to_have_count(0)


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_the_editor_places_one_turns_one_over_and_names_one(browser, screen):
    position = {"players": [{}, {}], "court": ["Keeper", "?", "Miller"]}
    widget = tw.edit(tw.position("abyss", position, players=NAMES[:2]))
    with staging(browser, screen) as stage:
        table = stage.show(widget)

        def part(pane, name):
            if screen == "phone":
                table.click(f"[data-pane='{pane}']")
            return f"[data-part='{name}']"

        table.click(part("players", "players[1].monster_tokens") + " [data-action='add']")
        table.click(".tw-ed-tray [data-piece='?']").act("done").act("flip")
        table.click(part("court", "court") + " [data-piece='?']").click(".tw-ed-tray [data-piece='Elder']")
        table.click("[data-part='court'] [data-piece='Keeper']")
        assert flaws(table) + nonsense(table) + findings(table, ".tw-editor") == []
        table.act("play-from-here")

    view = widget.game.view("all")
    assert (view["court"], view["players"][1]["monster_tokens"]) == (["?", "Elder", "Miller"], ["?"])


def test_a_game_with_no_board_of_its_own_has_them_too(browser, monkeypatch):
    monkeypatch.setattr(registry, "_loaded", dict(registry._loaded))
    exec(low_tide_source(), {})
    widget = tw.edit(tw.position("low-tide", tw.new("low-tide", 2, seed=1).view()))
    with staging(browser, "laptop") as stage:
        table = stage.show(widget).click("[data-part='players[1].den'] [data-action='add']")
        table.click(".tw-ed-tray [data-piece='?']").act("done").act("analyse-from-here")
        assert misfits(stage, widget._presenter.view()["moves"]) + nonsense(table) == []

        table.play(move := widget.game.moves()[0])

    ann, bo = (view := widget.game.view("all"))["players"]
    assert (view["pool"], ann["hand"].count("?"), bo["den"]) == ([move.split(maxsplit=1)[1]], 2, ["?"])
