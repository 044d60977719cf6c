"""The search in a game with no fitted evaluation, where each guess is one playout."""

import tablewidgets as tw


class Raffle(tw.Rules):
    """`keep` earns points and `pick` earns the choice of a ticket. All tickets are alike, but each has its own die."""

    id = "raffle"
    rulebook = {"R1": "Keep 4 points and let your rival take a ticket, or take it yourself. Then a die gives points."}
    dice = {f"die{ticket}": range(-5, 6) for ticket in range(40)}
    moves = ["keep", "pick", *(f"ticket {ticket}" for ticket in range(40))]

    def start(self):
        return {"to_move": 0, "begun": False, "die": None, "players": [{"points": 0}, {"points": 0}]}

    def why_not(self, view, move):
        return None if bool(move.args) == view["begun"] else ("R1", "Not now.")

    def apply(self, state, move, tell):
        state.update(begun=True, die=f"die{move.args[0]}" if move.args else None)
        if move == "keep":
            state["players"][0]["points"], state["to_move"] = 4, 1

    def chance(self, state):
        return state["die"]

    def resolve(self, state, outcome, tell):
        state["players"][0]["points"] += int(outcome)
        state.update(die=None, to_move=None)

    def score(self, view, seat):
        return view["players"][seat]["points"]


def test_a_choice_among_equal_gambles_is_not_taken_for_an_advantage():
    game = tw.new(tw.register(Raffle).id)

    assert [tw.analyse(game, iterations=30, seed=seed).rows[0]["move"] for seed in range(4)] == ["keep"] * 4


class Race(tw.Rules):
    id = "race"
    rulebook = {"R1": "In turn, gain 1 or 2 points. The game ends when somebody has 61."}
    moves = ["gain 1", "gain 2"]

    def start(self):
        return {"to_move": 0, "players": [{"points": 0}, {"points": 0}]}

    def why_not(self, view, move):
        return None

    def apply(self, state, move, tell):
        player = state["players"][state["to_move"]]
        player["points"] = min(61, player["points"] + int(move.args[0]))
        state["to_move"] = None if player["points"] == 61 else 1 - state["to_move"]

    def score(self, view, seat):
        return view["players"][seat]["points"]


def test_a_score_is_a_final_one_however_far_off_the_end_is():
    far = tw.analyse(tw.new(tw.register(Race).id), iterations=10)
    near = tw.analyse(tw.position("race", {"players": [{"points": 55}, {"points": 20}]}), iterations=10)

    assert [row["score"] for row in far.rows] == [61, 61]
    assert [(row["score"], row["exact"]) for row in near.rows] == [(61, True), (61, True)]
