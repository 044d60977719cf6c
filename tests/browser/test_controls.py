"""Paying, refusals, the curtain, the timeline, the menu and motion, as a person meets them."""

from playwright.sync_api import expect

PAYING = {
    "players": [{"pearls": 3, "hand": ["crab-2", "jellyfish-3", "jellyfish-3", "seahorse-3", "squid-4"]}, {}],
    "court": ["Master of Magic", "Trader", "Jailer", "Sage"],
}


def show(notebook, position, viewpoint=0):
    return notebook.show(f"table = tw.play(tw.position('abyss', {position}), viewpoint={viewpoint!r})\ntable").rest()


def test_paying_is_one_gesture_that_can_be_cancelled(notebook):
    table = show(notebook, PAYING)

    table.play("recruit Master of Magic", "pay crab-2", "pay seahorse-3")
    table("[data-move='pay jellyfish-3']").last.click()

    picker = table.rest()(".tw-payment")
    expect(picker).to_contain_text("Races 3 of 3")
    expect(picker).to_contain_text("8 in allies + 2 of your 3 pearls")
    expect(table(".tw-affiliation")).to_contain_text("crab 2")
    picked = table(".tw-hand .tw-ally").evaluate_all("cards => cards.map(card => card.matches('.tw-selected'))")
    assert picked == [True, False, True, True, False]

    table.click(".tw-hand [data-action='unpick']")
    expect(picker).to_contain_text("Races 2 of 3")
    expect(table("[data-move='confirm']")).to_have_attribute("aria-disabled", "true")

    table.act("cancel")
    assert (picker.count(), notebook.value("table.last_ply")) == (0, 0)

    table.play("recruit Master of Magic").act("suggest").play("confirm", "affiliate seahorse-3")
    assert notebook.value("table.game.view(0)['players'][0]['hand']") == ["crab-2", "jellyfish-3"]
    expect(table(".tw-near .tw-lordlet")).to_contain_text("Master of Magic")


def test_a_click_on_something_illegal_shows_the_refusal_and_its_rule(notebook):
    table = show(notebook, PAYING)
    trader = table("[data-move='recruit Trader']")
    expect(trader).to_have_attribute("aria-disabled", "true")
    expect(table("[data-move='recruit Jailer'].tw-legal")).to_be_visible()

    table.play("recruit Trader")

    expect(table("[role='alert'] p")).to_have_text("The Trader must be paid in shellfish, and you hold none.")
    expect(trader).to_contain_class("tw-refused")
    table.click("[role='alert'] .tw-rule")
    expect(table(".tw-cited > h4")).to_contain_text("A27")
    assert table.ply == 0


def test_the_curtain_guards_hands_and_stays_out_of_an_offer(notebook):
    players = [{"name": "Ann", "hand": ["crab-5"]}, {"name": "Bo", "hand": ["squid-5"]}]
    table = show(notebook, {"players": players, "next": ["seahorse-1"]}, "turn")
    face_up = table(".tw-hand .tw-piece")
    assert (table(".tw-curtain").count(), face_up.count()) == (1, 0)

    table.act("reveal")
    expect(face_up).to_have_accessible_name("crab 5")

    table.play("explore")
    expect(table(".tw-prompt p")).to_have_text("Bo, will you buy seahorse 1 for 1 pearl?")
    assert (table(".tw-curtain").count(), face_up.count()) == (0, 0)

    table.play("pass", "take").click(".tw-curtain")
    expect(face_up).to_have_accessible_name("squid 5")


def test_the_timeline_steps_scrubs_and_replays(notebook):
    table = notebook.show("""
table = tw.play('abyss', 2, seed=2, viewpoint='all')
for _ in range(8): table.game.step(tw.bot('easy'))
table""")
    table.set_pace("Fast")

    assert [table.act(action).ply for action in ("back", "first", "forward", "last")] == [7, 0, 1, 8]

    table(".tw-scrubber input").fill("4")
    assert (table.rest().ply, notebook.value("table.game.ply")) == (4, 4)

    cells = notebook.page.locator(".jp-Cell").count()
    notebook.page.keyboard.press("ArrowLeft")
    notebook.page.keyboard.press("b")  # in the notebook, this would add a cell
    assert (table.rest().ply, notebook.page.locator(".jp-Cell").count()) == (3, cells)

    table.act("autoplay")
    expect(table.root).to_have_attribute("data-ply", "8", timeout=30_000)
    expect(table("[data-action='autoplay']")).to_have_attribute("aria-label", "Replay the moves")


def test_a_game_of_bots_plays_itself_and_can_be_paused(notebook):
    table = notebook.show("table = tw.play('abyss', [tw.bot('easy'), tw.bot('random')], seed=2)\ntable")
    expect(table.root).not_to_have_attribute("data-ply", "0")

    paused = table.act("autoplay").ply
    notebook.page.wait_for_timeout(1200)
    assert notebook.value("table.game.ply") == paused

    table("[data-action='autoplay']").click()
    expect(table.root).not_to_have_attribute("data-ply", str(paused))


def test_the_menu_deals_a_new_game(notebook):
    table = notebook.show("table = tw.play('abyss')\ntable").act("menu")
    table.root.get_by_role("button", name="3", exact=True).click()
    table.root.get_by_label("Name of player 1").fill("Abba")
    table.root.get_by_label("Who plays as player 3").select_option("random")
    table.root.get_by_label("Draw lots for seats").uncheck()
    table("select[name='end']").select_option("published")
    table("input[name='seed']").fill("seven")

    expect(table.act("deal")("[role='alert']")).to_contain_text("The seed is a whole number")

    table("input[name='seed']").fill("9223372036854775809")
    table.act("deal")
    expected = "tw.new('abyss', ['Abba', tw.bot('easy'), tw.bot('random')], seed=2**63 + 1, end='published')"
    assert notebook.value("table.game.record()") == notebook.value(f"{expected}.record()")
    assert table(".tw-mat").count() == 3


FLOWN = """(table) => {
    window.flown = [];
    new MutationObserver(() => {
        for (const ghost of table.querySelectorAll(".tw-ghost"))
            for (const animation of ghost.getAnimations())
                flown.push([table.dataset.busy, new Set(animation.effect.getKeyframes().map(k => k.transform)).size]);
    }).observe(table.querySelector(".tw-sky"), {childList: true});
}"""


def test_cards_travel_unless_motion_is_reduced(notebook):
    table = show(notebook, {"next": ["crab-1"]}, "all")
    table.root.evaluate(FLOWN)

    table.play("explore")
    assert notebook.page.evaluate("flown") == []

    notebook.page.emulate_media(reduced_motion="no-preference")
    table.play("buy")
    assert {tuple(flight) for flight in notebook.page.evaluate("flown")} == {("true", 2)}
    assert table(".tw-ghost").count() == 0


def test_the_affiliated_ally_travels_to_the_mat_and_not_also_to_the_discard(notebook):
    table = show(notebook, {"players": [{"hand": ["crab-5", "crab-4"]}, {}], "court": ["Commander"]}, "all")
    table.play("recruit Commander", "pay crab-5", "pay crab-4")
    table.root.evaluate("""(table) => {
        window.faces = [];
        new MutationObserver((changes) => faces.push(...changes.flatMap(({addedNodes}) => [...addedNodes])
            .flatMap((ghost) => ghost.querySelector(".tw-ally")?.textContent ?? [])))
            .observe(table.querySelector(".tw-sky"), {childList: true});
    }""")
    notebook.page.emulate_media(reduced_motion="no-preference")

    table.play("confirm")

    assert notebook.page.evaluate("faces") == ["5", "4"]
