"""Records as people type and edit them."""

import pytest

import tablewidgets as tw
from tests.core.helpers import HEAD, played, refused, shape, wander

pytestmark = pytest.mark.filterwarnings("ignore:The record has no seed")


def outcomes(game):
    return [row["outcomes"] for row in game.history()]


def test_the_shortest_record_is_a_new_game_with_seed_0(game_id):
    assert tw.loads(f"tablewidgets record 2\ngame: {game_id}").record() == tw.new(game_id, seed=0).record()


def test_the_seed_supplies_the_outcomes_that_are_left_out(game_id):
    game = tw.new(game_id, seed=6)
    while not game.is_over and game.ply < 60:
        game.step(tw.bot("random"))

    typed = "\n".join(["tablewidgets record 2", f"game: {game_id}", "seed: 6", *played(game)])

    assert tw.loads(typed).record() == game.record()


def test_given_and_missing_outcomes_mix():
    game = tw.loads(HEAD + "-> sun-3, moon-3\nroll -> 1\nroll\n7. roll->3\n")

    assert game.log("all")[:2] == ["Player 1 draws sun-3.", "Player 2 draws moon-3."]
    assert [len(player["hand"]) for player in game.view("all")["players"]] == [2, 2]
    assert outcomes(game)[::2] == [["1"], ["3"]]


def test_replay_uses_the_outcomes_and_not_the_seed(game_id):
    game = wander(tw.new(game_id, seed=1), seed=1)

    twin = tw.loads(game.record().replace("seed: 1\n", "seed: 2\n"))

    assert twin._cursor.now.seed == 2
    assert shape(twin) == shape(game)


def test_a_recorded_outcome_stays_when_its_move_is_played_again():
    for face in "123":
        game = tw.loads(HEAD + f"roll -> {face}")
        game.back()
        game.play("roll")
        assert outcomes(game) == [[face]]


def test_of_one_move_with_two_outcomes_the_one_in_view_is_replayed():
    game = tw.loads(HEAD + "cursor: 0\nroll -> 1\n(\nroll -> 2 *\n)")

    game.play("roll")

    assert outcomes(game) == [["2"]]


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n \n" + text.replace("\n", " \t\n\n\t"),
        lambda text: text.rstrip(),
        lambda text: "\n".join(line if "#" in line or "Player" in line else line.upper() for line in text.split("\n")),
        lambda text: "\n".join(line if "#" in line else line.replace(" ", "  ") for line in text.split("\n")),
    ],
    ids=["bom", "crlf", "cr", "blank lines", "no last newline", "upper case", "double spaces"],
)
def test_the_way_it_is_typed_does_not_matter(game_id, retype):
    record = wander(tw.new(game_id, seed=1), seed=1).record()

    assert tw.loads(retype(record)).record() == record


def test_a_header_may_come_in_any_order_with_comments():
    game = tw.loads("tablewidgets record 1\n# Ours.\nbot: easy\nseed:3\nplayer: Ann\nbot: random, Cy, Jr\ngame: toy\n")

    assert game._cursor.match.names == ["Easy bot", "Ann", "Cy, Jr"]
    assert game._cursor.match.root.comment == "Ours."


def test_notes_and_marks_after_a_variation_belong_to_the_move_before_it():
    game = tw.loads(HEAD + "roll\n# One.\n(\ndraw\n# Aside.\n)\n(\n)\n@ mat 1\n# Two.\n(\nsell\n)\nroll")

    first = game._cursor.line[1]
    assert (first.comment, [str(mark) for mark in first.marks]) == ("One.\nTwo.", ["mat 1"])
    assert [(node.move, node.comment) for node in first.parent.children[1:]] == [("draw", "Aside."), ("sell", "")]


def test_a_comment_straight_after_a_bracket_belongs_to_the_variations_first_move():
    game = tw.loads(HEAD + "roll\n# Main.\nroll\n(\n# Or:\ndraw\n# Safer.\n(\n# Bolder.\nsell\n)\n)\n# Second.")

    assert [node.comment for node in game._cursor.line] == ["", "Main.", "Second."]
    assert [node.comment for node in game._cursor.line[1].children[1:]] == ["Or:\nSafer.", "Bolder."]


def test_a_comment_and_a_name_may_quote_a_records_first_line():
    game = tw.loads(HEAD + "player: tablewidgets record 1\nplayer: Bo\nroll\n# tablewidgets record 1")

    assert game._cursor.match.names[0] == game._cursor.node.comment == "tablewidgets record 1"


@pytest.mark.parametrize(
    ("version", "rest", "die"),
    [
        (1, "", "large"),
        (1, "position: {}", "large"),
        (1, "option: Die = small", "small"),
        (1, 'position: {"Options": {"Die": "small"}}', "small"),
        (2, "", "small"),
        (2, "position: {}", "small"),
    ],
)
def test_an_option_that_is_left_out_has_the_default_of_the_records_version(toy, monkeypatch, version, rest, die):
    monkeypatch.setattr(toy, "format_1_defaults", {"die": "large"})

    record = tw.loads(f"tablewidgets record {version}\ngame: toy\n{rest}").record()

    assert f"option: die = {die}\n" in record
    assert tw.loads(record).record() == record


