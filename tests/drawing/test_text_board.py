from tablewidgets.core.layout import Counter, Grid, Group, Mat, Piece, Pile, Row
from tablewidgets.drawing.text_board import draw_text
from tablewidgets.text.messages import msg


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


def test_the_text_board_passes_over_looks():
    plain = Row(msg("Left"), ["ace", Pile(msg("bag"), 3)])
    pieces = [Piece("ace", "card", ["A"]), Piece(None, "slot"), Piece(Pile(msg("bag"), 3), None)]
    scenery = Row(msg("A long label for scenery"), [Piece(None, "tile")], optional=True)

    assert drawn(Group([Group([Row(msg("Left"), pieces, fill=True)]), scenery], shares=(1, 2))) == drawn(plain)


def test_a_row_with_nothing_to_say_shows_a_dash_unless_it_is_optional():
    row = Row(msg("Track"), [Piece(None, "slot")])

    assert drawn(row) == ["Track    -"]
    assert drawn(Mat(0, [row._replace(optional=True)])) == ["", "Ann (seat 0)"]
