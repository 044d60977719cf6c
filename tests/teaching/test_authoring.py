"""Teachers' own lessons: the formats, and the checker."""

import codecs
import copy
import tomllib
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.teaching.reading import read_script
from tablewidgets.teaching.script import LessonError
from tests.games.corrupting import places
from tests.teaching.faults import find_faults

SAMPLE = Path(__file__).parents[1] / "samples" / "lesson-v1.toml"
TEXT = SAMPLE.read_text("utf-8")
RECRUIT = ("recruit Assassin", "pay crab-5", "pay crab-1", "pay crab-4", "confirm")


def finish(lesson):
    lesson.play("council crab")
    lesson.next()
    lesson.play(*RECRUIT)
    return lesson.progress["finished"]


@pytest.mark.parametrize("source", [SAMPLE, str(SAMPLE), TEXT, tomllib.loads(TEXT)], ids=type)
def test_version_1_opens_as_a_path_as_text_and_as_a_dict(source):
    assert tw.check(source) == []
    assert finish(tw.lesson(source))


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + TEXT.replace("\n", "\r\n\r\n").encode(),
        TEXT.replace("\n", "\r").encode("utf-16"),
        TEXT.replace("goal =", "Goal =")
        .replace('"abyss"', '"Abyss"')
        .replace("council crab", "Council  CRAB")
        .encode(),
        TEXT.replace('["council crab"]', '"council crab"')
        .replace("[[step", "[[steps")
        .replace("[step.", "[steps.")
        .encode(),
    ],
    ids=["BOM and CRLF", "UTF-16", "letter case", "looser spelling"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data, tmp_path):
    (tmp_path / "mine.toml").write_bytes(data)

    assert finish(tw.lesson(tmp_path / "mine.toml"))


def test_a_saved_lesson_opens_as_it_was(tmp_path):
    data = tomllib.loads(TEXT) | {"title": 'A "title" \\ با\x7f </script>'}
    first = tw.lesson(data)
    data["step"].clear()

    first.save(tmp_path / "saved.toml")

    assert tomllib.loads((tmp_path / "saved.toml").read_text("utf-8"))["title"] == data["title"]
    assert repr(tw.lesson(tmp_path / "saved.toml")) == repr(first)
    assert finish(tw.lesson(tmp_path / "saved.toml"))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("format = 1", "format = 5", "Its format is version 5, and this release reads 4. Upgrade"),
        ('"abyss"', '"abys"', "game (line 2): Unknown game 'abys'. Did you mean 'abyss'?"),
        ('"Your first lord"', "“Your first lord", "line 4, column 9). Use straight quotes"),
        ("hint =", "hnit =", "Step 1, hnit (line 13): Unknown key 'hnit'. Did you mean 'hint'?"),
        ('"Jailer"', '"Jailor"', "Step 1, position (line 17): court: Unknown lord 'Jailor'"),
        ('["council crab"]', '["council seahorse"]', "Step 1, solution (line 12): Cannot play 'council seahorse'"),
        (">= 2", ">= 4", """It does not meet the goal "count(me.hand, 'crab') >= 4": count(me.hand, 'crab') is 3."""),
        (">= 2", ">= 1", "is met before the learner has moved"),
        (', "confirm"]', "]", "Step 2, solution (line 27): The move 'recruit Assassin' is unfinished"),
        ('["council crab"]', '["council crab", "explore"]', "The goal is already met before 'explore'"),
        (">= 2", ">= min('')", """Step 1, solution (line 12): The values in "min('')" do not go together."""),
        ('"mat 0"', '"mat 7"', "Step 1, marks (line 9): Unknown place 'mat 7'"),
        ("[A26]", "[A260]", "Step 1, say (line 7): Unknown rule 'A260'"),
        ("played('explore')", "me.perls", "Step 2, wrong (line 29): Unknown key 'perls'"),
        ("played('explore')", "played('explor')", "Step 2, wrong (line 29): Unknown move 'explor'"),
        ('"council squid" =', '"council squids" =', "Step 1, wrong (line 14): Unknown move 'council squids'"),
        ('solution = ["council crab"]', "", "Step 1, solution (line 6): It is missing"),
    ],
)
def test_a_fault_is_reported_with_its_place(old, new, fault):
    assert old in TEXT
    (found,) = tw.check(TEXT.replace(old, new))

    assert fault in found


def test_every_fault_is_reported_at_once_and_the_lesson_is_refused():
    faulty = TEXT.replace("[A26]", "[A260]").replace('"mat 0"', '"mat 7"').replace(', "confirm"]', "]")

    with pytest.raises(tw.TableError, match="It has 3 faults") as error:
        tw.lesson(faulty)

    assert all(fault in str(error.value) for fault in tw.check(faulty))


