"""Rooms and classes, from separate browser contexts and with the host in a real JupyterLab. All stays on loopback."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tablewidgets.server import hosting
from tests.browser.checks import flaws
from tests.browser.files import reading
from tests.browser.lab import READY, TableOnPage
from tests.teaching.samples import QUIZ

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 360, "height": 640}
SOON = 30_000


@pytest.fixture
def visit(browser):
    """Opens a link in a browser of its own. A test fails if a page throws, or asks for anything elsewhere."""
    faults = []
    with ExitStack() as stack:

        def visit(link, window=LAPTOP, **settings):
            context = stack.enter_context(browser.new_context(viewport=window, reduced_motion="reduce", **settings))
            page, (base, _, secret) = context.new_page(), link.partition("#")
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.on("console", lambda said: faults.append(said.text) if "Content Security" in said.text else None)
            page.on("request", lambda asked: None if asked.url.startswith(base) else faults.append(asked.url))
            page.on("request", lambda asked: faults.append(asked.headers) if secret in str(asked.headers) else None)
            page.goto(link)
            return page

        yield visit
    assert faults == []


def table_on(page):
    table = TableOnPage(page.locator(".tw-table").first)
    table.root.wait_for()
    return table


def enrol(page, name):
    page.locator("[name=name]").fill(name)
    page.get_by_role("button").click()
    return table_on(page)


def go_to_step(table, step):
    if not table(f"[data-step='{step}']").count():
        table.act("lessons")
    table.click(f"[data-step='{step}']")
    if table("[data-action=go-on].tw-primary").count():
        table.act("go-on")
    return table


def test_three_people_finish_a_game_with_one_on_a_phone_and_one_cut_off(visit):
    played = tw.simulate("abyss", ["easy"] * 3, games=1, seed=2, progress=False).game(0)
    played.back(45)
    room = tw.host(played, ["Ann", "Bo", "<b>Cy</b>"])
    pages = [visit(room.links[0]), visit(room.links[1], PHONE), visit(room.links[2])]
    tables, first_ply, movers, cut_off = list(map(table_on, pages)), room.game.ply, set(), False

    while not room.game.is_over:
        seat, ahead = room.game.to_move, room.game.copy()
        if room.game.ply > first_ply + 5 and seat != 2 and not cut_off:
            pages[2].context.set_offline(cut_off := True)
            expect(tables[2](".tw-guide")).to_contain_text("There is no connection")
        elif seat == 2:
            pages[2].context.set_offline(False)
        run = [ahead.step(tw.bot("easy"))]
        while ahead._cursor.node.mid_run:
            run.append(ahead.step(tw.bot("easy")))
        expect(tables[seat].root).to_have_attribute("data-ply", str(room.game.ply), timeout=SOON)
        expect(pages[seat]).to_have_title("Your turn · Abyss", timeout=SOON)
        for step in run:
            if seat == 1:  # a phone may have the piece behind a tab
                bring_into_sight(tables[1], step)
            tables[seat].play(step)
        movers.add(seat)
        assert room.game.ply == ahead.ply

    pages[2].context.set_offline(False)
    assert cut_off and movers == {0, 1, 2}
    for table in tables:
        expect(table("[data-action=review]")).to_be_visible(timeout=SOON)
        expect(table(".tw-result[data-seat='2'] .tw-name")).to_have_text("<b>Cy</b>")
        assert flaws(table) == []


def bring_into_sight(table, move):
    piece = f"[data-move='{move}'], [data-choices*='{move}']"
    for pane in table("[data-pane]").all():
        if not table(piece).count():
            pane.click()


def test_a_page_comes_back_after_the_server_and_a_take_back_is_asked_of_the_other(visit):
    def open_room():
        return tw.host(tw.position("abyss", {"players": [{}, {}], "next": ["crab-3"]}, players=["Ann", "Bo"]))

    room = open_room()
    ann, bo = table_on(visit(room.links[0])), table_on(visit(room.links[1], PHONE, locale="sv-SE"))
    ann.play("explore")
    hosting.all_open()[0].stop("lost")
    expect(bo(".tw-guide")).to_contain_text("ingen anslutning")
    room = open_room()
    for page, title in ((ann, "Bo to move · Abyss"), (bo, "Din tur · Abyss")):
        expect(page.root.page).to_have_title(title, timeout=SOON)

    ann.act("menu").act("take-back")
    expect(bo(".tw-question")).to_contain_text("Ann ber att få ta tillbaka")
    assert flaws(bo) == []
    bo.act("confirm")

    expect(ann.root).to_have_attribute("data-ply", "0")
    assert room.game.ply == 0
    room._panel.carry_out({"do": "renew", "seat": 0}, "en")
    expect(ann.root.page.locator("main")).to_have_text("The host has ended this link. Ask for a new one.")


def test_a_class_of_three_takes_a_lesson_while_the_teacher_watches(notebook, visit):
    notebook.run(f"course = tw.classroom([{QUIZ!r}], name='Monday')\ncourse")
    panel = notebook.page.locator(".tw-panel-of-host")
    link = panel.locator("input").input_value()
    assert "Only this computer" in panel.locator("[data-reach]").inner_text()
    names = ["Ann", "=1+1", "<i>Cy</i>"]
    ann, bo, cy = (
        enrol(visit(link, window), name) for name, window in zip(names, (LAPTOP, PHONE, LAPTOP), strict=True)
    )
    panel.locator("[data-tab=progress]").click()

    for table, move, answer in ((ann, "plot", "6/71"), (bo, "explore", "50%"), (cy, "explore", "۳۳٪")):
        go_to_step(table, 2).play(move)
        assert flaws(go_to_step(table, 3)) == []
        table.answer(answer)

    expect(panel.locator("[data-learner='Ann'] td")).to_have_text(["✓", "✓ 1", "✓ 1", ""])
    expect(panel.locator("[data-learner='<i>Cy</i>'] td")).to_have_text(["✓", "✗ 1", "✗ 1", ""])
    panel.locator("[data-step='2']").click()
    expect(notebook.table(0)(".tw-count-badge")).to_have_text(["1", "2"])
    assert "Ann" not in notebook.page.locator(".jp-OutputArea").last.inner_text()

    panel.locator("[name=step]").select_option("3")
    expect(panel).to_contain_text("Nobody has answered yet.")
    for action in ("bring", "confirm"):
        panel.locator(f"[data-action={action}]").click()
    ann.click("[data-answer=Squid]")
    expect(panel.locator(".tw-answer-list li")).to_have_text(["1 Squid"])
    cy.root.page.reload()
    expect(table_on(cy.root.page)("[data-step='4']")).to_have_attribute("aria-current", "step")

    panel.locator("[data-tab=games]").click()
    for action in ("deal", "confirm", "watch"):
        panel.locator(f"[data-action={action}]").first.click()
    expect(panel.locator(".tw-game-list > li")).to_have_count(2)
    expect(notebook.table(0)(".tw-prompt")).to_contain_text(" is to ")
    for table in (ann, bo, cy):
        expect(table.root).not_to_have_attribute("data-lesson-id", "abyss/lesson/quiz")

    saved = notebook.page.evaluate("jupyterapp.shell.currentWidget.context.model.toString()")
    state = notebook.value("str(__import__('ipywidgets').Widget.get_manager_state())")
    assert link.partition("#")[2] not in saved + state
    notebook.python("course.close()")


@pytest.fixture
def own_notebook(lab):
    """Other tests give the shared kernel another folder of games, which a restart would undo."""
    with lab.notebook() as notebook:
        notebook.page.emulate_media(reduced_motion="reduce")
        yield notebook
        assert notebook.errors == []


def test_a_room_keeps_its_links_through_a_rerun_and_a_restart_and_a_seat_plays_in_a_notebook(own_notebook):
    notebook = own_notebook
    source = "import tablewidgets as tw\nroom = tw.host('abyss', ['Ann', 'Bo'])\nroom"
    notebook.run(source)
    panel = notebook.page.locator(".tw-panel-of-host")
    link = panel.locator("[data-seat='0'] input").input_value()
    notebook.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
    notebook.command("notebook:run-cell")
    assert panel.locator("[data-seat='0'] input").input_value() == link

    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.page.wait_for_function(READY)
    notebook.command("notebook:run-cell")
    assert notebook.value("room.links[0]") == link

    table = notebook.show("seat = tw.join(room.links[0])\nseat")
    table.play("explore")

    assert notebook.value("room.game.ply") == 1
    expect(panel.locator("[data-seat='0'] .tw-presence")).to_have_attribute("data-connected", "true")
    expect(panel.locator("[data-seat='0'] .tw-qr")).to_have_count(0)
    notebook.python("seat.close(); room.close()")


def test_a_learner_hands_in_from_an_exported_lesson_after_a_reload(browser, tmp_path):
    path = tw.export(tw.lesson(QUIZ), tmp_path / "quiz.html")
    with reading(browser) as reader:
        table = reader.open(path)
        reader.wait_for_engine()
        go_to_step(table, 2).play("plot")
        go_to_step(table, 3).answer("1/2")
        table = reader.open(path)
        reader.wait_for_engine()
        expect(table(".tw-said")).to_contain_text("The answer is not 1/2.")

        table.act("hand-in")("[name=learner]").fill("Åsa")
        assert flaws(table) == []
        with reader.page.expect_download() as download:
            table.act("confirm")
        download.value.save_as(tmp_path / "in" / download.value.suggested_filename)

    rows = tw.gradebook(tmp_path / "in", [QUIZ])
    assert [(row["learner"], row["passed"], row["tries"]) for row in rows[1:3]] == [("Åsa", True, 1), ("Åsa", False, 1)]
