"""The board shows Karnag's geometry and procedure."""

import pytest

from tests.browser.karnag.staging import cell, guide, show, stage, with_ann
from tests.browser.stage import staging


@pytest.fixture(scope="module")
def laptop(browser):
    with staging(browser, "laptop", font="usual") as screen:
        yield screen


def test_each_ray_ends_at_what_stops_it(laptop):
    table, _ = show(laptop)
    rays = table("[data-ray]").evaluate_all("rays => rays.map(ray => ray.dataset.ray)")

    assert sorted(rays) == ["a4", "d1 d9", "h1 h5", "h11 h8", "k3 g3", "k6 i6", "k9 e9"]
    ray, wall, druid = (
        each.bounding_box() for each in (table("[data-ray='k9 e9']"), cell(table, "e9"), cell(table, "k9"))
    )
    assert abs(ray["x"] - (wall["x"] + wall["width"])) < 6
    assert druid["x"] < ray["x"] + ray["width"] < druid["x"] + druid["width"]
    table.click("[data-place='k9']")
    assert guide(table) == "Cy’s druid on k9. The wall on e9 stops its ray."


def test_every_crossing_shows_its_cost_before_the_gem_is_placed(laptop):
    table, game = show(laptop)
    assert [cell(table, name).inner_text() for name in ("d4", "h4")] == ["5", "9"]

    table.click("[data-place='h4']")
    assert guide(table) == "A gem on h4 costs 9 energy, and you have 8: 1 too little."

    table.click("[data-place='d4']")
    assert "3 after this" in table(".tw-near").inner_text()
    assert "aligns for 13" in table("[data-move='gem d1 a4']").inner_text()
    table.click("[data-move='gem d1 a4']")
    ann = game.view()["players"][0]
    assert (ann["gems"], ann["druids"], ann["energy"]) == (["d7", "d4"], ["a4", "council", "h1"], 3)


def test_a_crossing_that_fails_names_the_obstacle(laptop):
    table, _ = show(laptop, players=with_ann(druids=["a4", "d1", "a5"], menhirs=[]))

    table.click("[data-place='d5']")

    assert guide(table) == "The wall on c5 stops the ray from a5."


def test_a_druid_is_picked_shows_every_posts_steps_and_can_be_put_back(laptop):
    table, game = show(laptop, phase="move", resolved=2)

    table.click("[data-place='d1']")
    assert table(".tw-k-steps").count() == 36 - 7
    assert [cell(table, post).inner_text() for post in ("c1", "a5", "a6", "d11")] == ["1", "7", "8", "16"]
    assert [cell(table, post).inner_text().split() for post in ("f11", "g11")] == [["−2", "18"], ["−3", "19"]]
    table.click("[data-place='a6']")
    assert guide(table) == "The way to a6 takes 8 steps, and you have 7."

    for take_back in ("[data-place='d1']", "[data-action='cancel']"):
        table.click(take_back)
        assert (table(".tw-k-steps").count(), table.ply) == (0, 0)
        table.click("[data-place='d1']")
    table.click("[data-place='a5']")
    assert [row["move"] for row in game.history()] == ["move d1", "to a5"]


def test_gems_creatures_and_councillors_move_by_two_clicks_too(laptop):
    for phase, piece, to, moves in [
        ("shift", "d7", "c8", ["shift d7", "to c8"]),
        ("control", "f3", "f5", ["control f3", "to f5"]),
        ("move", "council-0", "b1", ["move council", "to b1"]),
    ]:
        table, game = show(laptop, phase=phase, players=with_ann(druids=["a4"]))
        table.click(f"[data-place='{piece}']").click(f"[data-place='{piece}']")
        assert table(".tw-selected").count() == 0

        table.click(f"[data-place='{piece}']").click(f"[data-place='{to}']")

        assert [row["move"] for row in game.history()] == moves


def test_a_click_on_a_second_piece_switches_the_pick(laptop):
    for phase, pieces, to, moves in [
        ("move", ["a4", "council-0", "d1"], "c1", ["move d1", "to c1"]),
        ("shift", ["d7", "d3"], "d4", ["shift d3", "to d4"]),
        ("control", ["d9", "f3"], "f5", ["control f3", "to f5"]),
    ]:
        table, game = show(laptop, phase=phase, players=with_ann(druids=["a4", "d1"], gems=["d7", "d3"]))
        for piece in pieces:
            table.click(f"[data-place='{piece}']")
            assert (table(".tw-selected").get_attribute("data-place"), table(".tw-refused").count()) == (piece, 0)

        table.click(f"[data-place='{to}']")

        assert [row["move"] for row in game.history()] == moves


