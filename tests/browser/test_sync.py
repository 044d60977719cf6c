"""Python and the page agree."""

import json

from playwright.sync_api import expect


def moves(notebook):
    return [row["move"] for row in notebook.value("table.game.history()")]


def test_a_click_changes_the_game_and_a_later_cell_redraws_the_table(notebook):
    table = notebook.show("table = tw.play('abyss', 2, seed=2, viewpoint='all')\ntable")

    table.play("explore")
    assert moves(notebook) == ["explore"]

    notebook.run("table.game.play('pass', 'take')")
    expect(table.root).to_have_attribute("data-ply", "3")
    expect(table(".tw-log li > span").last).to_have_text("Turn 2: Player 2.")


def test_two_tables_follow_one_game_and_its_bot_answers_once(notebook):
    one = notebook.show("table = tw.play('abyss', seed=2)\ntable")
    other = notebook.show("tw.play(table.game, viewpoint='spectator').show()")
    again = notebook.show("table")

    notebook.run("table.game.play('explore')")

    for table in (one, other, again):
        expect(table(".tw-prompt")).to_contain_text("Player 1")
        expect(table.root).to_have_attribute("data-ply", "2")
        table.rest()
    assert [row["seat"] for row in notebook.value("table.game.history()")] == [0, 1]
    assert other("[data-move]:not([aria-disabled])").count() == 0

    one.act("first")
    expect(other.root).to_have_attribute("data-ply", "0")


def test_ply_and_viewpoint_link_to_other_widgets(notebook):
    table = notebook.show("""
import ipywidgets as w
table = tw.play('abyss', 2, seed=2, viewpoint=0)
table.game.play('explore', 'pass', 'take')
number, eyes = w.IntText(), w.Dropdown(options=[0, 1, 'all'])
w.link((table, 'ply'), (number, 'value')), w.link((table, 'viewpoint'), (eyes, 'value'))
w.HBox([w.VBox([number, eyes]), table])""")
    number = notebook.page.locator(".widget-text input")

    table.act("back")
    expect(number).to_have_value("2")

    number.fill("1")
    number.press("Enter")
    expect(table.root).to_have_attribute("data-ply", "1")

    notebook.page.locator(".widget-dropdown select").select_option(label="all")
    expect(table("[data-viewpoint='all']")).to_have_attribute("aria-pressed", "true")
    assert table.root.bounding_box()["width"] > 480


def test_no_secret_of_a_rival_is_in_anything_sent_to_the_page(notebook):
    secret = {"hand": ["shellfish-5", "squid-5"], "monster_tokens": [4, 4]}
    position = {"players": [{}, secret], "council": {"crab": ["crab-5"]}, "next": ["crab-1", "seahorse-5"]}
    notebook.python(f"game = tw.position('abyss', {position}, seed=918273645)")
    notebook.received.clear()

    table = notebook.show("tw.play(game, viewpoint=0)").play("explore")
    table.play("buy")
    notebook.run("game.play('pass', 'take', 'council crab')")
    expect(table.root).to_have_attribute("data-ply", "4")
    table.act("back").play("recruit " + notebook.value("game.view()['court'][0]"))

    def sent():
        frames = [frame.decode(errors="replace") if isinstance(frame, bytes) else frame for frame in notebook.received]
        return "".join(frames).replace(" ", "") + table.root.inner_html()

    secrets = ["shellfish-5", "squid-5", "crab-5", "[4,4]"]
    never = ["shellfish5", "squid5", "seahorse-5", "seahorse5", "918273645"]
    assert [word for word in secrets + never if word in sent()] == []

    # The same search finds them once the viewpoint may know.
    table.click("[data-viewpoint='all']").act("confirm")
    assert [word for word in secrets if word in sent()] == secrets


def test_busy_turns_true_within_the_click_and_a_second_click_on_the_old_picture_is_not_played(notebook):
    table = notebook.show("table = tw.play('abyss', 2, seed=2, viewpoint='all')\ntable").play("explore", "pass")

    busy = table.root.evaluate("""(table) => {
        const deck = table.querySelector("[data-move=continue]");
        deck.click();
        const busy = table.dataset.busy;
        deck.click();
        return busy;
    }""")

    assert busy == "true"
    expect(table.rest()(".tw-guide")).to_contain_text("that click was not played")
    assert moves(notebook) == ["explore", "pass", "continue"]


def test_a_double_click_is_one_move(notebook):
    position = {"players": [{}, {}, {}], "next": ["crab-1"]}
    table = notebook.show(f"table = tw.play(tw.position('abyss', {position}), viewpoint='all')\ntable").play("explore")

    table("[data-move='pass']").dblclick(delay=40)

    assert table.rest().ply == 2


def test_an_exception_in_a_handler_shows_in_the_table(notebook):
    table = notebook.show("""
table = tw.play('abyss', 2, seed=2, viewpoint='all')
table.observe(lambda change: {}['oops'], 'ply')
table""")

    table.play("explore")

    expect(table("[role='alert']")).to_have_text("Python raised KeyError: 'oops'")


def test_names_and_comments_stay_text(notebook):
    name, comment = "<img src=x onerror=alert(1)>{n}", "</script><b>bold</b> {who}"
    table = notebook.show(f"""
table = tw.play('abyss', [{json.dumps(name)}, 'Bo'], seed=2)
table.game.comment({json.dumps(comment)})
table""")

    expect(table(".tw-prompt .tw-name")).to_have_text(name)
    expect(table("[data-action='reveal']")).to_have_text(f"Show {name}’s hand")
    expect(table(".tw-comment")).to_have_text(comment)
    assert table("img, .tw-comment b").count() == 0


def test_a_busy_kernel_is_reported_and_its_late_answer_clears_the_notice(notebook, tmp_path):
    table = notebook.show("table = tw.play('abyss', 2, seed=2, viewpoint='all')\ntable").rest()
    flag = tmp_path / "go on"
    waiting = f"import os, time\nwhile not os.path.exists({str(flag)!r}): time.sleep(0.05)"
    notebook.page.evaluate(
        "(code) => { jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code}) }", waiting
    )

    try:
        table("[data-move='explore']").first.click()
        expect(table("[role='alert']")).to_contain_text("Python is not answering", timeout=30_000)
    finally:
        flag.touch()

    assert table.rest().ply == 1
    assert table("[role='alert']").count() == 0


def test_without_its_kernel_the_table_says_so(notebook):
    table = notebook.show("tw.play('abyss', seed=2)").rest()
    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.python("import tablewidgets as tw")

    table("[data-move='explore']").first.click()

    expect(table("[role='alert']")).to_contain_text("run this table’s cell again", timeout=30_000)
    assert table.ply == 0