@pytest.mark.parametrize("odd", [object(), {1: 2}, {10**5000: 1}, (each for each in ()), b"x", {"a"}], ids=type)
def test_what_no_file_could_hold_is_a_fault_wherever_it_stands(odd):
    whole = tomllib.loads(TEXT)
    whole["step"][0]["draws"] = ["crab-2"]
    for number in range(len(list(places(whole)))):
        holder, key = list(places(data := copy.deepcopy(whole)))[number]
        holder[key] = odd

        assert _faults(data), key


def _faults(data):
    try:
        return find_faults(read_script(data))
    except LessonError as error:
        return error.faults


def puzzle(position, **step):
    return {"game": "abyss", "kind": "puzzle", "step": [{"position": position, **step}]}


@pytest.mark.parametrize(
    ("data", "doubt"),
    [
        (
            puzzle(
                {"players": [{}, {"pearls": 0}], "next": ["crab-5"]},
                goal="'crab-5' in me.hand",
                solution="explore, take",
            ),
            "It needs luck",
        ),
        (
            puzzle(
                {"council": {"crab": ["crab-5"], "squid": ["squid-1"]}},
                goal="'crab-5' in me.hand",
                solution="council crab",
            ),
            "a hidden card",
        ),
        (
            puzzle(
                {"council": {"crab": ["crab-5"], "squid": ["squid-1"]}},
                goal="count(me.hand) == 2",
                solution="council crab, pass, council squid",
                replies="explore, take",
            ),
            "a rival's help",
        ),
        (
            puzzle({"council": {"crab": ["crab-5"], "squid": ["squid-1"]}}, goal="me.hand", solution="council crab"),
            "too easy: 2 of 3 lines",
        ),
    ],
    ids=["draw", "hidden card", "reply", "easy"],
)
def test_a_puzzle_that_needs_luck_or_no_thought_opens_with_a_warning(data, doubt):
    assert any(doubt in found for found in tw.check(data)), tw.check(data)
    with pytest.warns(UserWarning) as warned:
        assert tw.puzzle(data).progress["state"] == "open"
    assert [str(each.message) for each in warned] == tw.check(data)


@pytest.fixture
def commented():
    position = {
        "players": [{"hand": ["crab-5"], "name": "Ann"}, {}],
        "court": ["Assassin", "Jailer", "Trader", "Oracle"],
    }
    piles = {"crab": ["crab-4", "crab-1"], "squid": ["squid-1"], "seahorse": ["seahorse-1"]}
    game = tw.position("abyss", position | {"council": piles}, seed=3)
    game.comment("You need *crabs*.")
    game.mark("mat 0")
    game.play("council crab")
    game.comment("Ten in crabs.")
    game.play("explore", "pass", "take")
    game.comment("Now recruit.")
    game.play(*RECRUIT)
    game.play("council squid")
    game.comment("The rival is left with squids.")
    game.goto(0)
    game.play("council squid")
    game.comment("Squids will not do.")
    game.goto(0)
    game.play("council seahorse")
    game.comment("! Slow, but fine.")
    return game


@pytest.mark.parametrize("saved", [False, True])
def test_a_games_commented_variations_become_a_lesson(commented, saved, tmp_path):
    record, lesson = commented.record(), tw.lesson(commented)
    if saved:
        lesson.save(tmp_path / "made.toml")
        lesson = tw.lesson(tmp_path / "made.toml")
    assert "You need *crabs*." in repr(lesson) and len(lesson._view["marks"]) == 1

    def verdict(*moves):
        lesson.retry()
        lesson.play(*moves)
        return lesson.progress["state"], lesson.progress["feedback"]

    assert verdict("council squid") == ("wrong", "Squids will not do.")
    assert verdict("council seahorse") == ("right", "That is right. Slow, but fine.")
    assert verdict("council crab") == ("right", "That is right. Ten in crabs.")
    lesson.next()
    assert "Now recruit." in repr(lesson)
    assert verdict("recruit Assassin", "pay crab-4", "pay crab-1", "pay crab-5", "confirm")[0] == "right"
    lesson.next()
    assert "left with squids" in repr(lesson)
    assert (lesson.progress["state"], lesson.progress["finished"]) == ("read", True)
    assert commented.record() == record


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ((tw.new("abyss"),), "needs a move with a comment or a variation"),
        (("abys",), "Did you mean 'abyss'"),
        (("abyss", 99), "must be a whole number from 1 to"),
        (("abyss", "no-such"), "Unknown lesson 'no-such'"),
        (("missing.toml",), "Cannot read 'missing.toml'"),
        ((SAMPLE, 2), "follows a game's id"),
        ((3,), "comes from a game's id, a dict, a TOML file or a Game"),
    ],
)
def test_a_bad_source_is_refused(arguments, error):
    with pytest.raises(tw.TableError, match=error):
        tw.lesson(*arguments)
