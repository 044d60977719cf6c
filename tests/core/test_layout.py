from tablewidgets.core.layout import Counter, Grid, Mat, Pile, Row, draw_text
from tablewidgets.core.text import msg


def drawn(*parts):
    return list(draw_text(parts, ["Ann", "Bo"]))


def test_a_grid_lines_its_signs_up_over_their_columns():
    grid = Grid("abc", {"10": [".", "Gh^", "."], "9": ["D0", ".", "#"]})

    assert drawn(grid) == [
        "10  .   Gh^ .",
        " 9  D0  .   #",
        "    a   b   c",
        "",
    ]


def test_a_columns_label_may_be_wider_than_any_sign():
    assert drawn(Grid(["west", "east"], {"1": ["x", "o"]})) == ["1  x    o", "   west east", ""]


def test_a_grid_leaves_the_margin_of_rows_and_mats_alone():
    rest = Row(msg("Left"), [Pile(msg("bag"), 3)]), Mat(1, [Row(msg("Holds"), [Counter(msg("points"), 4)])])

    lines = drawn(Grid("a", {"a long label": ["."]}), *rest)

    assert lines[3:] == drawn(*rest) == ["Left     bag [3]", "", "Bo (seat 1)", "  Holds  points 4"]
