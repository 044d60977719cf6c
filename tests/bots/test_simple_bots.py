from itertools import cycle, product
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.core.options import Choice
from tablewidgets.plugins.registry import find_game_type

LEVELS = ("random", "easy")


def every_setup():
    """The easy bot is slower, so it takes the seat counts in turn."""
    for game_id in tw.game_ids():
        rules = find_game_type(game_id)
        offered = {name: option for name, option in rules.offered_options.items() if isinstance(option, Choice)}
        for choices, in_turn in zip(
            product(*(option.choices for option in offered.values())), cycle(rules.seat_counts)
        ):
            options = dict(zip(offered, choices, strict=True))
            for level, seats in [("easy", in_turn), *product(["random"], rules.seat_counts)]:
                name = "-".join([game_id, str(seats), *map(str, choices), level])
                yield pytest.param(game_id, seats, options, level, id=name)


def bot_game(game_id, level, seed, bot_seed=None):
    seats = find_game_type(game_id).seat_counts[0]
    return tw.new(game_id, players=[tw.bot(level, seed=bot_seed)] * seats, seed=seed)


def finish(game):
    while not game.is_over:
        game.step()
    return [row["move"] for row in game.history()]


@pytest.mark.parametrize(("game_id", "seats", "options", "level"), list(every_setup()))
def test_a_bot_plays_legal_moves_to_the_end(game_id, seats, options, level):
    game, bot = tw.new(game_id, players=seats, seed=seats, options=options), tw.bot(level)
    while not game.is_over:
        move = bot.choose(game)
        assert isinstance(move, tw.Move)
        assert move in game.moves()
        game.play(move)
    assert game.winners()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game_id", tw.game_ids())
class TestEveryBot:
    def test_the_games_seed_decides_the_whole_game(self, game_id, level):
        first, again, other = (finish(bot_game(game_id, level, seed)) for seed in (1, 1, 2))
        assert first == again != other

    def test_choosing_changes_nothing_and_gives_the_same_answer_twice(self, game_id, level):
        game, bot = bot_game(game_id, "random", 3), tw.bot(level)
        while not game.is_over and game.ply < 80:
            before = game.position(), game.record()
            assert bot.choose(game) == bot.choose(game)
            assert (game.position(), game.record()) == before
            game.step()

    def test_asking_for_advice_leaves_the_coming_draws_alone(self, game_id, level):
        asked, left_alone = bot_game(game_id, "random", 4), bot_game(game_id, "random", 4)
        while not asked.is_over:
            tw.bot(level).choose(asked)
            asked.step()
        finish(left_alone)
        assert asked.record() == left_alone.record()

    def test_what_the_seat_cannot_know_makes_no_difference(self, game_id, level):
        game, bot = bot_game(game_id, "random", 5), tw.bot(level)
        rules = game._cursor.rules
        while not game.is_over:
            state = game._cursor.now.state
            twin = rules.resample(state, state.actor, Random(game.ply))
            assert bot._decide(rules, twin, Random(0), []) == bot._decide(rules, state, Random(0), [])
            game.step()

    def test_a_finished_game_has_no_move_to_choose(self, game_id, level):
        game = bot_game(game_id, level, 6)
        finish(game)
        with pytest.raises(tw.TableError, match="game is over"):
            tw.bot(level).choose(game)


def test_a_bots_own_seed_outranks_the_games():
    first, again, other = (finish(bot_game("abyss", "random", 1, bot_seed)) for bot_seed in (7, 7, 8))
    assert first == again != other


def test_easy_needs_no_seed():
    assert finish(bot_game("abyss", "easy", 1, bot_seed=7)) == finish(bot_game("abyss", "easy", 1, bot_seed=8))


def test_random_reaches_every_legal_move():
    game = tw.position("abyss", {"council": {"crab": ["crab-1"], "squid": ["squid-1"]}, "court": ["Keeper"]})
    assert len(game.moves()) == 4
    assert {tw.bot("random", seed=seed).choose(game) for seed in range(40)} == set(game.moves())


@pytest.mark.parametrize(("typed", "nearest"), [("eazy", "easy"), ("randm", "random"), ("RANDOMM", "random")])
def test_a_misspelt_level_gets_the_nearest_name(typed, nearest):
    with pytest.raises(tw.TableError, match=f"'{typed}'. Did you mean '{nearest}'"):
        tw.bot(typed)


@pytest.mark.parametrize("level", ["grandmaster", "", None, 3, []])
def test_a_level_like_no_other_gets_the_list(level):
    with pytest.raises(tw.TableError, match=r"Unknown bot level.*'easy'.*'random'"):
        tw.bot(level)


@pytest.mark.parametrize("seed", ["7", 1.5, True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(tw.TableError, match="seed is a whole number"):
        tw.bot("random", seed=seed)


def test_a_bot_shows_how_to_make_it_however_its_level_was_typed():
    assert repr(tw.bot(" Easy ")) == "tw.bot('easy')"
    assert repr(tw.bot("random", seed=0)) == "tw.bot('random', seed=0)"
