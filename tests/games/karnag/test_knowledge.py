"""Potion and Study (K20, K21). Each track's effect is tested with the rule that it changes."""

import pytest

from tests.games.karnag.helpers import TRACKS, moves, player, resolving, spent, stage

FULL = dict.fromkeys(TRACKS, 4)


@pytest.mark.parametrize(("before", "after"), [(0, 6), (9, 15), (12, 15)])
def test_a_potion_gives_6_energy_up_to_15_and_one_step_k20(before, after):
    game = resolving("potion", {"druids": ["d1", "k6"], "energy": before})
    assert moves(game) == {"potion d1", "potion k6", "pass"}

    game.play("potion k6", "learn hunting")

    ann = player(game)
    assert (ann["energy"], ann["druids"], ann["tracks"]["hunting"]) == (after, ["d1", "council", "council"], 1)
    assert f"Ann brews a potion and gains {after - before} energy." in game.log()
    assert spent(game)


def test_a_potion_still_gives_energy_when_the_tracks_are_full_k20():
    game = resolving("potion", {"druids": ["d1"], "energy": 1, "tracks": FULL})

    game.play("potion d1")

    assert (player(game)["energy"], spent(game)) == (7, True)


@pytest.mark.parametrize("track", TRACKS)
def test_study_takes_two_compulsory_steps_on_one_track_or_two_k21(track):
    game = resolving("study")

    for chosen in (track, "mana"):
        assert moves(game) == {f"learn {name}" for name in TRACKS}
        game.play(f"learn {chosen}")

    assert player(game)["tracks"] == {name: (name == track) + (name == "mana") for name in TRACKS}
    assert (player(game)["vp"], spent(game)) == (0, True)


@pytest.mark.parametrize("track", TRACKS)
def test_level_4_scores_3_at_once_and_closes_the_track_k21(track):
    game = resolving("study", {"tracks": {track: 3}})

    game.play(f"learn {track}")

    assert player(game)["vp"] == 3
    assert moves(game) == {f"learn {name}" for name in TRACKS if name != track}
    assert game.log()[-1] == f"Ann raises {track.title()} to 4 and scores 3 points."


def test_no_lower_level_scores_k21():
    game = resolving("study", {"tracks": {"mana": 1}})

    game.play("learn mana", "learn mana")

    assert (player(game)["tracks"]["mana"], player(game)["vp"]) == (3, 0)


def test_a_step_is_lost_only_when_all_five_tracks_are_full_k21():
    game = resolving("study", {"tracks": {**FULL, "hunting": 3}})

    game.play("learn hunting")

    assert (player(game)["tracks"], player(game)["vp"], spent(game)) == (FULL, 3, True)


def test_a_level_counts_from_the_very_next_cube_k21():
    game = stage(phase="resolution", cubes={"T6": {"major": [0]}, "T3": {"minor": [0]}})

    game.play("learn movement", "learn movement")

    assert game.view()["turn"]["left"] == 8
