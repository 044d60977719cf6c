"""Events say what they change, so the page can draw the steps between two views without a rule."""

import json
from random import Random

import pytest

import tablewidgets as tw
from tests.games.karnag.helpers import resolving, stage
from tests.presenter.page import Page

PARTS = ("links", "loop", "alignments", "order", "tiles", "queue", "blockers", "resolved", "resolving")


def picture(board):
    """All of a board that steps keep up to date."""
    return {
        "players": [{key: value for key, value in each.items() if key != "cards"} for each in board["players"]],
        "creatures": [{key: each[key] for key in ("kind", "cell", "heading")} for each in board["creatures"]],
        **{part: board[part] for part in PARTS},
    }


def apply(board, changes):
    for holdings in changes.get("players", ()):
        board["players"][holdings["seat"]] = holdings
    if "creature" in changes:
        cell, now = changes["creature"]
        index = [*(each["cell"] for each in board["creatures"]), cell].index(cell)
        board["creatures"][index : index + 1] = [now] if now else []
    board |= {part: changes[part] for part in PARTS if part in changes}


@pytest.mark.parametrize("seats", [2, 5])
def test_the_changes_lead_from_each_board_to_the_next(seats):
    game, rng = tw.new("karnag", seats, seed=seats), Random(0)
    page = Page(game, "spectator")
    board, kinds = picture(page.view["board"]), set()
    while not game.is_over:
        game.step(tw.bot("easy")) if rng.random() < 0.5 else game.play(rng.choice(game.moves()))
        if game.view()["turn"]["picked"]:
            continue
        for event in page.view["events"]:
            apply(board, event.get("changes", {}))
            kinds.add(event["kind"])
        assert board == picture(page.view["board"]), game.ply
        assert len(json.dumps(page.view, separators=(",", ":"))) < 20_000

    assert kinds >= {"align", "capture", "escape", "control", "learn", "skip", "blocked", "potion"}


def test_only_what_nobody_chose_is_automatic():
    game = stage({"gems": ["d4", "h4"]}, phase="move", round=6)
    game.play("pass")

    told = [(event["kind"], event.get("automatic", False)) for event in Page(game).view["events"]]

    assert [kind for kind, automatic in told if not automatic] == ["decline", "win"]
    assert [kind for kind, automatic in told if automatic] == ["align", "council", "council", "influence", "gate"]


def test_the_board_is_told_what_escapes_would_cost_k13():
    game = stage({"druids": ["h11", "g11"]}, {"druids": ["j11"]}, creatures=["ghoul h10 N", "golem i10 N"])

    board = Page(game).view["board"]

    assert [creature["losses"] for creature in board["creatures"]] == [[5, 1], [3, 2]]
    assert board["perils"] == {"f11": 1, "g11": 3, "h11": 5, "i11": 5, "j11": 3}


def test_the_board_is_told_what_an_offer_would_leave_k18():
    game = resolving("gem", {"druids": ["b1", "a2", "a8"], "energy": 5})

    offers = Page(game, 0).view["board"]["offers"]

    assert [(offer["cell"], offer["cost"], offer["left"]) for offer in offers] == [("b2", 2, 3), ("b8", 8, -3)]


def test_the_board_is_told_which_cubes_wait_k16():
    cubes = {"T1": {"major": [0, 0]}, "T2": {"major": [1, 1]}}
    game = stage(phase="resolution", tiles=["T1", "T2", "T3", "T4", "T5", "T6"], cubes=cubes)
    page = Page(game)
    assert [list(cube) for cube in page.view["board"]["blockers"]] == [[0, 0, 1]]

    game.play("pass")

    assert [list(cube) for cube in page.view["board"]["blockers"]] == [[0, 0, 1], [1, 2, 1]]
