"""Plug-in games for the tests: the tutorial's own, and one with all that it leaves out."""

import json
from pathlib import Path

import tablewidgets as tw

TUTORIAL = Path(__file__).parents[2] / "notebooks" / "08-new-game.ipynb"


def low_tide_source():
    """The tutorial's first two code cells, which it tells the reader to move into a module."""
    cells = [cell for cell in json.loads(TUTORIAL.read_text("utf-8"))["cells"] if cell["cell_type"] == "code"]
    return "\n\n\n".join("".join(cell["source"]) for cell in cells[:2]) + "\n"


class Moles(tw.Rules):
    """A grid, a die, an option, a run, a tie-break, and a secret that is no card."""

    id = "moles"
    title = "Moles & <b>hills</b>"
    seat_counts = (2, 3)
    rulebook = {
        "M1": "First each player picks a lucky column in secret.",
        "M2": "Roll, `dig` up to that many free cells, and `stop`.",
        "M3": "With the field full, a hill scores 1, or more in your lucky column. The later seat wins a tie.",
    }
    dice = {"die": [1, 2]}
    offered_options = {"luck": [2, 5]}
    moves = ["lucky a", "lucky b", "lucky c", "stop", *(f"dig {column}{row}" for column in "abc" for row in "12")]
    secret_verbs = ["lucky"]

    def start(self):
        players = [{"lucky": None} for _ in range(self.seats)]
        return {"to_move": 0, "roll": 0, "dug": 0, "field": [[None] * 3, [None] * 3], "players": players}

    def chance(self, state):
        return "die" if not state["roll"] and all(player["lucky"] for player in state["players"]) else None

    def resolve(self, state, outcome, tell):
        state["roll"] = int(outcome)
        tell("M2", state["to_move"], f"rolls {outcome}")

    def why_not(self, view, move):
        if (move.verb == "lucky") == bool(view["roll"]):
            return "M1", "Lucky columns come first, and only then"
        if move == "stop" and not view["dug"]:
            return "M2", "Dig at least once."
        if move.verb == "dig" and view["dug"] >= view["roll"]:
            return "M2", f"You rolled {view['roll']}."
        if move.verb == "dig" and view["field"][2 - int(move[-1])]["abc".index(move[-2])] is not None:
            return "M2", "That cell has a hill."
        return None

    def apply(self, state, move, tell):
        seat = state["to_move"]
        if move.verb == "dig":
            state["field"][2 - int(move[-1])]["abc".index(move[-2])] = seat
            state["dug"] += 1
            return
        if move.verb == "lucky":
            state["players"][seat]["lucky"] = move.args[0]
        full = all(cell is not None for row in state["field"] for cell in row)
        state.update(roll=0, dug=0, to_move=None if full else (seat + 1) % self.seats)

    def mid_run(self, view):
        return view["dug"] > 0

    def score(self, view, seat):
        lucky = view["players"][seat]["lucky"]
        hills = [column for row in view["field"] for column, cell in zip("abc", row, strict=True) if cell == seat]
        return sum(self.options["luck"] if column == lucky else 1 for column in hills)

    def tie_break(self, view, seat):
        return seat

    def faults(self, state):
        return ["A roll is 1 or 2."] * (state["roll"] not in (0, 1, 2))

    def view(self, state, seat):
        view = super().view(state, seat)
        for owner, player in enumerate(view["players"]):
            if owner != seat and player["lucky"]:
                player["lucky"] = "?"
        return view

    def redeal(self, view, rng):
        state = super().redeal(view, rng)
        for player in state["players"]:
            if player["lucky"] == "?":
                player["lucky"] = rng.choice("abc")
        return state

    def layout(self, view):
        signs = [["" if cell is None else "ABC"[cell] for cell in row] for row in view["field"]]
        mats = [tw.Mat(seat, [tw.Row("Column", {"lucky": me["lucky"]})]) for seat, me in enumerate(view["players"])]
        return [tw.Grid("Field", signs, ["dig"]), tw.Row("Die", {"<i>roll</i>": view["roll"]}), *mats]
