"""What holds for unknown cards in every game, on seeded games."""

import pickle
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.core.following import possible_moves
from tests.presenter.page import Page
from tests.unknown.seeing import (
    blanked,
    check_moment,
    face_down,
    moments,
    play_maybe_unseen,
    shown,
    viewpoints,
    whole_game,
)

pytestmark = [
    pytest.mark.parametrize("game_id", tw.game_ids()),
    pytest.mark.filterwarnings("ignore:Play cannot go on without"),
]


def totals(game):
    return [score["total"] for score in game.scores()]


def test_any_view_is_a_position_with_that_view(game_id):
    for game in moments(whole_game(game_id, 3, 1), every=2):
        eyes = viewpoints(game)[game.ply // 2 % 5]
        twin = tw.position(game_id, game.view(eyes))

        assert twin.view(eyes) == game.view(eyes)
        assert twin.odds(eyes) == game.odds(eyes)
        assert twin.scores(eyes) == game.scores(eyes)
        assert set(game.moves()) <= set(twin.moves())


def test_a_seats_own_log_gives_it_the_same_game_under_any_seed(game_id):
    game, me = whole_game(game_id, 3, 1), 1
    records = [blanked(game, lambda draw: me not in draw.seen_by, seed) for seed in (1, 2)]
    own, other = map(tw.loads, records)

    assert "?" in records[0] and own.is_over
    for real, seen, reseeded in zip(moments(game, 9), moments(own, 9), moments(other, 9), strict=True):
        assert real.is_over or (seen.view(me), seen.odds(me)) == (real.view(me), real.odds(me))
        assert real.to_move != me or seen.moves() == real.moves()
        assert all(least <= total for least, total in zip(totals(seen), totals(real), strict=True))
        assert seen.winners() in ([], real.winners())
        assert real.ply % 45 or shown(seen) == shown(reseeded)
    assert own.log(me)[:-1] == game.log(me)[:-1]


def test_a_log_with_missed_draws_opens_and_is_kept_whole(game_id):
    rng = Random(3)
    game = tw.loads(blanked(whole_game(game_id, 2, 0), lambda _: rng.random() < 0.06))

    assert game.is_over and game.record().startswith("tablewidgets record 3\n")
    for twin in (tw.loads(game.record()), pickle.loads(pickle.dumps(game)), game.copy()):
        assert shown(twin) == shown(game)
    for moment in moments(game, 60):
        check_moment(moment, rng, pictures=True)


def test_a_game_goes_on_from_unknown_cards_until_all_are_named(game_id):
    rng = Random(5)
    game = tw.position(game_id, face_down(whole_game(game_id, 3, 1), share=0.6))
    cursor, page = cursor_of(game), Page(game, "all")
    while not game.is_over and game.ply < 90:
        _, move = rng.choice([each for each in possible_moves(cursor) if each[1].verb != "play"])  # keep some to name
        play_maybe_unseen(game, move, rng)
        if game.ply % 15 == 0:
            check_moment(game, rng)
            assert all(page.fetch("inspect", part=part) is not None for part in ("legal", "odds", "draws", "memory"))
    assert cursor.rules.has_unknown(cursor.now.state)

    while places := cursor.rules.face_down(cursor.now.state):
        place = rng.choice(places)
        game.play(f"= {place.place}: {rng.choice(place.could_be)}")

    assert not cursor.rules.has_unknown(cursor.now.state) and game.winners()
    assert game.position()["format"] == 2
    assert shown(tw.loads(game.record())) == shown(game)


def test_a_redeal_deals_the_unknown_cards_and_keeps_the_view(game_id):
    game = tw.position(game_id, face_down(whole_game(game_id, 3, 1), share=0.6, eyes=0))
    rules, state = cursor_of(game).rules, cursor_of(game).now.state
    worlds = [rules.resample(state, "all", Random(n)) for n in range(6)]
    assert any(world != worlds[0] for world in worlds)
    for world in worlds:
        assert rules.view(world, 0) == rules.view(state, 0)
    assert not rules.has_unknown(rules.resample(state, 0, Random(0)))
