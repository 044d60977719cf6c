"""Format 1 had links of at most 4. Whatever is stored keeps its result. Never write the samples again."""

import json
import tomllib

import pytest

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tests.formats.records.test_samples import SAMPLES, totals
from tests.presenter.page import Page

PLAYERS = [
    {"name": "Ann", "vp": 10, "menhirs": ["d2", "h2", "h8", "d8"]},
    {"name": "Bo", "vp": 10, "captured": ["ghoul"]},
]
WIDE_LOOP = {"round": 6, "phase": "council", "players": PLAYERS}
OPEN, ENCIRCLED = [10, 13], [26, 10]


def longest(game):
    return game.view()["options"]["max_link"]


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        ({}, ENCIRCLED),
        ({"format": 2}, ENCIRCLED),
        ({"format": 2, "options": {"max_link": 4}}, OPEN),
        ({"format": 1}, OPEN),
        ({"Format": 1, "options": {"start_energy": 3}}, OPEN),
        ({"format": 1, "options": {"Max_Link": 8}}, ENCIRCLED),
    ],
    ids=str,
)
def test_a_position_scores_by_its_format_wherever_it_goes(keys, scores):
    game = tw.position("karnag", WIDE_LOOP | keys)
    page = Page(tw.new("karnag"))
    page.do("open", text=json.dumps(WIDE_LOOP | keys))

    assert totals(game) == totals(game_of(page.presenter.cursor)) == scores
    assert totals(tw.position("karnag", json.dumps(game.position()))) == scores
    assert totals(tw.loads(game.record())) == scores
    assert totals(eval(tw.edit(game).position_call)) == scores


def test_a_keyword_outranks_the_default_of_format_1():
    assert totals(tw.position("karnag", WIDE_LOOP | {"format": 1}, max_link=8)) == ENCIRCLED


def test_a_position_and_the_editors_call_state_every_option():
    game = tw.position("karnag", WIDE_LOOP)
    options, call = game.view()["options"], tw.edit(game).position_call

    assert (game.position()["format"], game.position()["options"]) == (2, options)
    assert [name for name, value in options.items() if f'"{name}": {json.dumps(value)}' not in call] == []
    assert max(map(len, call.split("\n"))) <= 105


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "scores"), [("autosave", OPEN), ("long-links", ENCIRCLED)])
def test_a_version_1_record_keeps_its_text_and_its_result_with_no_warning(name, scores):
    record = (SAMPLES / f"karnag-v1-{name}.tw").read_text("utf-8")

    game = tw.loads(record)

    assert (game.record(), game.is_over, totals(game)) == (record, True, scores)


def test_a_cell_with_the_usual_options_goes_on_with_its_version_1_autosave(tmp_path):
    (path := tmp_path / "ours.tw").write_bytes(stored := (SAMPLES / "karnag-v1-autosave.tw").read_bytes())

    for _ in range(2):
        game = tw.position("karnag", WIDE_LOOP, seed=1)
        assert tw.play(game, autosave=path).game is game
        assert (game.ply, totals(game), path.read_bytes()) == (1, OPEN, stored)
    with pytest.raises(tw.TableError, match="is max_link = 4, not max_link = 5"):
        tw.play(tw.position("karnag", WIDE_LOOP, seed=1, max_link=5), autosave=path)


def test_so_does_one_whose_table_had_gone_on_to_another_game(tmp_path):
    (path := tmp_path / "ours.tw").write_bytes((SAMPLES / "karnag-v1-autosave-moved-on.tw").read_bytes())

    game = tw.play(tw.position("karnag", WIDE_LOOP, seed=1), autosave=path).game

    assert (game.ply, len(game.scores()), longest(game)) == (1, 3, 4)


def test_and_one_whose_cell_named_the_old_default(tmp_path):
    (path := tmp_path / "ours.tw").write_bytes((SAMPLES / "karnag-v1-autosave-named-option.tw").read_bytes())

    game = tw.play("karnag", ["Ann", "Bo"], seed=1, max_link=4, autosave=path).game

    assert game.position() == tw.new("abyss", 3, seed=9).position()


def links_of_each_step(lesson):
    found = [longest(lesson.game)]
    for _ in range(lesson.progress["steps"] - 1):
        lesson.next()
        found.append(longest(lesson.game))
    return found


@pytest.mark.parametrize(
    ("keys", "links"),
    [
        ({}, [8, 8, 4, 8, 6]),
        ({"format": 2}, [8, 8, 4, 8, 6]),
        ({"format": 1}, [4, 4, 4, 8, 6]),
        ({"format": 1, "options": {"max_link": 7}}, [7, 7, 7, 7, 7]),
    ],
    ids=str,
)
def test_a_lessons_steps_link_by_its_format_and_are_saved_with_every_option(keys, links, tmp_path):
    positions = [{}, {"format": 1}, {"format": 2}, {"options": {"max_link": 6}}]
    steps = [{"say": "The set-up."}, *({"say": "Look.", "position": WIDE_LOOP | each} for each in positions)]
    lesson = tw.lesson({"game": "karnag", "step": steps} | keys)

    lesson.save(path := tmp_path / "saved.toml")

    assert links_of_each_step(lesson) == links_of_each_step(tw.lesson(path)) == links
    saved, usual = tomllib.loads(path.read_text("utf-8")), tw.new("karnag").view()["options"]
    assert saved["format"] == 2
    assert [step.get("position", step)["options"] for step in saved["step"]] == [usual | {"max_link": n} for n in links]


def test_only_a_first_step_with_no_position_takes_options():
    steps = [{"say": "One."}, {"say": "Two.", "options": {"max_link": 4}}]

    assert tw.check({"game": "karnag", "step": steps}) == [
        "Step 2, options: They are for a first step that has no position. Give them in a position instead."
    ]


def test_a_lesson_from_a_game_keeps_that_games_links(tmp_path):
    game = tw.load(SAMPLES / "karnag-v1-autosave.tw")
    game.comment("Mana pays no more.")

    tw.lesson(game).save(tmp_path / "saved.toml")

    assert totals(tw.lesson(tmp_path / "saved.toml").game) == OPEN


def test_a_version_1_puzzle_that_rests_on_short_links_is_still_sound():
    puzzle = tw.puzzle(SAMPLES / "karnag-puzzle-v1.toml")
    assert [score["menhirs"] for score in puzzle.game.scores()] == [0, 0]

    puzzle.play("play pierce", "gem f11 a8", "shift d2", "to f4")

    assert (puzzle.progress["finished"], totals(puzzle.game)) == (True, [61, 57])


def test_the_version_2_lesson_opens_whole():
    lesson = tw.lesson(SAMPLES / "lesson-v2.toml")

    lesson.play("post d1")
    lesson.next()
    lesson.play("shift g2", "to h2")

    assert lesson.progress["finished"]
