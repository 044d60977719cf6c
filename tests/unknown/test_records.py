"""Records with "?" and with gaps, lines given to `play`, and the game that a failed record leaves."""

import pickle
import warnings
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.core import fitting
from tablewidgets.core.following import due_draw, possible_moves
from tests.core.helpers import refused
from tests.unknown.seeing import blanked, face_down, shown, whole_game

SAMPLES = Path(__file__).parents[1] / "samples"
DEAL = "-> Miller, Shepherd, Sage, Hunter, Jailer, Slaver, Jail"
HEAD = f"tablewidgets record 2\ngame: abyss\n{DEAL}\n"


def failure(text):
    with pytest.raises(tw.TableError) as caught:
        tw.loads(text)
    return caught.value


def lines(game):
    return [(row["move"], *row["outcomes"]) for row in game.history()]


@pytest.mark.parametrize(
    "given",
    [
        ["explore -> crab-3", "pass", "continue -> monster", "fight token -> ?"],
        ["1. explore -> crab-3", " 2. PASS", "3.continue→Monster ^1 *", "4. fight token -> \N{ARABIC QUESTION MARK}"],
        ["explore -> crab-3, pass, continue -> monster, fight token -> ?"],
    ],
)
def test_play_takes_a_records_lines(given):
    game = tw.new("abyss", seed=1)

    game.play(*given)

    assert lines(game) == [("explore", "crab-3"), ("pass",), ("continue", "monster"), ("fight token", "?")]


def test_other_draws_for_a_move_open_a_variation_and_the_same_ones_do_not():
    game = tw.new("abyss", seed=1)
    for line in ("explore -> crab-3", "explore -> ?", "explore -> crab-3", "explore -> ?", "explore"):
        game.play(line)
        game.back()

    assert [row["outcomes"] for row in game.variations()] == [["crab-3"], ["?"]]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("explore -> crab-9", "Did you mean 'crab-5'?"),
        ("explore -> Miller", "'Miller' cannot come from the exploration deck"),
        ("explore -> crab-3, crab-4", "Nothing is drawn here that could be 'crab-4'"),
        ("explore -> ?, ?", "Nothing is drawn here that could be '?'"),
        ("explore, pas", "Did you mean 'pass'?"),
        ("-> crab-3", "Draws come after the move"),
        ("= seat 0 hand: crab-3", "Nothing that is unknown in 'seat 0 hand'"),
        ("explore -> ?, pass, take, = seat 0 hand", "Unknown move"),
        ("= crab-3", "Unknown cards are named like"),
    ],
)
def test_a_bad_line_is_refused_whole(line, fault):
    game = tw.new("abyss", seed=1)
    record = game.record()

    with refused(fault):
        game.play(line)

    assert game.record() == record


def test_a_naming_must_leave_the_later_moves_possible():
    game = tw.position("abyss", {"players": [{"hand": 1, "lords": ["Slaver"]}, {}]})
    game.play("sell crab-5")
    game.back()

    with refused("Nothing is unknown in 'seat 1 hand', only in 'seat 0 hand'"):
        game.play("= seat 1 hand: crab-1")
    with refused("A later move would no longer fit", "sell crab-5"):
        game.play("= seat 0 hand: crab-1")
    game.play("= seat 0 hand: crab-5")

    assert tw.loads(game.record()).view(0)["players"][0]["hand"] == ["crab-5"]


def test_when_nothing_could_be_the_error_names_both_lines():
    moves = ["explore -> ?", "pass", "take", "explore -> seahorse-5", "pass", "take", "explore -> ?", "pass", "take"]
    moves += ["explore -> monster", "fight token -> ?", "recruit Shepherd", "pay seahorse-5"]

    error = failure(HEAD + "\n".join(moves))

    assert str(error).startswith("Line 16 of the record: Cannot play 'pay seahorse-5'.")
    assert str(error).endswith("not seen on line 4 could make it fit. 'seahorse-5' is on line 7 too.")
    assert error.game.ply == 12 and error.game.moves() == ["pay seahorse-3", "pay seahorse-4"]


