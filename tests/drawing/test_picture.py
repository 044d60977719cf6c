import re
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest

import tablewidgets as tw
from tablewidgets.core.layout import Grid
from tablewidgets.core.marking import places_in_sight
from tablewidgets.core.places import Mark
from tablewidgets.drawing import picture
from tablewidgets.drawing.picture.colours import POINTER
from tablewidgets.drawing.picture.marks import draw_marks
from tablewidgets.drawing.picture.metrics import broken, ems
from tablewidgets.text.languages import LANGUAGES

SVG = "{http://www.w3.org/2000/svg}"
GAMES = tw.game_ids()
every_game = pytest.mark.parametrize("game_id", GAMES)


@cache
def _midgame(game_id):
    game, rng = tw.new(game_id, ["Ann", "Bo"], seed=1), Random(1)
    for _ in range(40):
        game.play(rng.choice(game.moves()))
    return game


def midgame(game_id):
    return _midgame(game_id).copy()


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def size(svg):
    root = ElementTree.fromstring(svg)
    return int(root.get("width")), int(root.get("height"))


def part_names(game):
    with pytest.raises(tw.TableError) as caught:
        game.to_svg(only="?")
    return re.findall(r"'(.+?)'", str(caught.value).partition("Choose")[2])


@every_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_picture_is_plain_svg_that_stands_alone(game_id, lang):
    svg = midgame(game_id).to_svg("all", lang=lang)
    root = ElementTree.fromstring(svg)
    ids = re.findall(r' id="(.+?)"', svg)

    assert root.get("role") == "img"
    assert root[0].tag == f"{SVG}title"
    assert root.get("viewBox") == f"0 0 900 {root.get('height')}"
    assert not re.search(r"<script|foreignObject|var\(|<image", svg)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#?([^")]+)', svg)) == set(ids)


@every_game
def test_a_picture_is_small_and_always_the_same(game_id):
    game = midgame(game_id)
    svg = game.to_svg()

    assert len(svg.encode()) < 36_000
    assert size(svg)[1] <= 650
    assert tw.loads(game.record()).to_svg() == svg


def test_two_pictures_in_one_page_share_no_id():
    ids = [each for game_id in GAMES for each in re.findall(r' id="(.+?)"', midgame(game_id).to_svg())]

    assert len(ids) == len(set(ids))


def test_plain_parts_are_enough(toy):
    game = tw.new("toy", ["Ann", "Bo"], seed=1)
    hand = game.view(0)["players"][0]["hand"]

    assert {"Toy", "Ann is to choose an action.", "Deck", "Bo", *hand} <= set(texts(game.to_svg(0)))
    assert not set(hand) & set(texts(game.to_svg()))
    assert part_names(game) == ["deck", "discard", "picked", "mat 0", "mat 1"]


def test_a_plain_grid_shows_its_signs_and_is_never_mirrored(toy, monkeypatch):
    monkeypatch.setattr(toy.display, "layout", lambda view: [Grid("ab", {"2": ["x", ""], "1": ["", "<o>"]})])
    game = tw.new("toy")

    assert sorted(texts(game.to_svg(only="map"))) == ["1", "2", "<o>", "a", "b", "x"]
    for lang in ("en", "fa"):
        root = ElementTree.fromstring(game.to_svg(only="map", lang=lang))
        across = {each.text: int(each.get("x")) for each in root.iter(f"{SVG}text")}
        assert across["1"] < across["a"] == across["x"] < across["b"]


def test_persian_starts_from_the_right(toy):
    def across(lang):
        root = ElementTree.fromstring(tw.new("toy", ["Ann", "Bo"]).to_svg(lang=lang))
        return {each.text.strip("\u2068\u2069"): int(each.get("x")) for each in root.iter(f"{SVG}text")}

    assert across("en")["Ann"] < across("en")["Bo"]
    assert across("fa")["Ann"] > across("fa")["Bo"]


