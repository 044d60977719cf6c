import gc
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.core import match
from tests.core.helpers import endless, play_randomly, played, refused


@pytest.fixture
def game():
    return tw.position("toy", {"players": [{"name": "Ann", "hand": ["sun-1", "moon-3"]}, {"name": "Bo"}]})


def test_a_new_game_is_dealt_and_waits_for_seat_0():
    game = tw.new("toy", seed=1)

    assert (game.ply, game.to_move, game.is_over) == (0, 0, False)
    assert [player["hand"] for player in game.view()["players"]] == [2, 2]


def test_a_move_is_its_own_notation(game):
    game.play("sell")

    move = game.moves()[0]

    assert (str(move), move.verb, move.args) == ("pick moon-3", "pick", ("moon-3",))


def test_notation_ignores_case_and_spaces(game):
    game.play(" SELL", "Pick \t SUN-1\n")

    assert played(game) == ["sell", "pick sun-1"]


def test_several_moves_are_played_all_or_none(game):
    with refused("'pick sun-2'", "Ann holds no sun-2.", "T5", keeping=game) as caught:
        game.play("sell", "pick sun-1", "pick sun-2")

    assert isinstance(caught.value, tw.IllegalMove)
    assert caught.value.rule == "T5"


def test_a_refused_play_uses_up_no_draw(game):
    twin = game.copy()
    with refused(keeping=game):
        game.play("draw", "draw", "confirm")

    game.play("draw", "draw")
    twin.play("draw", "draw")

    assert game.history() == twin.history()


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("rol", "Unknown move 'rol'. Did you mean 'roll'?"),
        ("pick sun1", "Did you mean 'pick sun-1'?"),
        ("pick", "is unfinished. Did you mean 'pick moon-3' or 'pick sun-1'?"),
        ("", "Unknown move ''"),
        (3, "A move is text or one of game.moves(), not 3."),
        (None, "not None"),
        (["roll"], "not ['roll']"),
    ],
)
def test_what_is_no_move_is_refused_with_advice(game, given, words):
    game.play("sell")

    for ask in (game.play, game.why_not):
        with refused(words, keeping=game):
            ask(given)


def test_why_not_names_the_player_and_the_rule(game):
    assert game.why_not("sell") is None
    game.play("roll")

    refusal = game.why_not("sell")

    assert (refusal.rule, str(refusal), repr(refusal)) == ("T5", "Bo holds no cards.", "T5: Bo holds no cards.")


def test_a_finished_game_takes_no_more_moves(game_id):
    game = tw.new(game_id, seed=1)
    first = game.moves()[0]
    play_randomly(game, 10_000, Random(1))

    assert (game.is_over, game.to_move, game.moves()) == (True, None, [])
    for attempt in (lambda: game.play(first), game.step, lambda: tw.bot("random").choose(game)):
        with refused("over", keeping=game):
            attempt()


def test_play_never_moves_a_bot_and_step_moves_it_once():
    game = tw.new("toy", ["Ann", tw.bot("easy")], seed=1)
    game.play("roll")
    assert (game.ply, game.to_move) == (1, 1)

    move = game.step()

    assert played(game) == ["roll", move]


def test_step_needs_a_bot(game):
    with refused("Ann is not a bot", keeping=game):
        game.step()
    with refused("tw.bot('easy')", "'easy'", keeping=game):
        game.step("easy")

    assert game.step(tw.bot("easy")) == "bury"


def test_choosing_changes_nothing_and_needs_a_game(game):
    before = game.record()

    assert tw.bot("easy").choose(game) == "bury"
    assert game.record() == before
    with refused("takes a Game", "'toy'"):
        tw.bot("easy").choose("toy")


def test_the_seed_fixes_a_game_between_bots(game_id):
    def history(seed, bot_seed=None):
        game = tw.new(game_id, seed=seed)
        while not game.is_over and game.ply < 30:
            game.step(tw.bot("random", seed=bot_seed))
        return game.history()

    assert history(1) == history(1) != history(2)
    assert history(1, bot_seed=5) == history(1, bot_seed=5) != history(1, bot_seed=6)


def test_a_full_tree_takes_no_new_move_but_replays_old_ones(monkeypatch):
    monkeypatch.setattr(match, "MOST_MOVES", 3)
    game = endless()
    game.play("roll", "roll", "roll")
    game.back(2)

    with refused("at most 3 moves", keeping=game):
        game.play("draw")
    game.play("roll")

    assert game.ply == 2


class Watcher:
    def __init__(self, game, heard):
        self.game, self.heard = game, heard

    def hear(self):
        self.heard.append((self.game.ply, self.game._cursor.stepped))


def test_watchers_hear_once_of_each_change_and_never_of_a_refusal(game):
    watcher = Watcher(game, [])
    game._cursor.match.listen(watcher.hear)

    game.play("roll", "roll")
    with refused():
        game.play("confirm")
    game.play()
    game.comment("Two rolls.")
    game.back()
    game._cursor.match.stop_listening(watcher.hear)
    game.back()

    assert watcher.heard == [(2, False), (2, False), (1, True)]


def test_a_game_does_not_keep_its_watchers_alive(game):
    heard = []
    game._cursor.match.listen(Watcher(game, heard).hear)
    gc.collect()

    game.play("roll")

    assert heard == []