def test_a_rivals_druid_or_one_that_has_moved_leaves_the_pick_as_it_is(laptop):
    table, _ = show(laptop, phase="move", resolved=2)
    table.click("[data-place='d1']").click("[data-place='c1']").click("[data-place='a4']")

    for post in ("k3", "c1"):
        table.click(f"[data-place='{post}']")

        assert [table(f".tw-{state}").get_attribute("data-place") for state in ("selected", "refused")] == ["a4", post]


def test_the_councils_step_is_declined_with_a_button(laptop):
    table, game = show(laptop, phase="council", round=6, cubes={}, resolved=0)
    assert table("[data-move='pass']").inner_text() == "Decline"

    table.click("[data-move='pass']")

    assert [game.is_over, game.view()["players"][0]["tracks"]["hunting"]] == [True, 0]


def test_creatures_show_their_next_step_and_what_an_escape_would_cost(laptop):
    table, _ = show(laptop)

    assert table(".tw-k-field .tw-k-heading").count() == table(".tw-k-field .tw-k-arrow").count() == 5
    assert table(".tw-k-field .tw-k-escape").count() == 1
    assert cell(table, "h11").inner_text() == "−2"
    table.click("[data-place='f3']")
    assert guide(table).startswith("Shadow on f3, heading south.")
    assert guide(table).endswith("Next it goes to e2.")


def test_in_the_last_round_creatures_keep_their_heading_and_have_no_next_step(laptop):
    table, _ = show(laptop, round=6)

    assert (table(".tw-k-field .tw-k-heading").count(), table(".tw-k-field .tw-k-arrow").count()) == (5, 0)


def test_alignments_links_and_the_loop_are_drawn(laptop):
    table, _ = show(laptop)
    assert cell(table, "h2").inner_text() == "+4"
    assert [table(f".tw-k-field .tw-k-{line}").count() for line in ("aligned", "link", "loop")] == [1, 6, 0]
    assert "No loop: end bonus 3 a capture" in table(".tw-k-notes").inner_text()

    table, _ = show(laptop, players=with_ann(gems=[], menhirs=["d4", "d8", "h4"]), phase="potion")
    assert table(".tw-k-field .tw-k-loop").count() == 1
    assert "Encircled: end bonus 4 a menhir" in table(".tw-k-notes").inner_text()


def test_the_tiles_show_the_order_the_resolving_cube_and_the_blocked_half(laptop):
    table, _ = show(laptop)

    majors = [half.locator(".tw-k-cube").all_inner_texts() for half in table(".tw-k-major").all()]
    assert majors == [["1", "11"], ["2", "3"], ["4", "5"], ["6", "7"], ["8", ""], ["9", "10"]]
    assert table(".tw-k-active .tw-k-now").inner_text() == "4"
    table.click(".tw-k-blocked")
    assert guide(table).startswith("Move (T1 major).")
    assert guide(table).endswith("Blocked: a second cube of Bo’s waits for the next sweep.")


def test_a_rivals_card_never_reaches_the_page(notebook):
    table = stage(notebook)
    notebook.received.clear()

    table.play("pass")

    notebook.python("table.send_state()")  # the click itself sent only what it changed
    views = [str(frame).replace("\\", "") for frame in notebook.received if "prompt" in str(frame)]
    assert any('"spring"' in view for view in views)
    assert not any('"wind"' in view for view in views)


def test_the_menu_takes_numbers_and_names_a_wrong_one(notebook):
    table = notebook.show("table = tw.play('karnag', 2)\ntable").act("menu")
    table.root.get_by_text("Change the numbers").click()
    table.root.get_by_role("button", name="5", exact=True).click()
    assert table("[name='slots']").get_attribute("placeholder") == "4, 2"

    table("[name='slots']").fill("2, 1")
    table.act("deal")
    assert "room for 18 cubes, but 5 players place 25" in guide(table)

    table("[name='slots']").fill("3 3")
    table("[name='terrain']").select_option("random")
    table.act("deal")
    assert notebook.value("table.game._cursor.rules.changed_options") == {"terrain": "random", "slots": [3, 3]}
