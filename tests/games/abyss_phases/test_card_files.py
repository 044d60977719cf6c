"""Card data reads alike however it was saved."""

import pytest

import tablewidgets as tw
from tablewidgets.formats.card_data import parse_lines


def read(data):
    lines = parse_lines("allies.csv", data)
    return [(line["name"], line.word("colour", ["coral", "kelp"]), line.number("cost")) for line in lines]


@pytest.mark.parametrize(
    "data",
    [
        b'name,colour,cost\n"Page, Reef",coral,1\nOtter Pup,kelp,2\n',
        b'\xef\xbb\xbfName, COLOUR ,Cost\r\n\r\n"Page, Reef",Coral, 1\r\n,,\r\nOtter Pup ,KELP,2,\r\n\r\n',
    ],
    ids=["clean", "from a spreadsheet"],
)
def test_a_file_is_read(data):
    assert read(data) == [("Page, Reef", "coral", 1), ("Otter Pup", "kelp", 2)]


@pytest.mark.parametrize(
    ("line", "error"),
    [
        (b"Otter Pup,kelp,two", "allies.csv, line 3: cost must be a whole number, not 'two'"),
        (b"Otter Pup,kelpp,2", "allies.csv, line 3: Unknown colour 'kelpp'. Did you mean 'kelp'"),
        (b"Otter Pup,kelp", "allies.csv, line 3 has nothing in the column 'cost'"),
    ],
)
def test_a_bad_cell_is_named_with_its_place(line, error):
    with pytest.raises(tw.TableError, match=error):
        read(b"name,colour,cost\n\n" + line)
