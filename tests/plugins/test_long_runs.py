"""A plug-in game cannot say when its end is near, so the search always looks for a run that ends it."""

from itertools import combinations

import pytest

import tablewidgets as tw
from tests.bots.test_endings import runs, wins_with


class Lock(tw.Rules):
    """Pick four digits. One set of them wins on the spot, and any other hands the turn on."""

    id = "lock"
    rulebook = {"L1": "Pick four digits. The right ones open the lock, and nobody has more than 20 tries."}
    moves = [f"pick {digit}" for digit in range(9)]
    dice = {"coin": ["heads", "tails"]}
    code = (2, 3, 5, 7)

    def start(self):
        return {"to_move": 0, "picked": [], "tries": 0, "toss": False, "players": [{"points": 0}, {"points": 1}]}

    def why_not(self, view, move):
        return ("L1", "It is picked already.") if int(move.args[0]) in view["picked"] else None

    def mid_run(self, view):
        return bool(view["picked"])

    def heuristic(self, view, moves):
        return moves[0]

    def apply(self, state, move, tell):
        state["picked"] = sorted([*state["picked"], int(move.args[0])])
        if len(state["picked"]) == 4:
            state.update(toss=tuple(state["picked"]) == self.code, picked=[], tries=state["tries"] + 1)
            if not state["toss"]:
                state["to_move"] = 1 - state["to_move"] if state["tries"] < 40 else None

    def chance(self, state):
        return "coin" if state["toss"] else None

    def resolve(self, state, outcome, tell):
        state["players"][state["to_move"]]["points"] += 5 if outcome == "heads" else 6
        state.update(toss=False, to_move=None)

    def score(self, view, seat):
        return view["players"][seat]["points"]


@pytest.fixture
def lock():
    return tw.new(tw.register(Lock).id)


def test_every_run_is_listed_once(lock):
    listed = runs(lock._cursor.rules, lock._cursor.now.state)

    assert sorted(tuple(sorted(int(step.args[0]) for step in run)) for run in listed) == [*combinations(range(9), 4)]


def test_a_plug_in_game_finds_a_long_run_that_wins_through_a_draw(lock):
    best = tw.analyse(lock, iterations=4).rows[0]

    assert wins_with(lock, best["steps"])
    assert best["win_chance"] > 0.9
    assert 5 <= best["score"] <= 6