def test_the_end_names_the_winner(toy):
    game = tw.position("toy", {"players": [{"name": "Ann", "coins": 2}, {"name": "Bo", "coins": 5}], "phase": "over"})

    assert "Bo wins with 5 points." in texts(game.to_svg())


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("name", ["</svg><script>", "a & b ]]>", "{who}", "W" * 40, "علی", "\ufffe\uffff!", "\u202e"])
def test_a_name_stays_text(toy, name, lang):
    svg = tw.new("toy", [name, "Bo"]).to_svg(0, lang=lang)

    assert re.sub("[\ufffe\uffff ]", "", name) in "".join(texts(svg)).replace(" ", "")
    assert "<script" not in svg


def test_a_comment_stays_text(toy):
    game = tw.new("toy")
    game.comment('</text></svg> & <b a="c">\n\nbell\x07escape\x1b\uffffend')

    assert {'</text></svg> & <b a="c">', "bell escape  end"} <= set(texts(game.to_svg()))


def test_a_long_comment_is_whole_and_one_of_many_lines_is_cut(toy):
    game = tw.new("toy")
    game.comment("word " * 400)
    assert " ".join(texts(game.to_svg())).count("word") == 400

    game.comment("x\n" * 1000)
    assert "…" in texts(game.to_svg())
    assert size(game.to_svg())[1] < 700


@pytest.mark.parametrize("text", ["one two-three four", "W" * 50, "یک دو سه چهار پنج شش", "漢字" * 9])
def test_breaking_lines_loses_nothing(text):
    lines = broken(text, "plain", 2, 6)

    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert ems(lines[0], "plain") <= 2
    assert all(ems(line, "plain") <= 6.001 for line in lines)


@every_game
def test_every_part_can_be_drawn_alone_even_while_it_is_empty(game_id):
    game = tw.new(game_id, 2, seed=1)
    whole = size(game.to_svg())

    for name in part_names(game):
        svg = game.to_svg(only=name)
        assert texts(svg)
        assert size(svg)[0] <= whole[0]
        assert size(svg)[1] < whole[1]
        assert game.to_svg(only=[name.upper(), name]) == svg


def test_only_leaves_the_rest_out():
    game = midgame("abyss")
    court, both = (texts(game.to_svg(only=only)) for only in ("court", ["Mat 1", "court"]))

    assert set(game.view()["court"]) <= set(court)
    assert not {"Council", "Ann", "Bo"} & set(court)
    assert {"Court", "Bo"} <= set(both)
    assert "Ann" not in both


@pytest.mark.parametrize(
    ("only", "complaint"),
    [
        ("cuort", "Did you mean 'court'"),
        (["court", "mat 2"], "no part 'mat 2'"),
        ([], "a list"),
        (3, "not 3"),
        ([3], "no part 3"),
    ],
)
def test_an_unknown_part_is_refused_with_the_choices(only, complaint):
    with pytest.raises(tw.TableError, match=f"{complaint}.*Choose 'track', "):
        midgame("abyss").to_svg(only=only)


@every_game
def test_every_place_can_be_marked_but_for_a_mats_empty_rows(game_id, monkeypatch):
    game = midgame(game_id)
    names = {place.name for place in places_in_sight(game._cursor.rules, game._cursor.now.state, "all")}
    canvases, missed = [], set()
    monkeypatch.setattr(picture, "draw_marks", lambda canvas, *_: canvases.append(canvas))
    game.to_svg("all")
    for name in names:
        rings = []
        monkeypatch.setattr(canvases[0], "rect", lambda *ring, rings=rings: rings.append(ring))
        draw_marks(canvases[0], [Mark(name)], game._cursor.rules, game._cursor.now.state, "all")
        if not rings:
            missed.add(name.rstrip(" 01"))

    assert missed <= {"lords", "locations", "allies", "captured", "hand"}


def test_an_arrow_is_drawn_only_where_both_its_ends_are():
    game = tw.new("karnag", 2, seed=1)
    game.mark("d4", to="mat 0")

    assert POINTER in game.to_svg()
    assert POINTER not in game.to_svg(only="map")


def test_a_mark_on_a_move_points_at_what_it_names():
    game = tw.new("karnag", 2, seed=1)
    twin = game.copy()
    game.mark("post a4")
    twin.mark("a4")

    assert game.to_svg() == twin.to_svg()
