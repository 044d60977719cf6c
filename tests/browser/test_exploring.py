"""Variations, Inspect, hints and the review, clicked as a curious player would."""

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws

CRAB_ON_OFFER = "{'players': [{}, {'pearls': 2}], 'next': ['crab-5', 'squid-1']}"
RICH_HAND = {
    "players": [{"hand": ["jellyfish-5", "crab-4", "squid-3"], "pearls": 3}, {"monster_tokens": [2]}],
    "court": ["Master of Magic", "Miller", "Trader", "Sage"],
}


def open_tab(table, name):
    table.root.get_by_role("tab", name=name).click()
    return table.rest()


def test_a_variation_is_played_commented_promoted_and_deleted(notebook):
    table = notebook.show(f"table = tw.play(tw.position('abyss', {CRAB_ON_OFFER}), viewpoint='all')\ntable")
    open_tab(table.play("explore", "buy"), "Moves")

    notebook.page.keyboard.press("ArrowLeft")
    table.rest().play("pass", "take")
    expect(table(".tw-variation [data-run]")).to_have_text([" Pass", " Take"])

    table.act("comment")
    notebook.page.keyboard.type("<b>Thrifty</b> & wise")
    notebook.page.keyboard.press("ArrowLeft")  # moves the caret, not the game
    table.act("save-comment").act("promote")
    expect(table(".tw-remark")).to_have_text("<b>Thrifty</b> & wise")
    expect(table(".tw-variation [data-run]")).to_contain_text(["Buy"])

    table.click(".tw-variation [data-run]").act("delete").act("really-delete")
    expect(table(".tw-variation")).to_have_count(0)
    assert notebook.value("[(row['move']) for row in table.game.variations()]") == ["pass"]


def test_another_card_is_tried_and_a_bots_seat_is_taken_over(notebook):
    players = "['Ann', tw.bot('easy')]"
    table = notebook.show(f"table = tw.play(tw.position('abyss', {CRAB_ON_OFFER}, players={players}))\ntable")
    open_tab(table.play("explore"), "Moves").click("[data-run='1']")
    assert table.ply == 1  # the bot holds still

    table.act("what-if").click("[data-outcome='monster']")
    expect(table("[data-move='fight pearl']").first).to_be_visible()

    table.click("[data-outcome='crab-5']").click(".tw-rivals [data-action='seat']")
    table.root.get_by_role("button", name="Take over this seat").click()
    assert table.rest().play("pass").ply == 2
    assert notebook.python("table.game.goto(0)", "len(table.game.variations())") == 2


def test_bots_hold_still_while_a_comment_is_written(notebook):
    table = notebook.show("table = tw.play('abyss', [tw.bot('easy')] * 2, seed=1)\ntable")
    table.root.get_by_role("tab", name="Moves").click()
    table("[data-run]").first.wait_for()

    ply = table.act("comment").ply
    notebook.page.keyboard.type("Hm")
    notebook.python("table.game.step()")
    expect(table.root).to_have_attribute("data-ply", str(ply + 1))
    table("[data-action='save-comment']").click()

    expect(table(".tw-remark")).to_have_text("Hm")


def test_inspect_gives_odds_and_a_record_that_opens_again(notebook):
    table = notebook.show("table = tw.play('karnag', 2, seed=1, viewpoint='all')\ntable")
    open_tab(table, "Inspect").click("[data-part='odds']")
    expect(table("[data-pile='Entry die']")).to_contain_text("12.5% each")
    table.click("[data-part='legal']").click(".tw-legal-moves button")

    table.click("[data-part='record']").act("record")
    with notebook.page.expect_download() as download:
        table.act("download")
    record = download.value.path().read_text("utf-8")
    assert (record, tw.loads(record).ply) == (notebook.value("table.game.record()"), 1)

    table("[name='paste']").fill("{'round': 99}")
    expect(table.act("open")("[role='alert']")).to_contain_text("99")
    expect(table("[name='paste']")).to_have_value("{'round': 99}")

    other = tw.new("abyss", seed=1)
    other.play("explore")
    file = {"name": "ours.tw", "mimeType": "text/plain", "buffer": other.record().encode("utf-16-le")}
    table("input[type='file']").set_input_files(file)
    expect(table.root).to_have_attribute("data-tw-game", "abyss")
    table.rest().act("menu").click("li:nth-child(2) [data-action='reopen']")
    assert notebook.value("table.game.record()") == record


def test_a_hint_is_drawn_sharpens_and_plays_a_whole_payment(notebook):
    table = notebook.show(f"table = tw.play(tw.position('abyss', {RICH_HAND}), viewpoint=0)\ntable")

    table.act("hint")
    expect(table(".tw-hinting")).to_contain_text("wins")
    table.act("analysis")
    playouts = table(".tw-hints").get_attribute("data-playouts")
    expect(table(".tw-hints")).not_to_have_attribute("data-playouts", playouts)
    expect(table(".tw-best[data-hint] .tw-ring").first).to_be_visible()

    table.click("[data-action='follow']:has-text('Recruit')")
    moves = notebook.value("[row['move'] for row in table.game.history()]")
    assert (moves[0].split()[0], moves[1].split()[0], "confirm" in moves) == ("recruit", "pay", True)


def test_the_review_at_the_end_of_a_game_leads_back_to_a_costly_move(notebook):
    notebook.python(
        "import tablewidgets.presenter.handlers.panels as panels; usual, panels.SECONDS = panels.SECONDS, 2"
    )
    game = "tw.simulate('abyss-phases', ['random', 'easy'], games=1).game(0)"
    table = notebook.show(f"table = tw.play({game}, viewpoint=0)\nend = table.game.ply\ntable")

    table("[data-action='review']").click()
    expect(table("progress")).to_be_visible()
    for action in ("edit", "cancel"):  # which must not stall it
        table(f"[data-action='{action}']").click()
    table.rest().click(".tw-plots")
    assert 0.4 < table.ply / notebook.python("panels.SECONDS = usual", "end") < 0.6

    table.act("mistake")
    better = table("[data-better]").get_attribute("data-better").split(", ")
    before = table.ply
    expect(table.click("[data-viewpoint='1']")("[data-better], [data-hint]")).to_have_count(0)
    table.set_pace("Fast")  # the bots play the new line to its end
    table.click("[data-viewpoint='0']").act("try-again").play(*better)
    assert notebook.python(f"table.game.goto({before})", "len(table.game.variations())") == 2


@pytest.mark.parametrize(("game_id", "width"), [("abyss", 900), ("abyss-phases", 480), ("karnag", 900)])
def test_every_tab_is_whole(notebook, game_id, width):
    game = f"tw.simulate({game_id!r}, ['easy', 'random', 'easy'], games=1).game(0)"
    table = notebook.show(f"game = {game}\ngame.goto(60)\nreview = tw.review(game, iterations=1, viewpoint=1)\nreview")
    table.narrow_to(width)

    for name in ("Review", "Analysis", "Moves", "Inspect"):
        assert flaws(open_tab(table, name)) == [], name
    for part in ("legal", "odds", "draws", "memory", "record"):
        assert flaws(table.click(f"[data-part='{part}']")) == [], part
