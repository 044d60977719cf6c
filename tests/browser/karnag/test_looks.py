"""Every kind of decision can be clicked and read, on every screen."""

from functools import cache
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.games.karnag.engine import DECISIONS
from tests.browser.checks import flaws
from tests.browser.fitting import misfits
from tests.browser.karnag.staging import MIDGAME, cell, show, with_ann
from tests.browser.stage import staging

NAMES = ["Wolfeschlegelsteinhausenbergerdorff Jnr.", "Bo", "Marie-Antoinette de la Tour", "Di", "Ed"]


@cache
def gallery():
    """From random games, the fullest position for each kind of decision; and a few that are fuller still."""
    rng, found = Random(0), {}
    for seed in range(12):
        game = tw.new("karnag", NAMES[: 2 + seed % 4], seed=seed)
        while not game.is_over:
            position = game.position()
            kind = position["phase"], "picked" in position.get("turn", {})
            found[kind] = max(found.get(kind, {}), position, key=lambda each: len(str(each)))
            game.play(rng.choice(game.moves()))
    assert {phase for phase, _ in found} == set(DECISIONS)
    cards = [row["name"] for row in tw.cards("karnag") if row["kind"] == "card"] * 3
    caught = ["ghoul"] * 8 + ["golem", "raja", "shadow"] * 3
    learnt = dict.fromkeys(["movement", "gemcraft", "hunting", "influence", "mana"], 3)
    rich = {"name": NAMES[0], "vp": 120, "energy": 15, "tracks": learnt, "captured": caught, "cards": cards[:5]}
    waiting = {"players": [{"cards": ["pierce", "wind"]}, {}, {}, {}, {}], "phase": "resolution"}
    return [
        *found.values(),
        game.position(),
        MIDGAME | {"players": with_ann(cards=cards), "phase": "resolution", "resolved": 3},
        MIDGAME | {"players": with_ann(druids=["a2", "k2", "b11"], energy=15)},
        {"players": [rich, {}, {}, {}, {}]},
        {"players": [{}, rich], "phase": "gem"},
        waiting | {"tiles": MIDGAME["tiles"], "cubes": {"T3": {"major": [0, 1, 2, 3]}}},
        {"players": [{}] * 5, "phase": "move"},
        {"players": [{}] * 5, "cubes": {"T1": {"major": [0, 1, 2, 3, 4] * 4}}, "options": {"slots": [99, 9]}},
    ]


@pytest.mark.parametrize(
    ("screen", "lang"), [("small-laptop", "fr"), ("tablet", "fa"), ("phone", "sv"), ("landscape", "fr")]
)
def test_nothing_is_clipped_and_every_legal_move_can_be_clicked(browser, screen, lang):
    with staging(browser, screen) as stage:
        for position in gallery():
            game = tw.position("karnag", position)
            stage.show(tw.play(game, viewpoint="all", lang=lang))

            assert misfits(stage, game.moves(), everywhere=True) == [], position


@pytest.mark.parametrize("screen", ["small-laptop", "phone"])
@pytest.mark.parametrize("viewpoint", ["turn", "spectator"])
def test_a_hidden_hand_fits_too(browser, screen, viewpoint):
    with staging(browser, screen) as stage:
        for position in gallery()[-8:]:
            table = stage.show(tw.play(tw.position("karnag", position), viewpoint=viewpoint, lang="fr"))

            assert (flaws(table), table("[data-place^='card-']").count()) == ([], 0), position


def test_each_quiet_part_opens_on_a_click_and_the_map_never_moves(browser):
    with staging(browser, "small-laptop") as stage:
        boxes = []
        for position in [each for each in gallery()[::2] if each.get("phase") != "over"]:
            table = stage.show(tw.play(tw.position("karnag", position), viewpoint="all", lang="fr"))
            boxes.append(cell(table, "map").bounding_box())
            for part, full in (
                ("notes", ".tw-k-key:not(.tw-k-quiet)"),
                ("tracks", ".tw-k-tracks"),
                ("tiles", ".tw-k-legend"),
            ):
                table.click(f"[data-opens='{part}']")
                assert (table(full).count(), flaws(table)) == (1, []), (part, position)
                boxes.append(cell(table, "map").bounding_box())

    assert all(box == boxes[0] for box in boxes)


def test_a_laptop_brings_forward_what_the_phase_needs(browser):
    def worded(**changes):
        text = show(stage, **changes)[0](".tw-play").inner_text()
        return [words for words in ("Potion", "+1 step", "Gain 5 energy") if words in text]

    with staging(browser, "laptop") as stage:
        assert worded() == []
        assert worded(phase="cubes", cubes={}, resolved=0) == ["Potion"]
        assert worded(phase="council", cubes={}, resolved=0) == ["+1 step"]
        assert worded(phase="resolution", resolved=3) == ["Gain 5 energy"]
        assert cell(stage.table, "map").bounding_box()["height"] > 400


def test_a_mark_brings_its_part_forward(browser):
    with staging(browser, "laptop") as stage:
        table, game = show(stage)
        game.mark("hunting")

        assert "captures cost" in cell(stage.update(), "track-hunting").inner_text()
        assert table(".tw-pointed").count() == 1


@pytest.mark.parametrize("screen", ["phone", "landscape"])
def test_a_phone_has_the_council_beside_the_map(browser, screen):
    with staging(browser, screen) as stage:
        table, game = show(stage, phase="move", players=with_ann(druids=[]))
        assert min(cell(table, "b1").bounding_box()[side] for side in ("width", "height")) >= 24

        table.click("[data-place='council-0']").click("[data-place='b1']")

        assert [row["move"] for row in game.history()] == ["move council", "to b1"]


def test_a_phone_shows_a_card_large_before_it_is_played(browser):
    with staging(browser, "phone") as stage:
        table, game = show(stage, phase="resolution", resolved=3)

        table.click("[data-place='card-spring']")
        assert ("Gain 5 energy" in table(".tw-large").inner_text(), game.history(), flaws(table)) == (True, [], [])

        table.click(".tw-chooser [data-move]")
        assert [row["move"] for row in game.history()] == ["play spring"]
