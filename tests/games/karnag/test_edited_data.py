"""The engine is given other components, and the game follows with no change to the code."""

import pickle
import re
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import FrozenInstanceError, replace
from importlib.resources import files

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.checking import CHECKS
from tablewidgets.checking.walks import take_walks
from tablewidgets.games.karnag import GAME_TYPE
from tablewidgets.games.karnag.components import SHIPPED
from tablewidgets.games.karnag.rules import KarnagType
from tablewidgets.plugins.registry import temporarily_added
from tests.games.karnag.census import census
from tests.games.karnag.helpers import (
    TRACKS,
    after_a_pass,
    each,
    encircled,
    ended,
    herd,
    player,
    read_bytes,
    resolving,
    spent,
    stage,
    targets,
)
from tests.presenter.page import Page

DATA = (files("tablewidgets.games.karnag") / "data.toml").read_text("utf-8")


@pytest.fixture
def use():
    """Lets "karnag" mean the game with this data, until the test ends."""
    with ExitStack() as stack:
        yield lambda data: stack.enter_context(temporarily_added(KarnagType(read_bytes(data.encode()))))


def whole_game(seats, **options):
    game = tw.new("karnag", players=[tw.bot("random", seed=seat) for seat in range(seats)], seed=1, **options)
    while not game.is_over:
        if game.ply % 20 == 0:
            assert repr(game)
            assert Page(game.copy(), game.to_move).presenter.static()
            assert tw.position("karnag", game.position()).moves() == game.moves()
        game.step()
    assert tw.loads(game.record()).log() == game.log()
    return game


def edited(*edits):
    text = DATA
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def test_another_wall_creature_card_and_tile(use):
    data = edited(
        ("o . . . . ~ . . . . o", "o # . . . ~ . . . . o"),
        (
            "creatures = [",
            'creatures = [{ name = "Dragon", copies = 30, points = 9, steps = 3, knowledge = 2, cards = 2 },',
        ),
        ("cards = [", 'cards = [{ name = "källa", copies = 30, energy = 2 },'),
        (
            '{ major = "potion", minor = "gem" },',
            '{ major = "card", minor = "potion" }, { major = "gem", minor = "study" },',
        ),
    )
    use(data)

    for seats in (2, 5):
        log = " ".join(whole_game(seats).log())
        for words in ("A Dragon enters", "plays Källa", "Card (T5 major)", "Capture (T7 minor)"):
            assert words in log
    game = stage({"druids": ["d1"]}, creatures=["dragon d2"], phase="capture", cubes={"T1": {"major": [1]}})
    game.play("capture d1", "learn mana", "learn mana")
    assert (player(game)["vp"], len(player(game)["cards"])) == (9, 2)
    assert game.view()["walls"] == ["b10", "c5", "e9", "g3", "i7"]


NUMBERS = {
    "cubes": 4,
    "druids": 4,
    "gems": 4,
    "start_energy": 30,
    "most_energy": 60,
    "move_steps": 45,
    "council_exit": 40,
    "least_cost": 3,
    "capture_cost": 7,
    "potion_energy": 8,
    "potion_knowledge": 2,
    "study_knowledge": 3,
    "top_level": 2,
    "top_level_points": 10,
    "shift_steps": 1,
    "control_steps": 1,
    "cards_drawn": 2,
    "council_points": 5,
    "council_knowledge": 2,
    "max_link": 8,
    "gem_points": 6,
    "card_points": 7,
    "warding_points": 9,
    "creature_bonus": 11,
    "movement": 2,
    "gemcraft": 3,
    "hunting": 4,
    "influence": 5,
    "mana": 6,
}


