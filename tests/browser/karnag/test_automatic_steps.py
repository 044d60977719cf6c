"""What a move sets off is played out step by step."""

import pytest

from tests.browser.karnag.staging import MIDGAME, cell, stage, with_ann

# Where each piece stands, and what the mats, tiles and tracks say.
PICTURE = """(table) => [
    ...[...table.querySelectorAll(".tw-k-field .tw-k-figure")].map(f => f.parentElement.dataset.place + f.className),
    ...[...table.querySelectorAll(".tw-mat-head, .tw-k-holdings, .tw-k-councillor")].map(part => part.innerText),
    ...[...table.querySelectorAll(".tw-k-slots")].map(slots => slots.parentElement.dataset.place + slots.textContent),
    ...[...table.querySelectorAll(".tw-k-card")].map(card => card.title),
    ...[...table.querySelectorAll(".tw-k-track, .tw-k-level")].map(track => track.title),
]"""
# In the page, since each of Playwright's clicks takes several frames.
LAST_PICTURE = f"""(table) => {{
    let last;
    for (let next; (next = table.querySelector("[data-action=next-step]")); next.click()) last = ({PICTURE})(table);
    return last;
}}"""
# Ann and Bo tie in the council, so no decision comes before the next round's cubes.
LAST_CUBE = {"phase": "potion", "resolved": 15, "next": ["new-2", "entry-1", "ghoul", "entry-7", "golem"]}
LAST_CUBE["players"] = with_ann(druids=["a4"])


@pytest.fixture
def moving(notebook):
    notebook.page.emulate_media(reduced_motion="no-preference")
    return notebook


def play_and_pause(table, selector):
    """In one go, so that a slow machine cannot let the first step pass."""
    table.root.evaluate(
        """(table, selector) => new Promise(paused => {
            const watcher = new MutationObserver(() => {
                const pause = table.querySelector("[data-action=pause-steps]");
                if (pause) { watcher.disconnect(); pause.click(); paused(); }
            });
            watcher.observe(table, {childList: true, subtree: true, attributes: true});
            table.querySelector(selector).click();
        })""",
        selector,
    )


def each_step(table):
    while table("[data-action='next-step']").count():
        yield table(".tw-prompt > p").inner_text(), table(".tw-guide .tw-rule").inner_text()
        table("[data-action='next-step']").click()


def test_each_step_shows_in_turn_with_its_rule(moving):
    table = stage(moving, **LAST_CUBE)
    play_and_pause(table, "[data-move='pass']")

    told = []
    for sentence, rule in each_step(table):
        told.append((sentence, rule))
        assert table(".tw-log > li").last.inner_text().split() == [*sentence.split(), rule]
        assert (table.root.get_attribute("data-busy"), table("[data-move]").count()) == ("true", 0)
        escaped = any(rule == "K13" for _, rule in told)
        assert cell(table, "g10").locator(".tw-k-figure").count() == (not escaped)

    sentences, rules = zip(*told, strict=True)
    assert list(sentences) == moving.value("table.game.log(0)")[1:]
    assert " ".join(rules) == "K25 K26 K26 K26 K26 K8 K9 K9 K11 K13 K11 K11 K11 K12 K12 K11 K12 K11 K14 K9"
    table.rest().play("cube T1 major")


def test_the_last_step_always_shows_the_real_position(moving):
    table = moving.show(
        """game, busy = tw.new("karnag", 3, seed=4, rounds=3), []
while not game.is_over:
    told = len(game.log())
    game.step(tw.bot("easy"))
    if any(words in game.log()[-1] for words in ("places first", "seat order", "skipped", "most influence")):
        busy += [game.ply] * (len(game.log()) > told + 1)
table = tw.play(game, viewpoint="all")
table"""
    )
    plies = moving.value("busy")
    assert len(plies) > 3

    for ply in plies:
        moving.python(
            f"from tablewidgets.presenter.timeline import stop_before; game.goto(stop_before(game._cursor, {ply}))"
        )
        moving.page.wait_for_function(f"document.querySelector('.tw-table').dataset.ply == {moving.value('game.ply')}")
        play_and_pause(table.rest(), "[data-action='forward']")
        last = table.evaluate(LAST_PICTURE)
        if not table.rest()(".tw-k-tiles").count():
            table.click("[data-opens='tiles']")
        assert table.evaluate(PICTURE) == last, ply


def test_the_steps_run_by_themselves_and_a_bot_waits_for_them(moving):
    cubes = {"T3": {"major": [0, 1]}, "T6": {"major": [1]}}
    position = {"players": [{"druids": ["a2"]}, {}], "phase": "potion", "tiles": MIDGAME["tiles"], "cubes": cubes}
    table = moving.show(f"tw.play(tw.position('karnag', {position}), ['Ann', tw.bot('easy')])").rest()

    play_and_pause(table, "[data-move='pass']")
    moving.page.wait_for_timeout(1000)
    assert (table.ply, table(".tw-guide > p").inner_text()) == (1, "Automatic step 1 of 2")

    table("[data-action='pause-steps']").click()
    moving.page.wait_for_function("document.querySelector('.tw-table').dataset.ply > 1")


@pytest.mark.parametrize("skip", ["[data-action='skip']", "Escape"])
def test_the_steps_can_be_skipped(moving, skip):
    table = stage(moving, **LAST_CUBE)
    play_and_pause(table, "[data-move='pass']")

    table.root.press(skip) if skip == "Escape" else table(skip).click()

    assert table.rest()(".tw-prompt > p").inner_text() == "Ann, place cube 1 of 5 on an action."
    assert table(".tw-log > li .tw-rule").all_inner_texts()[-3:] == ["K11", "K14", "K9"]


def test_a_move_from_python_ends_the_steps(moving):
    table = stage(moving, **LAST_CUBE)
    play_and_pause(table, "[data-move='pass']")

    moving.python("table.game.play('cube T1 major')")

    assert table.rest().ply == 2


def test_the_final_score_waits_for_the_last_rounds_steps(moving):
    table = stage(moving, round=6, **LAST_CUBE)
    play_and_pause(table, "[data-move='pass']")

    told = [(sentence, table.root.get_attribute("data-over")) for sentence, _ in each_step(table)]

    assert told[-1] == ("The gate is encircled by f8, b8, b5, b2, h2, h5 and h8, so menhirs score.", "false")
    assert (table.rest().root.get_attribute("data-over"), table(".tw-result").count()) == ("true", 3)


def test_a_click_on_skip_that_comes_too_late_plays_nothing(moving):
    table = stage(moving, phase="potion", to_move=0, resolved=1, players=with_ann(cards=["lure"]))
    play_and_pause(table, "[data-move='pass']")
    box = table("[data-action='skip']").bounding_box()
    table.act("skip")
    assert table(".tw-answers button").all_inner_texts() == ["Hint", "Play no card"]

    moving.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    assert table.rest().ply == 1


def test_a_hand_is_hidden_during_the_steps_that_pass_the_screen_on(moving):
    table = stage(moving, **LAST_CUBE | {"players": with_ann(druids=["a4"], vp=50)})
    table.click("[data-viewpoint='turn']").act("peek")
    assert "Lure" in table(".tw-near").inner_text()

    play_and_pause(table, "[data-move='pass']")

    assert "Lure" not in table(".tw-near").inner_text()
