"""What a plug-in game gets for nothing."""

import json
import pickle
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter import Presenter
from tests.fuzz.settings import quick
from tests.plugins.games import low_tide_source

ANN = {"name": "Ann", "hand": ["crab-2", "star-3", "clam-1"], "den": ["crab-1", "crab-1"]}
STAGED = {"players": [ANN, {"hand": ["clam-4", "clam-3", "star-4"]}], "pool": ["crab-3", "star-2", "star-1"]}


def send(table, kind, **fields):
    reply = table.handle({"type": kind, "at": table.view()["at"], **fields})
    assert "error" not in reply
    return reply


def test_the_tutorials_game_takes_about_a_hundred_lines():
    assert len(low_tide_source().splitlines()) <= 110


def test_it_plays_by_its_rules_and_refuses_with_them(low_tide):
    game = tw.position("low-tide", STAGED)

    assert game.moves() == ["drop crab-2", "drop star-3"]
    assert repr(game.why_not("drop clam-1")) == "L2: The last shell in the pool is also a 1."
    with pytest.raises(tw.IllegalMove, match="Your den already has two shells") as caught:
        game.play("bury crab-2")
    assert caught.value.rule == "L4"
    game.play("DROP  Crab-2")
    assert game.scores()[0] == {"catch": 2, "den": 4, "total": 6}
    assert game.scores(1)[0]["total"] == 2
    assert game.winners() == [0]


def test_secrets_stay_with_their_seat(low_tide):
    game = tw.position("low-tide", {"players": [{"hand": ["crab-4", "star-1", "star-2"]}, STAGED["players"][1]]})
    game.play("bury crab-4")
    rival = Presenter(cursor_of(game), 1)

    assert game.view(1)["players"][0] == {"name": "Player 1", "hand": 3, "den": 1, "catch": []}
    assert game.log(0)[0] == "Player 1 buries crab-4."
    assert game.log(1) == ["Player 1 buries a shell.", "Player 1 draws a shell."]
    assert game.odds(1)["deck"]["crab-4"] == Fraction(2, 21)
    shown = [rival.view(), send(rival, "moves"), game.to_svg(1), repr(game)]
    assert "crab-4" not in json.dumps(shown).lower().replace("crab 4", "crab-4")


def test_a_game_steps_saves_and_pickles(low_tide):
    game = tw.new("low-tide", [tw.bot("easy"), tw.bot("random"), tw.bot("strong", iterations=1)], seed=1)
    while not game.is_over:
        game.step()
    end = game.position()
    game.back(20)
    game.play(game.moves()[-1])

    for twin in (tw.loads(game.record()), pickle.loads(pickle.dumps(game)), game.copy()):
        assert (twin.record(), twin.position()) == (game.record(), game.position())
    assert tw.position("low-tide", end).is_over


def test_the_bots_and_the_analysis_find_the_catch(low_tide):
    game = tw.position("low-tide", STAGED)

    assert tw.bot("easy").choose(game) == "drop crab-2"
    assert tw.analyse(game, iterations=4).rows[0]["move"] == "drop crab-2"
    game.play("drop star-3")
    assert tw.review(game, iterations=60, progress=False).rows[0]["better"] == "drop crab-2"


def test_it_has_a_rulebook_cards_and_lessons(low_tide):
    step = {
        "position": STAGED,
        "goal": "count(me.catch) == 2",
        "solution": ["drop crab-2"],
        "marks": ["pool -> star-3"],
    }
    lesson = {"game": "low-tide", "step": [step | {"say": "Catch crabs. [L3]"}]}

    assert tw.check(lesson) == []
    assert tw.check(lesson | {"step": [step | {"solution": ["drop clam-1"]}]}) != []
    assert "face down in your den" in repr(tw.rules("low-tide", "l4"))
    assert tw.cards("low-tide")[0] == {
        "name": "clam-1",
        "title": "Clam 1",
        "copies": 2,
        "colour": "#7b4fa8",
        "deck": "deck",
    }
    assert tw.lessons("low-tide") == []


def test_each_legal_move_is_on_a_piece_or_a_button(low_tide, moles):
    for game in (tw.new("low-tide", seed=2), tw.new("moles", seed=2)):
        table = Presenter(cursor_of(game), "all")
        while not game.is_over:
            view = table.view()
            offered = json.dumps([view["board"], view["prompt"]["buttons"]])
            assert all(f'"{move}"' in offered for move in view["moves"])
            assert "refusal" not in send(table, "play", move=view["moves"][-1])


def test_a_game_with_no_layout_gets_a_row_for_each_key(low_tide):
    tw.register(type("Bare", (low_tide,), {"layout": tw.Rules.layout, "prompt": tw.Rules.prompt}))
    table = Presenter(cursor_of(tw.position("low-tide", STAGED)), 0)

    assert [row["label"] for row in table.view()["board"]["parts"]] == ["Deck", "Pool", "Sea"]
    assert table.view()["board"]["mats"][0][0]["pieces"][0]["moves"] == ["drop crab-2", "bury crab-2"]
    assert "Ann is to choose a move." in table.text()