def test_every_number_is_followed(use):
    data = edited(
        ("[2, 2, 3, 3, 4, 4]", "[5]"),
        ("[3, 2, 1]", "[20, 0, 0, 0, 1]"),
        ("[5, 3, 1]", "[50, 30, 10]"),
        ("menhir_bonus = 4", "menhir_bonus = 13"),
    )
    head, numbers = data.split("[numbers]")
    assert set(re.findall(r"^(\w+) = ", numbers, re.MULTILINE)) == set(NUMBERS)
    numbers = re.sub(r"^(\w+) = \d+", lambda key: f"{key[1]} = {NUMBERS[key[1]]}", numbers, flags=re.MULTILINE)

    use(f"{head}[numbers]{numbers}")

    assert len(whole_game(3).view()["players"][0]["druids"]) == 4
    assert whole_game(2, rounds=1).view()["resolved"] == 8

    one = dict.fromkeys(TRACKS, 1)
    game = resolving("move", {"druids": ["k6"], "tracks": one})
    assert game.view()["turn"]["left"] == 47
    game.play("move council", "to d1")
    assert game.view()["turn"]["left"] == 4

    for move, cost in {"gem d1 a8": 7, "gem b1 a8": 5, "gem b1 a2": 3, "capture d1": 13}.items():
        ann = {"druids": ["d1", "a8", "b1", "a2"], "gems": ["j2", "j3", "j4"], "tracks": one}
        game = resolving(move.split()[0], ann, creatures=["golem d9"])
        game.play(move)
        assert player(game)["energy"] == 30 - cost

    game = resolving("potion", {"druids": ["d1"]})
    game.play("potion d1", "learn mana", "learn mana")
    assert (player(game)["energy"], player(game)["vp"], spent(game)) == (38, 10, True)
    assert resolving("study").view()["turn"]["left"] == 3

    for action, cells in {"shift": {"b3", "c2"}, "control": {"i10", "j9"}}.items():
        game = resolving(action, {"gems": ["b2"]}, creatures=["ghoul j10"])
        game.play(game.moves()[0])
        assert targets(game) == cells
    assert len(player(resolving("card"))["cards"]) == 2

    # The council and an alignment
    game = after_a_pass({"druids": ["b1", "c1", "d1"], "tracks": one}, {"gems": ["d4", "c4"]})
    assert (each(game, "vp"), game.to_move, game.view()["turn"]["left"]) == ([5, 101], 0, 2)

    # An escape, income and the die
    ann = {"druids": ["h11", "k10"], "energy": 57, "tracks": one}
    game = stage(ann, {"tracks": one}, creatures=["ghoul h10 N"], phase="start")
    assert (each(game, "vp"), each(game, "energy"), len(herd(game))) == ([-21, 0], [60, 36], 5)

    ann = {"gems": ["d4"], "cards": ["wind"], "captured": ["raja"], "menhirs": ["b2", "j2", "j10"]}
    for closing, parts in ([], [0, 6, 7, 9, 0, 11, 33]), (["b10"], [0, 6, 7, 9, 39, 0, 61]):
        assert list(ended(ann, {"menhirs": closing}, creatures=["ghoul c2"]).scores()[0].values()) == parts


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_rulebook_follows(use, lang):
    data = edited(
        ("creatures = [", 'creatures = [{ name = "Dragon", copies = 30, points = 91 },'),
        ("cards = [", 'cards = [{ name = "källa", copies = 30, energy = 82 },'),
        ("[3, 2, 1]", "[73]"),
        ("warding_points = 2", "warding_points = 64"),
        ("hunting = 1", "hunting = 55"),
    )
    Page(tw.new("karnag"), lang=lang).fetch("book")  # nothing of the shipped book may be kept for the other
    use(data)

    book = Page(tw.new("karnag"), lang=lang).fetch("book")

    texts = {entry["ids"][0]: str(entry["text"]) for chapter in book["chapters"] for entry in chapter["rules"]}
    for words, rules in {"Dragon": "K10", "91": "K10", "82": "K23", "73": "K13", "64": "K28", "55": "K19 K21"}.items():
        assert [rule for rule, text in texts.items() if words in text] == rules.split()
    assert [group["cards"][0]["id"] for group in book["cards"]] == ["dragon", "källa", "T1"]