def test_a_card_that_a_move_has_shown_cannot_be_shown_again():
    text = "tablewidgets record 2\ngame: abyss-phases\nseed: 1\n-> ?, ?, ?, ?, ?, ?\n"
    text += "pass\npass\nrecruit A108\npass\nrecruit A108"

    assert "not seen on line 4 could make it fit. 'A108' is on line 7 too." in str(failure(text))


def test_a_new_reading_must_fit_the_variations_too():
    moves = "explore -> ?\ncontinue -> crab-1\n(\nfight pearl\n)\ntake"
    game = tw.loads(HEAD.replace(DEAL, 'seed: 0\nposition: {"players": [{}, {"pearls": 0}]}') + moves)
    assert game.view()["strays"] == 1

    monster = game.record() + "explore -> monster\nfight pearl pearl"
    assert "Nothing that is not seen" in str(failure(monster.replace("2. fight pearl", "2. take")))
    game = tw.loads(monster)

    assert "strays" not in game.view() and game.view()["discard"] == ["monster", "monster"]


def test_endless_namings_are_refused():
    position = 'position: {"players": [{"lords": ["Miller", "?"]}, {}]}'

    assert "too many lines" in str(failure(HEAD.replace(DEAL, position) + "= seat 0 lords: Miller\n" * 100_000))


def test_a_search_for_readings_ends_at_its_limit(monkeypatch):
    monkeypatch.setattr(fitting, "MOST_TRIED", 300)

    error = failure(HEAD + "explore -> ?\npass\ncontinue -> ?\npass\ntake\n" * 4 + "swap Jail")

    assert "Nothing was found for what is not seen on lines 4, 6, 9" in str(error)


def test_a_die_that_was_not_seen_is_assumed_and_said_to_be():
    game = whole_game("karnag", 2, 0)
    with pytest.warns(UserWarning, match=r"Play cannot go on without .* made up: line \d+ \(new-\d\)"):
        opened = tw.loads(blanked(game, lambda draw: draw.pile == "die"))

    assert opened.view("all") == game.view("all") | {"made_up": ["die"]}
    assert opened.scores() == game.scores()  # the draws that follow leave only one face for each roll
    assert any("To go on, it is taken to be" in line for line in opened.log())
    assert "new-" not in opened.record()


def test_a_game_that_rests_on_a_made_up_creature_has_no_winner_and_no_odds_for_the_bag():
    game = whole_game("karnag", 2, 0)
    missed = iter([True])
    with pytest.warns(UserWarning, match="made up"):
        opened = tw.loads(blanked(game, lambda draw: draw.pile == "bag" and next(missed, False)))

    assert game.winners()
    assert opened.winners() == []
    assert "the result may depend on draws that were not seen" in repr(opened)
    assert "wins" in game.log()[-1] and "wins" not in opened.log()[-1]
    assert "are made up" in repr(opened)
    assert "are made up" in opened.to_svg(only="map")
    opened.goto(10)
    game.goto(10)
    assert set(game.odds()) - set(opened.odds()) == {"bag"}


def test_a_record_with_no_seed_says_which_draws_were_made_up():
    text = HEAD + "explore\n# Then:\n(\nexplore -> monster\nfight token\n)"
    with pytest.warns(UserWarning) as caught:
        game = tw.loads(text)

    (warning,) = caught
    assert f"made up: line 4 ({lines(game)[0][1]}) and line 8 (1 draw). Write ?" in str(warning.message)
    with warnings.catch_warnings(action="error"):
        assert tw.loads(text.replace("abyss\n", "abyss\nseed: 0\n")).record() == game.record()
        tw.loads(HEAD + "explore -> ?")
    assert "were made up: line 4" in str(failure(HEAD + "explore\nswap Jail"))


