"""Bots and advice where some cards are face down."""

import pytest

import tablewidgets as tw
from tablewidgets.bots.search import RestsOnUnknown
from tests.bots.advising import advised


def place(game):
    return game._cursor.rules, game._cursor.now.state


def as_a_spectator_saw_it(game_id, seats, share):
    game = tw.simulate(game_id, ["easy"] * seats, games=1, seed=2, progress=False).game(0)
    game.goto(int(game.ply * share))
    return tw.position(game_id, game.view("spectator"))


@pytest.mark.parametrize("game_id", tw.game_ids())
@pytest.mark.parametrize("bot", [tw.bot("easy"), tw.bot("medium"), tw.bot("strong", iterations=1)], ids=repr)
def test_a_bot_plays_on_to_the_end(game_id, bot):
    game = as_a_spectator_saw_it(game_id, 2, 0.85)
    while not game.is_over:
        game.step(bot)  # a Game refuses an illegal step

    assert tw.loads(game.record()).position() == game.position()


@pytest.mark.parametrize("game_id", tw.game_ids())
@pytest.mark.parametrize("share", [0.6, 0.9, 0.97])
def test_advice_lists_legal_runs(game_id, share):
    game = as_a_spectator_saw_it(game_id, 3, share)

    rows = advised(*place(game), 9)

    assert rows
    for row in rows:
        game.copy().play(*row.steps)


def test_advice_rests_on_no_guess_unless_asked():
    hand = ["seahorse-5", "seahorse-3", "seahorse-2"]
    game = tw.position("abyss", {"players": [{"hand": hand, "pearls": 2}, {}], "court": ["?", "?", "?", "Shepherd"]})
    rules, state = place(game)

    for seed in range(4):
        firsts = {row.steps[0] for row in advised(rules, state, 12, seed=seed)}
        assert {move for move in firsts if move.startswith("recruit")} == {"recruit Shepherd"}
    asked = advised(rules, state, 12, include=[[rules.moves.read("recruit Landowner")]])
    assert any(row.steps[0] == "recruit Landowner" and row.steps[-1] == "confirm" for row in asked)


def test_a_move_that_names_many_face_down_cards_cannot_be_weighed():
    game = tw.position("abyss", {"players": [{"hand": 3, "pearls": 0}, {}], "court": ["Shopkeeper"]})
    rules, state = place(game)
    run = ["recruit Shopkeeper", "pay shellfish-5", "pay crab-5", "pay squid-5", "confirm"]

    with pytest.raises(RestsOnUnknown, match="face-down"):
        advised(rules, state, 1, include=[[rules.moves.read(step) for step in run]])


def test_a_rivals_unknown_token_does_not_stand_in_the_way_of_an_exact_answer():
    me = {"hand": ["seahorse-5", "seahorse-3", "seahorse-2"], "pearls": 0}
    court = ["Shepherd", "Landowner", "Jailer", "Miller", "Keeper", "Reaper"]
    rival = {"hand": [], "lords": ["Aquaculturalist"], "pearls": 1}
    named, unknown = (
        tw.position("abyss", {"players": [me, rival | {"monster_tokens": held}], "court": court, "closer": 1})
        for held in ([4], 1)
    )

    one, other = ({row.steps: row.win for row in advised(*place(game), 12) if row.exact} for game in (named, unknown))

    assert one == pytest.approx(other)
    assert any(0 < win < 1 for win in one.values())
