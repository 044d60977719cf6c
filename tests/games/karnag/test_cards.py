"""The Card action and the five power cards (K23, R4)."""

import pytest

from tests.games.karnag.helpers import DECK, HALVES, TILES, herd, moves, phase, player, resolving, spent, stage

ABLE = {"druids": ["d1", "a4", "h1"], "gems": ["b8"]}


def test_card_draws_one_unasked_and_a_hand_has_no_limit_k23():
    hand = ["glide"] * 4 + ["lure"] * 4 + ["spring"] * 4
    game = resolving("card", {"cards": hand}, next=["wind"])

    game.play("pass")

    assert (player(game)["cards"], game.view()["deck"], spent(game)) == ([*hand, "wind"], 7, True)


def test_an_empty_deck_gives_nothing_k23():
    game = resolving("card", deck=[])

    assert (player(game)["cards"], spent(game)) == ([], True)
    assert "Ann draws nothing: the deck is empty." in game.log()


def test_the_card_just_drawn_waits_for_a_later_cube_k23():
    game = stage(phase="resolution", tiles=TILES, cubes={"T1": {"minor": [0]}, "T3": {"minor": [0]}}, next=["spring"])

    assert (game.view()["resolved"], moves(game)) == (2, {"play spring", "pass"})


@pytest.mark.parametrize("action", HALVES)
def test_any_card_may_be_played_on_any_cube_but_pierce_only_on_gem_and_capture_k23(action):
    game = resolving(action, {"cards": [*DECK, "wind"]})

    cards = [card for card in DECK if card != "pierce" or action in ("gem", "capture")]
    assert sorted(game.moves()) == sorted(["pass", *(f"play {card}" for card in cards)])


def test_one_card_is_played_on_a_cube_and_it_leaves_the_game_k23():
    game = resolving("potion", {**ABLE, "cards": ["spring", "spring", "wind"]})

    game.play("play spring")
    assert (phase(game), moves(game, "play")) == ("potion", set())
    game.play("pass")

    assert (player(game)["cards"], game.view()["played"], game.view()["deck"]) == (["spring", "wind"], ["spring"], 17)
    assert spent(game)


@pytest.mark.parametrize(("before", "after"), [(1, 6), (12, 15)])
def test_spring_gives_5_energy_in_time_for_the_action_k23(before, after):
    game = resolving("gem", {**ABLE, "energy": before, "cards": ["spring"]})

    game.play("play spring")

    assert (player(game)["energy"], "gem d1 a4" in game.moves()) == (after, True)


def test_pierce_passes_walls_and_menhirs_and_lowers_both_captures_k23():
    ann = {"druids": ["a5"], "menhirs": ["d5"], "cards": ["pierce"]}
    game = resolving("capture", ann, creatures=["ghoul e5", "golem h5"])

    game.play("play pierce", "capture a5", "capture a5")

    assert player(game)["energy"] == 10 - (1 + 4 - 3) - (1 + 7 + 2 - 3)


@pytest.mark.parametrize(
    ("action", "druids", "creature"), [("capture", ["f1"], "ghoul f8"), ("gem", ["d1", "a4"], "ghoul d2")]
)
def test_pierce_passes_neither_the_gate_nor_a_creature_k23(action, druids, creature):
    game = resolving(action, {"druids": druids, "cards": ["pierce"]}, creatures=[creature])

    game.play("play pierce")

    assert spent(game)


def test_pierce_lasts_for_one_action_k23():
    ann = {"druids": ["d1", "a4", "a5"], "cards": ["pierce"]}
    game = stage(ann, phase="resolution", cubes={"T3": {"major": [0, 0]}})

    game.play("play pierce")
    assert "gem d1 a5" in game.moves()
    game.play("pass")

    assert moves(game) == {"gem d1 a4", "gem a4 d1", "pass"}


def test_wind_is_a_whole_move_before_the_action_k23():
    game = resolving("gem", {"druids": ["d1", "a10"], "tracks": {"movement": 2}, "cards": ["wind"]})

    game.play("play wind", "move a10", "to a4", "move d1", "to b1", "gem b1 a4")

    assert (player(game)["gems"], spent(game)) == (["b4"], True)


def test_lure_is_a_control_before_the_action_k23():
    game = resolving("capture", {"druids": ["d1"], "cards": ["lure"]}, creatures=["ghoul g4"])

    game.play("play lure", "control g4", "to d4", "capture d1")

    assert (herd(game), spent(game)) == ([], True)


def test_glide_is_a_shift_before_the_action_k23():
    game = resolving("gem", {"druids": ["d1", "a4"], "gems": ["d4"], "cards": ["glide"]})

    game.play("play glide", "shift d4", "to h4", "gem d1 a4")

    assert (player(game)["gems"], spent(game)) == (["h4", "d4"], True)


@pytest.mark.parametrize("card", ["wind", "lure", "glide"])
def test_declining_the_extra_action_leaves_the_cubes_own_k23(card):
    game = resolving("study", {**ABLE, "cards": [card]}, creatures=["ghoul h8"])

    game.play(f"play {card}", "pass", "learn mana", "learn mana")

    assert spent(game)


@pytest.mark.parametrize("card", ["lure", "glide"])
def test_a_card_whose_extra_action_is_impossible_may_still_be_played_r4(card):
    game = resolving("study", {"cards": [card]})

    game.play(f"play {card}")

    assert (phase(game), player(game)["cards"]) == ("learn", [])
    assert "is skipped" in game.log()[-1]


def test_wind_on_a_move_has_its_own_steps_and_a_druid_moves_in_both_r4():
    game = resolving("move", {"druids": ["b1"], "cards": ["wind"]})

    game.play("play wind", "move b1", "to h1", "move h1", "to k4")

    assert (player(game)["druids"][0], spent(game)) == ("k4", True)