@pytest.mark.parametrize(
    ("rest", "played"),
    [
        ("explore -> crab-1\npass\nbuy\ntake", ["explore", "pass"]),
        ("explore -> crab-1\npass\ntake # mine", ["explore", "pass"]),
        ("explore -> crab-1\ntake\ntake # mine", ["explore"]),
        ("explore -> crab-1\npass\n(\nbuy -> crab-2\nbuy\n)", ["explore", "buy"]),
        ("explore -> crab-1\npass\n(\nbuy", ["explore", "pass"]),
        ("explore -> crab-1\npass\ntake -> crab-1", ["explore", "pass"]),
        ("explore -> crab-1\n\0", ["explore"]),
        ("take", []),
    ],
)
def test_a_record_that_fails_gives_the_game_up_to_that_line(rest, played, tmp_path):
    error = failure(HEAD + rest)

    assert [line[0] for line in lines(error.game)] == played and error.game is error.game
    assert error.game.view()["court"][0] == "Miller"
    assert pickle.loads(pickle.dumps(failure(HEAD + rest))).game.record() == error.game.record()
    if "\0" not in rest:
        (path := tmp_path / "bad.tw").write_text(HEAD + rest, "utf-8")
        with pytest.raises(tw.TableError) as caught:
            tw.load(path)
        assert caught.value.game.record() == error.game.record()


def test_only_a_sound_header_and_deal_give_a_game():
    assert failure(HEAD.replace("abyss\n", "abyss\ncursor: 9\n") + "explore -> crab-1").game.ply == 1
    assert failure(HEAD.replace("abyss\n", "abyss\nrevision: 0\n") + "explore -> crab-1\ntake").game.ply == 1
    for text in ("", "game: abyss", HEAD.replace("abyss\n", "abyss\nseed: x\n"), HEAD.replace("Sage", "Miller")):
        assert failure(text).game is None
    with pytest.raises(tw.TableError) as caught:
        tw.new("abyss").play("take")
    assert caught.value.game is None


def test_autosave_keeps_unknown_cards_and_their_names(tmp_path):
    def cell():
        return tw.play(tw.position("abyss", {"players": [{}, {"hand": 2}]}), autosave=tmp_path / "ours.tw")

    table = cell()
    table.game.play("explore -> ?", "= seat 1 hand: crab-5")
    expected = shown(table.game)
    table.close()

    assert shown(cell().game)["views"] == expected["views"]


def test_the_version_3_samples_open_whole():
    text = (SAMPLES / "abyss-v3.tw").read_text("utf-8")
    game = tw.loads(text)

    assert game.record() == text
    assert game.view("all")["players"][1]["hand"] == ["squid-2", "?"]
    assert tw.position("abyss", SAMPLES / "abyss-position-v3.json").view("all") == game.view("all")


def test_the_version_goes_back_with_the_last_unknown_draw():
    game = tw.new("abyss", seed=1)
    game.play("explore -> ?")
    game.delete()

    assert game.record().startswith("tablewidgets record 1\n")


def test_following_tells_what_may_come_next_and_who_sees_it():
    game = tw.loads(HEAD + "explore -> ?")
    cursor = cursor_of(game)
    assert {(1, "pass"), (0, "fight token"), (0, "continue")} <= set(possible_moves(cursor))

    game.play("pass", "continue -> monster")

    fight = cursor.rules.moves.read("fight token")
    assert due_draw(cursor.now, fight, [])[:3] == ("monster tokens", ("token-2", "token-3", "token-4"), (0,))
    assert due_draw(cursor.now, fight, ["?"]) is None


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_bots_and_simulations_play_on_from_unknown_cards(game_id):
    game = tw.position(game_id, face_down(whole_game(game_id, 3, 1), share=0.85))

    results = tw.simulate(game, [tw.bot("random")] * 3, games=1, progress=False)
    while not game.is_over:
        game.step(tw.bot("easy"))

    assert results.game(0).winners() and "?" not in results.game(0).record()
    assert shown(tw.loads(game.record())) == shown(game)