def test_the_board_and_the_text_follow_one_layout(low_tide):
    def layout(self, view):
        hand = tw.Row("Hand", ["crab-2", "crab-2", 7], ["drop"])
        grid = tw.Grid("Map", [["x", None], [3, ""]])
        return [tw.Mat(1, [hand]), tw.Row("Deck", 4), tw.Mat(0, [hand]), grid, tw.Row("Tide", {"high": None})]

    tw.register(type("Laid", (low_tide,), {"layout": layout}))
    game = tw.position("low-tide", STAGED)
    display = cursor_of(game).rules.display

    board, (deck, grid, tide, mine, _) = display.board(game.view(0)), display.layout(game.view(0))

    assert [[piece["moves"] for piece in mat[0]["pieces"]] for mat in board["mats"]] == [
        [["drop crab-2"], ["drop crab-2"], []],
        [[], [], []],
    ]
    assert [[(cell["name"], cell["sign"]) for cell in row] for row in board["parts"][1]["cells"]] == [
        [("a2", "x"), ("b2", "")],
        [("a1", "3"), ("b1", "")],
    ]
    assert (deck.items[0].size, grid.rows, tide.items) == (4, {"2": ["x", "·"], "1": ["3", "·"]}, ["high -"])
    first, second, _ = (piece["place"] for piece in board["mats"][0][0]["pieces"])
    assert [tile.spot for tile in mine.rows[0].items[:2]] == [first, second] != [first, first]


def test_dice_options_runs_and_tie_breaks(moles):
    game = tw.position("moles", {"players": [{"lucky": "a"}, {"lucky": "c"}], "next": ["2"]}, luck=5)
    table = Presenter(cursor_of(game), 0)

    send(table, "play", move="dig a1")
    assert (game.ply, table.view()["draft"]) == (0, ["dig a1"])
    send(table, "play", move="dig b2")
    send(table, "play", move="stop")
    assert [score["total"] for score in game.scores()] == [6, 0]
    assert game.log()[:2] == ["Player 1 rolls 2.", "Player 1 plays “stop”."]
    assert game.odds()["die"] == {"1": Fraction(1, 2), "2": Fraction(1, 2)}
    assert tw.new("moles", 3).winners() == [2]


def test_an_untold_secret_move_shows_only_its_verb(moles):
    game = tw.new("moles")
    game.play("lucky b")

    assert (game.log(0), game.log(1)) == (["Player 1 plays “lucky b”."], ["Player 1 plays “lucky”."])


def test_the_editor_offers_its_piles(low_tide):
    table = tw.edit(tw.position("low-tide", STAGED))

    send(table._presenter, "edit", do="add", part="pool", piece="clam-2")

    assert "clam-2" in table.position_call
    send(table._presenter, "edit", do="add", part="sea", piece="crab-1")
    with pytest.raises(tw.TableError, match="has 2 of"):
        _ = table.position_call


@pytest.mark.parametrize(
    ("game", "position", "fault"),
    [
        ("low-tide", {"pool": ["crab-1"] * 3}, "The game has 2 of 'crab-1', and the position uses 3"),
        ("low-tide", {"pool": ["crb-1"]}, "pool: Unknown card 'crb-1'. Did you mean 'crab-1'"),
        ("low-tide", {"pol": []}, "Did you mean 'pool'"),
        ("low-tide", {"to_move": 2}, "to_move: Expected a whole number from 0 to 1"),
        ("moles", {"roll": 3}, "A roll is 1 or 2"),
        ("moles", {"field": "abc"}, "field: Expected a value like"),
        ("moles", {"field": [[object()]]}, "is not JSON data"),
        ("moles", {"field": [[0]]}, r"Moles.score\(\) raised ValueError in line \d+"),
        ("moles", {"field": [[0] * 3] * 2, "roll": 1}, "leaves seat 0 no legal move"),
    ],
)
def test_an_impossible_position_is_refused(low_tide, moles, game, position, fault):
    with pytest.raises(tw.TableError, match=fault):
        tw.position(game, position)


def test_a_game_that_would_never_end_is_stopped(moles):
    tw.register(type("Rolling", (moles,), {"chance": lambda self, state: "die"}))
    with pytest.raises(tw.TableError, match=r"chance\(\) never stops"):
        tw.new("moles")

    tw.register(type("Stuck", (moles,), {"apply": lambda self, state, move, tell: None}))
    with pytest.raises(tw.TableError, match="within most_plies, 1,000 moves"):
        tw.simulate("moles", games=1, progress=False)


def test_an_option_can_be_a_switch(moles):
    tw.register(type("Switched", (moles,), {"offered_options": {"luck": [2], "wild": [False, True]}}))

    assert tw.loads(tw.new("moles", wild=True).record()).position()["options"] == {"luck": 2, "wild": True}


def test_a_crash_in_the_rules_leaves_the_game_and_tells_the_page_no_secret(low_tide):
    class Crashing(low_tide):
        def apply(self, state, move, tell):
            super().apply(state, move, tell)
            raise KeyError(state["players"][1]["hand"])

    tw.register(Crashing)
    game = tw.position("low-tide", STAGED)
    before = game.record()

    with pytest.raises(tw.TableError, match=r"Crashing.apply\(\) raised KeyError in line") as caught:
        game.play("drop crab-2")

    assert "clam-4" in str(caught.value.__cause__)
    assert "clam-4" not in json.dumps(send(Presenter(cursor_of(game), 0), "play", move="drop crab-2")["refusal"])
    assert game.record() == before


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["a", "?", "crab-1", "\ud800", "{0}"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["lucky", "hand", "den"]), inner),
    max_leaves=8,
)


@pytest.mark.parametrize(("game", "keys"), [("moles", "roll dug field"), ("low-tide", "pool sea")])
def test_any_position_is_taken_or_refused(low_tide, moles, game, keys):
    taken = []

    @quick(100)
    @given(
        st.dictionaries(st.sampled_from([*keys.split(), "to_move", "players"]), st.integers(0, 2) | VALUES, max_size=2)
    )
    def holds(position):
        try:
            started = tw.position(game, position)
        except tw.TableError:
            return
        taken.append(position)
        assert tw.loads(started.record()).position() == started.position()
        json.dumps(Presenter(cursor_of(started)).view(), ensure_ascii=False, allow_nan=False).encode()
        with suppress(tw.TableError):
            started.step(tw.bot("easy"))

    holds()

    assert 1 < len(taken) < 100
