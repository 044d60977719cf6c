"""Card data reads alike however it was saved."""

import pytest

import tablewidgets as tw
from tablewidgets.formats.card_data import read_lines


def read(folder, data):
    (folder / "allies.csv").write_bytes(data)
    lines = read_lines(folder / "allies.csv")
    return [(line["name"], line.word("colour", ["coral", "kelp"]), line.number("cost")) for line in lines]


@pytest.mark.parametrize(
    "data",
    [
        b'name,colour,cost\n"Page, Reef",coral,1\nOtter Pup,kelp,2\n',
        b'\xef\xbb\xbfName, COLOUR ,Cost\r\n\r\n"Page, Reef",Coral, 1\r\n,,\r\nOtter Pup ,KELP,2,\r\n\r\n',
        b"\nname;colour;cost\nPage, Reef;coral;1\nOtter Pup;kelp;2\n",
        b"name\tcolour\tcost\nPage, Reef\tcoral\t1\nOtter Pup\tkelp\t2\n",
        "name\tcolour\tcost\r\nPage, Reef\tcoral\t1\r\nOtter Pup\tkelp\t2\r\n".encode("utf-16"),
    ],
    ids=["clean", "from a spreadsheet", "semicolons", "tabs", "UTF-16"],
)
def test_a_file_is_read(tmp_path, data):
    assert read(tmp_path, data) == [("Page, Reef", "coral", 1), ("Otter Pup", "kelp", 2)]


@pytest.mark.parametrize(
    ("line", "error"),
    [
        (b"Otter Pup,kelp,two", "allies.csv, line 3: cost must be a whole number, not 'two'"),
        (b"Otter Pup,kelpp,2", "allies.csv, line 3: Unknown colour 'kelpp'. Did you mean 'kelp'"),
        (b"Otter Pup,kelp", "allies.csv, line 3 has nothing in the column 'cost'"),
    ],
)
def test_a_bad_cell_is_named_with_its_place(tmp_path, line, error):
    with pytest.raises(tw.TableError, match=error):
        read(tmp_path, b"name,colour,cost\n\n" + line)


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b"", "allies.csv is empty"),
        (b"\xef\xbb\xbf\r\n,,\r\n", "allies.csv is empty"),
        ("name,colour,cost\nSjöhäst,kelp,2".encode("cp1252"), "allies.csv is not UTF-8"),
        (b"My allies\nname,colour,cost\nOtter Pup,kelp,2", "The first line of allies.csv must name the columns"),
        (b"name,color,cost\nOtter Pup,kelp,2", "must name the columns, and it lacks 'colour'"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(tmp_path, data, error):
    with pytest.raises(tw.TableError, match=error):
        read(tmp_path, data)