def with_a_map_of(size):
    middle = size // 2

    def sign(x, y):
        near, far = sorted((abs(x - middle), abs(y - middle)))
        return (
            "+"
            if near == middle
            else {0: "G", 1: ":", middle: "o"}.get(far, {(1, 2): "#", (2, 1): "~"}.get((x, y), "."))
        )

    def moved(cell):
        return f'cell = "{chr(ord(cell[1]) + middle - 5)}{int(cell[2]) + middle - 5}"'

    drawn = "\n".join(" ".join(sign(x, y) for x in range(size)) for y in range(size))
    text = edited(("[5, 3, 1]", str(list(range(middle - 2, 0, -1)))))
    return re.sub(r'cell = "(\w)(\d)"', moved, re.sub(r'""".*"""', f'"""\n{drawn}\n"""', text, flags=re.DOTALL))


@pytest.mark.parametrize(("size", "corners"), [(7, "b2 f2 f6 b6"), (9, "c3 g3 g7 c7"), (13, "e5 i5 i9 e9")])
def test_a_map_of_another_size(use, size, corners):
    use(with_a_map_of(size))

    assert len(tw.new("karnag").moves()) == 4 * (size - 2)
    assert whole_game(2).is_over
    assert whole_game(5, terrain="random", rounds=2).is_over
    for shape in ("loop", "rectangle"):
        board = {"walls": [], "options": {"encirclement": shape}}
        assert (encircled(corners, **board), encircled(corners[3:], **board)) == (True, False)


def small_and_odd():
    components = read_bytes(with_a_map_of(9).encode())
    return KarnagType(replace(components, numbers=components.numbers._replace(cubes=3, shift_steps=1, top_level=2)))


def new_game(game_type):
    with temporarily_added(game_type):
        return tw.new("karnag", 2, seed=3, rounds=2)


def step(game):
    """Both the heuristic and the search have their turns, since each keeps caches."""
    game.step(tw.bot("easy") if game.to_move else tw.bot("strong", iterations=2, seed=0))


def test_two_sets_of_components_are_played_side_by_side():
    types = [GAME_TYPE, small_and_odd()]
    alone, together = ([new_game(game_type) for game_type in types] for _ in range(2))

    for game in alone:
        while not game.is_over:
            step(game)
    while unfinished := [game for game in together if not game.is_over]:
        for game in unfinished:
            step(game)

    assert [game.record() for game in together] == [game.record() for game in alone]
    assert [game.view()["resolved"] for game in together] == [10, 6]
    assert [Page(game).presenter.static()["components"]["size"] for game in together] == [11, 9]
    assert types[0].revision != types[1].revision


def test_other_components_keep_the_rules_contract():
    game_type = small_and_odd()
    rules = game_type.rules(3, {"rounds": 2})
    rules.census = census

    with temporarily_added(game_type):
        walk = next(iter(take_walks(rules, 0)))
        for check in CHECKS:
            check(walk)


def test_components_cannot_be_changed_in_place():
    with pytest.raises(FrozenInstanceError):
        SHIPPED.numbers = SHIPPED.numbers._replace(cubes=1)


def test_the_shipped_components_are_pickled_by_name():
    state = cursor_of(tw.new("karnag")).now.state

    assert pickle.loads(pickle.dumps(GAME_TYPE)) is GAME_TYPE
    assert pickle.loads(pickle.dumps(state)).components is SHIPPED


def test_a_game_with_other_components_goes_on_in_another_process():
    game = new_game(small_and_odd())
    for _ in range(20):
        game.step(tw.bot("easy"))
    script = """
import pickle, sys
import tablewidgets as tw
game = pickle.load(sys.stdin.buffer)
while not game.is_over:
    game.step(tw.bot("easy"))
pickle.dump(game, sys.stdout.buffer)
"""

    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(game), capture_output=True, check=True)

    while not game.is_over:
        game.step(tw.bot("easy"))
    assert pickle.loads(done.stdout).record() == game.record()


def test_a_slip_in_the_shipped_file_stops_only_karnag():
    script = """
from pathlib import Path
read = Path.read_bytes
Path.read_bytes = lambda path: read(path).replace(b"gems = 3", b"")
import tablewidgets as tw
print(tw.new("abyss").ply, "karnag" in tw.game_ids())
for _ in range(2):
    try:
        tw.new("karnag")
    except tw.TableError as error:
        print(str(error).splitlines()[1])
"""

    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)

    assert done.stdout.splitlines() == ["0 True", *["- numbers.gems: It is missing."] * 2]
