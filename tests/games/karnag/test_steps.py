"""Automatic steps say what they change, so the page can draw the steps between two views without a rule."""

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


def apply(board, step):
    for holdings in step.get("players", []):
        board["players"][holdings["seat"]] |= holdings
    board["creatures"] = [each for each in board["creatures"] if each["cell"] not in step.get("gone", [])]
    for index, creature in step.get("come", []):
        board["creatures"].insert(index, creature)
    for part in step.get("parts", []):
        board |= part


@pytest.mark.parametrize("seats", [2, 5])
def test_the_steps_lead_from_one_board_to_the_next(seats):
    game, rng = tw.new("karnag", seats, seed=seats), Random(0)
    page, kinds = Page(game, "spectator"), set()
    while not game.is_over:
        if not game.view()["turn"]["picked"]:
            board = picture(page.view["board"])
        game.step(tw.bot("random" if rng.random() < 0.2 else "easy"))
        events = page.view["events"]
        assert len(json.dumps(page.view, ensure_ascii=False).encode()) < 20_000
        if events and "step" in events[-1] and not game.view()["turn"]["picked"]:
            for event in events:
                kinds.add(event["kind"])
                if "step" in event:
                    apply(board, event["step"])
            assert board == picture(page.view["board"]), game.ply

    assert kinds >= {"align", "escape", "enter", "council", "order"}


def test_each_step_has_the_points_and_pieces_of_its_own_moment():
    ann, bo = {"gems": ["d4", "h4"], "druids": ["h11", "b1"]}, {"druids": ["k2", "k3"]}
    game = stage(ann, bo, creatures=["ghoul h10 N", "golem d5 N"], phase="move", next=["new-2"])
    game.play("pass")

    steps = [(event["kind"], event["step"]) for event in Page(game).view["events"] if "step" in event]

    points = [(kind, each["seat"], each["vp"]) for kind, step in steps for each in step.get("players", [])]
    assert points == [("align", 0, 14), ("council", 0, 15), ("council", 1, 1), ("escape", 0, 12)]
    moves = [(kind, step.get("gone", []), step.get("come", [])) for kind, step in steps if step.get("gone", [])][:2]
    assert json.loads(json.dumps(moves)) == [
        ["escape", ["h10"], []],
        ["advance", ["d5"], [[0, {"kind": "golem", "cell": "d6", "heading": "N"}]]],
    ]


def test_a_skipped_cube_is_a_step_of_its_own_k16():
    cubes = {"T3": {"major": [0, 1]}, "T6": {"major": [1]}}
    game = stage(phase="move", tiles=["T1", "T2", "T3", "T4", "T5", "T6"], cubes=cubes)
    game.play("pass")

    steps = [event["step"] for event in Page(game).view["events"] if "step" in event]

    assert [step.get("parts", []) for step in steps] == [
        [{"resolved": n, "resolving": True, "blockers": []}] for n in (1, 2)
    ]


def test_only_what_nobody_chose_is_automatic():
    game = stage({"gems": ["d4", "h4"]}, phase="move", round=6)
    game.play("pass")

    told = [(event["kind"], "step" in event) for event in Page(game).view["events"]]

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


def test_the_busiest_end_of_a_round_fits_in_a_view():
    """Five alignments and incomes, the council, and sixteen creatures, of which many escape past druids."""
    ranks = zip("23478", ("b11 c11", "d11 e11", "f11 g11", "h11 i11", "j11 k10"), strict=True)
    players = [{"gems": [f"b{y}", f"d{y}"], "druids": posts.split(), "tracks": {"mana": 1}} for y, posts in ranks]
    cells = ["b10", "c10", "d10", "g10", "h10", "i10", "b9", "d9", "f9", "g9", "h9", "j9", "f8", "g8", "h8", "i8"]
    creatures = [f"{kind} {cell} N" for kind, cell in zip(["ghoul"] * 10 + ["golem"] * 6, cells, strict=True)]
    game = stage(*players, creatures=creatures, phase="move", next=["new-4"])
    game.play("pass")

    view = Page(game, "all").view

    assert len(view["events"]) > 40
    assert len(json.dumps(view, separators=(",", ":"), ensure_ascii=False).encode()) < 20_000