def test_each_alternative_may_give_its_own_place():
    game = tw.loads(HEAD + "cursor: 0\nroll ^2\n(\ndraw ^1\n)\n(\nsell\n)")

    assert [row["move"] for row in game.variations()] == ["sell", "draw", "roll"]


def test_a_typed_position_names_the_players():
    game = tw.loads(HEAD + 'position: {"players": [{"name": "Ann"}, {}, {"coins": 3}]}\nroll')

    assert (game._cursor.match.names, game.to_move) == (["Ann", "Player 2", "Player 3"], 1)


def test_another_revision_is_reported():
    with pytest.warns(UserWarning, match="revision '0' of the toy data; this is '1'") as caught:
        game = tw.loads(HEAD + "revision: 0\nroll")

    assert game.ply == 1
    assert caught[0].filename == __file__


@pytest.mark.parametrize("rest", ["draw -> star-1", 'position: {"discard": ["star-1"]}'])
def test_another_revision_is_named_when_the_record_does_not_fit(rest):
    with refused("Line 4", "'star-1'", "revision '0'"):
        tw.loads(HEAD + "revision: 0\n" + rest)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tablewidgets record 5\nfuture: yes", "version 5, and this release reads 4. Upgrade tablewidgets"),
        ("tablewidgets record 0", "version 0"),
        ("", "A record begins with 'tablewidgets record 2'"),
        ('[Event "Chess"]', "A record begins with"),
        ("ours.tw", "For a file, use tw.load."),
        (b"tablewidgets record 1", "A record is text"),
        ("tablewidgets record 1\nroll", "no 'game:' line"),
        ("tablewidgets record 1\ngame: toi", "Did you mean 'toy'?"),
        (HEAD + "player: Ann", "for 2 to 3 players, not 1"),
    ],
)
def test_what_is_no_record_of_ours_is_refused(text, words):
    with refused(words):
        tw.loads(text)


@pytest.mark.parametrize(
    ("rest", "line", "words"),
    [
        ("sead: 1", 3, "Did you mean 'seed'?"),
        ("seed: 1\n\nseed: 2", 5, "'seed' twice"),
        ("seed: one", 3, "whole number, not 'one'"),
        ("option: die = larg", 3, "Did you mean 'large'?"),
        ("option: die = large\noption: Die = small", 4, "given twice"),
        ("player:", 3, "A name has"),
        ("bot: eazy", 3, "Did you mean 'easy'?"),
        ("bot: easy seed x", 3, "whole number, not 'x'"),
        ("position: {", 3, "not JSON on one line"),
        ('position: {\n"to_move": 1}', 3, "not JSON on one line"),
        ("seed = 7", 3, "written 'key: value'"),
        ("roll\nseed: 3", 4, "come before the moves"),
        ("roll # lucky", 3, "a line of its own"),
        ("roll\n(draw)", 4, "a line of its own"),
        ("1. roll 2. roll", 3, "a line of its own"),
        ("roll\n(\nsell\nroll", 4, "never closed"),
        ("position: __import__('os')", 3, "not JSON"),
        ('position: {"to_move": 0, "to_move": 1}', 3, "'to_move' twice"),
        ('position: {"to_move": 5}', 3, "impossible"),
        ("cursor: 2\nroll", 3, "from 0 to 1, not 2"),
        ("roll\nrol", 4, "Did you mean 'roll'?"),
        ("roll\nconfirm", 4, "Player 2 must choose an action. (rule T2)"),
        ("roll -> 6", 3, "'6' cannot come from the die here"),
        ("roll -> 1, 2", 3, "Nothing is drawn here that could be '2'"),
        ("-> sun-1, sun-1, sun-1, sun-1", 3, "'sun-1' cannot come from the deck"),
        ("(\nroll\n)", 3, "after the move that it replaces"),
        ("roll\nroll\n(\n(\ndraw\n)\n)", 6, "after the move that it replaces"),
        ("roll\n(\ndraw", 4, "never closed"),
        ("roll\n(\n@ mat 0\ndraw\n)", 5, "after one of its moves, not after the bracket"),
        ("roll\n(\n# Why?\n@ mat 0\ndraw\n)", 6, "after one of its moves, not after the bracket"),
        ("roll\n(\n# Why?\n)\nroll", 4, "a comment, but no move"),
        ("roll\n\n" + HEAD + "roll", 5, "A second record begins here"),
        ("\ufeffTablewidgets  Record 2\ngame: toy", 3, "A second record begins here"),
        ("roll" + HEAD, 3, "A second record begins here"),
        ("roll\n)", 4, "No variation is open"),
        ("roll *\n(\ndraw *\n)", 5, "Only one move has a '*'"),
        ("roll\n# a\0", 4, "cannot be saved"),
        ("origin: \ud800", 3, "cannot be saved"),
        ("roll\n# " + "a" * 1_500 + "\n(\ndraw\n)\n# " + "b" * 500, 8, "at most 2,000 characters"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_fault_is_refused_with_its_line(rest, line, words):
    with refused(f"Line {line} of the record: ", words):
        tw.loads(HEAD + rest)
