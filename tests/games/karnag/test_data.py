"""Slips in data.toml are named with their keys."""

import codecs
from importlib.resources import files

import pytest

from tablewidgets.games.karnag.components import SHIPPED
from tests.games.karnag.helpers import complaint, read_bytes

DATA = (files("tablewidgets.games.karnag") / "data.toml").read_text("utf-8")


def faults(*edits):
    text = DATA
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    heading, *lines = complaint(read_bytes, text.encode()).split("\n- ")
    assert heading == "Karnag's data.toml cannot be played:"
    return lines


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + DATA.encode(),
        DATA.replace("\n", "\r\n").encode(),
        DATA.replace('"ghoul"', '" Ghoul"').encode(),
    ],
    ids=["BOM", "CRLF", "capitals"],
)
def test_an_editors_habits_change_nothing(data):
    assert repr(read_bytes(data).facts()) == repr(SHIPPED.facts())


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (DATA.replace('"ghoul"', "ghoul").encode(), "(at line "),
        (DATA.replace("gems = 3", "gems = 3\ngems = 4").encode(), "(at line "),
        (DATA.encode("utf-16"), "can't decode"),
    ],
    ids=["no quotes", "a key twice", "UTF-16"],
)
def test_a_file_that_is_not_toml(data, words):
    message = complaint(read_bytes, data)

    assert message.startswith("Karnag's data.toml is not TOML in UTF-8: ")
    assert words in message


NOT_SQUARE = "map: Expected a square with an odd side of 7 to 15 cells."


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("o . . . . ~ . . . . o\n", "", NOT_SQUARE),
        ("o . . . . ~ . . . . o", "o . . . . ~ . . . o", NOT_SQUARE),
        ("o . . . . ~ . . . . o", "o . . . . w . . . . o", "map: 'w' cannot stand on f10."),
        ("o . . . . ~ . . . . o", "# . . . . ~ . . . . o", "map: '#' cannot stand on a10."),
        ("+ o o", "o o o", "map: 'o' cannot stand on a11."),
        (": G :", "# G :", "map: '#' cannot stand on e6."),
        (": G :", ": . :", "map: '.' cannot stand on f6."),
        ("players = 5", "players = 6", "set_up[3].players: Expected a whole number from 2 to 5, not 6."),
        ("players = 5", "players = 4", "set_up[3].players: There is already a row for 4 players."),
        ("{ players = 3,", "# {", "set_up: The numbers of players have a gap."),
        ("rounds = 6", "rounds = 0", "set_up[0].rounds: Expected a whole number from 1 to 99, not 0."),
        ("slots = [2, 1]", "slots = [2]", "set_up[0].slots: Expected 2 numbers, not [2]."),
        ("slots = [2, 1]", "slots = 2", "set_up[0].slots: Expected a list, not 2."),
        (
            "slots = [4, 2]",
            "slots = [2, 2]",
            "set_up[3].slots: The tiles have room for 24 cubes, but 5 players place 25.",
        ),
        ('major = "move"', 'major = "mvoe"', "tiles[0].major: Unknown value 'mvoe'. Did you mean 'move'?"),
        (', minor = "card"', "", "tiles[0].minor: It is missing."),
        ("captures = 2", "captures = 0", "tiles[3].captures: Expected a whole number from 1 to 99, not 0."),
        ('minor = "capture"', 'minor = "capture", captures = 2', "tiles[5].captures: It is only for a major Capture."),
        ('"golem"', '"ghoul"', "creatures[1].name: The name 'ghoul' is given twice."),
        ('"spring"', '"raja"', "cards[1].name: The name 'raja' is given twice."),
        ('"golem"', '"stone golem"', "creatures[1].name: Expected one word, not 'stone golem'."),
        ("copies = 10", 'copies = "10"', "creatures[0].copies: Expected a whole number from 0 to 99, not '10'."),
        (", points = 5", "", "creatures[1].points: It is missing."),
        ("toughness = 2", "toughnes = 2", "creatures[1]: Unknown key 'toughnes'. Did you mean 'toughness'?"),
        ("steps = 2", "steps = 0", "creatures[3].steps: Expected a whole number from 1 to 9, not 0."),
        (", energy = 5", "", "cards[1]: A card has exactly one of pierce, energy and action."),
        ("energy = 5", "energy = 5, pierce = 1", "cards[1]: A card has exactly one of pierce, energy and action."),
        (
            'action = "move"',
            'action = "gem"',
            "cards[2].action: Unknown value 'gem'. Choose 'move', 'shift' or 'control'.",
        ),
        (
            'cell = "g7"',
            'cell = "h8"',
            "entries[1].cell: Unknown value 'h8'. Choose 'e5', 'e6', 'e7', 'f5', 'f7', 'g5', 'g6' or 'g7'.",
        ),
        ('cell = "g7"', 'cell = "f7"', "entries[1].heading: Another entry on f7 has the heading N."),
        (
            'heading = "E"',
            'heading = "right"',
            "entries[1].heading: Unknown value 'right'. Choose 'N', 'E', 'S' or 'W'.",
        ),
        ("guarded = true", 'guarded = "yes"', "entries[0].guarded: Expected true or false, not 'yes'."),
        ("[2, 2, 3, 3, 4, 4]", "[]", "summary_die: It is missing."),
        ("[3, 2, 1]", "[-3, 2, 1]", "escape_losses: Expected a whole number from 0 to 99, not -3."),
        ("[5, 3, 1]", "[5, 3, 1, 0]", "ring_values: Expected 3 numbers, not [5, 3, 1, 0]."),
        ("cubes = 5", "cubes = 0", "numbers.cubes: Expected a whole number from 1 to 99, not 0."),
        ("gems = 3", "gems = 2.5", "numbers.gems: Expected a whole number from 0 to 99, not 2.5."),
        ("gems = 3", "", "numbers.gems: It is missing."),
        ("gems = 3", "gems = 3\ngem = 4", "numbers: Unknown key 'gem'. Did you mean 'gems'?"),
        ("start_energy = 10", "start_energy = 16", "numbers.start_energy: It is more than most_energy."),
        ("druids = 3", "druids = 8", "numbers.druids: The path has too few posts for so many druids."),
        ("mana = 1", "", "tracks.mana: It is missing."),
    ],
)
def test_a_slip_is_named_with_its_key_and_nothing_else_is_blamed(old, new, fault):
    assert faults((old, new)) == [fault]


def test_all_slips_come_at_once():
    found = faults((": G :", ": . :"), ("copies = 10", "copies = -1"), ("top_level = 4", "top_level = true"))

    assert [fault.partition(":")[0] for fault in found] == ["map", "numbers.top_level", "creatures[0].copies"]


def test_an_empty_file_lists_what_is_missing():
    message = complaint(read_bytes, b"")

    assert [
        key for key in ("map", "set_up", "tiles", "entries", "numbers.cubes") if f"\n- {key}: " not in message
    ] == []
