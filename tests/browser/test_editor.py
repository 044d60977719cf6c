"""The position editor, clicked as a teacher would."""

from playwright.sync_api import expect

FOCUS_IS_INSIDE = "(table) => table.querySelector('.tw-editor').contains(document.activeElement)"


def add(table, part, *pieces):
    table.click(f"[data-part='{part}'] [data-action='add']")
    for piece in pieces:
        table.click(f".tw-ed-tray [data-piece='{piece}']")
    table.root.page.keyboard.press("Escape")
    expect(table(".tw-ed-tray")).to_have_count(0)


def test_a_position_is_staged_mended_and_played(notebook):
    table = notebook.show("table = tw.edit('abyss', ['Ann', 'Bo'], seed=1)\ntable")

    table.act("clear")
    add(table, "court", "Commander")
    add(table, "players[0].hand", "crab-5", "crab-5", "crab-3")
    add(table, "players[1].lords", "Commander", "Elder")
    expect(table(".tw-ed-faults > li")).to_have_count(2)
    expect(table(".tw-ed-piece.tw-ed-fault")).to_have_count(4)
    table.act("play-from-here")
    expect(table("[role='alert']")).to_contain_text("The game has 1 of crab 5")

    table.click("[data-part='players[0].hand'] [data-piece='crab-5']")
    table.click("[data-part='players[1].lords'] [data-piece='Commander']")
    assert table.root.evaluate(FOCUS_IS_INSIDE)
    table.root.get_by_role("textbox", name="Bo’s pearls").fill("12")
    # Another edit is answered while the number is still being typed.
    table.root.get_by_label("State of Elder").select_option(label="Assassinated")
    table.rest()
    table.click("[data-part='threat'] [data-by='1']")
    call = table("textarea").input_value()
    table.act("copy")
    expect(table("[data-action='copy']")).to_have_text("Copied")

    table.act("play-from-here")
    position = notebook.value("table.game.position()")
    assert position == notebook.value(f"{call}.position()")
    bo = position["players"][1]
    assert (position["threat"], bo["pearls"], bo["lords"][0]["assassinated"]) == (2, 12, True)
    assert table.act("reveal").play("recruit Commander", "pay crab-5", "pay crab-3", "confirm").ply == 4


def test_a_map_is_painted_and_analysed(notebook):
    table = notebook.show("table = tw.edit(tw.position('karnag', {}, players=['Ann', tw.bot('easy')]))\ntable")

    table.click("[data-piece='druid-0']").click("[data-cell='d1']")
    expect(table("[data-ray]")).to_have_count(1)
    table.click("[data-piece='ghoul']").click("[data-cell='f6']")
    expect(table("[data-cell='f6'].tw-ed-fault")).to_be_visible()
    table.click("[data-tool='move']").click("[data-cell='f6']")
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        notebook.page.keyboard.press(key)
    table.rest().click("[data-tool='turn']").click("[data-cell='f8']")
    add(table, "cubes.t1.minor", "cube-0")
    table.act("analyse-from-here")

    view, viewpoint = notebook.value("[table.game.view(), table.viewpoint]")
    assert (view["creatures"], viewpoint) == ([{"kind": "ghoul", "cell": "f8", "heading": "E"}], "all")
    assert table.play("cube T2 major").ply == 1  # the bot's seat is now the user's


def test_a_click_on_a_second_piece_lifts_it_instead_and_removes_none(notebook):
    staging = "tw.position('karnag', {'players': [{'druids': ['d1', 'a4']}, {}]})"
    table = notebook.show(f"table = tw.edit({staging})\ntable")

    table.click("[data-cell='d1']").click("[data-cell='a4']")
    expect(table("[data-cell][aria-pressed='true']")).to_have_attribute("data-cell", "a4")
    table.click("[data-cell='a7']").act("analyse-from-here")

    assert sorted(notebook.value("table.game.view()['players'][0]['druids']")) == ["a7", "council", "d1"]


def test_the_button_shows_all_cards_and_cancel_hides_them_again(notebook):
    staging = "tw.position('abyss-phases', {'players': [{}, {'hand': ['A301']}]}, players=['Ann', 'Bo'])"
    table = notebook.show(f"table = tw.play({staging}, viewpoint=0)\ntable")
    secret = table("[data-part='players[1].hand'] [data-piece='A301']")

    table.act("edit").act("confirm")
    expect(secret).to_be_visible()
    table.act("clear")
    expect(secret).to_have_count(0)
    table.act("undo").act("cancel")

    expect(table("[data-viewpoint='0']")).to_have_attribute("aria-pressed", "true")
    assert notebook.value("['A301' in str(table._view), table.ply]") == [False, 0]
