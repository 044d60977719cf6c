"""An owner corrects data.toml in a copy of the package, and the game follows with no change to the code."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
DATA = Path("tablewidgets/games/karnag/data.toml")
SHIPPED = (ROOT / DATA).read_text("utf-8")

PRELUDE = """
import os
import tablewidgets as tw
from tests.games.karnag.helpers import *
from tests.presenter.page import Page

assert os.path.samefile(os.path.dirname(tw.__file__), "tablewidgets")

def whole_game(seats, **options):
    game = tw.new("karnag", players=[tw.bot("random", seed=seat) for seat in range(seats)], seed=1, **options)
    while not game.is_over:
        if game.ply % 20 == 0:
            assert repr(game) and Page(game.copy(), game.to_move).presenter.static()
            assert tw.position("karnag", game.position()).moves() == game.moves()
        game.step()
    assert tw.loads(game.record()).log() == game.log()
    return game
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    shutil.copytree(ROOT / "tablewidgets", folder / "tablewidgets")

    def run(data, script):
        (folder / DATA).write_text(data, "utf-8")
        code = f"import sys; sys.path[:0] = ['', {str(ROOT)!r}]\n{PRELUDE}\n{script}"
        done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    return run


def edited(*edits):
    text = SHIPPED
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def test_another_wall_creature_card_and_tile(run):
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
    script = """
for seats in (2, 5):
    log = " ".join(whole_game(seats).log())
    print([words in log for words in ("A Dragon enters", "plays Källa", "Card (T5 major)", "Capture (T7 minor)")])
game = stage({"druids": ["d1"]}, creatures=["dragon d2"], phase="capture", cubes={"T1": {"major": [1]}})
game.play("capture d1", "learn mana", "learn mana")
print(player(game)["vp"], len(player(game)["cards"]), game.view()["walls"])
"""

    assert run(data, script) == [*["[True, True, True, True]"] * 2, "9 2 ['b10', 'c5', 'e9', 'g3', 'i7']"]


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
SHOW_EVERY_NUMBER = """
print(len(whole_game(3).view()["players"][0]["druids"]), whole_game(2, rounds=1).view()["resolved"])
one = dict.fromkeys(TRACKS, 1)
game = resolving("move", {"druids": ["k6"], "tracks": one})
print(game.view()["turn"]["left"])
game.play("move council", "to d1")
print(game.view()["turn"]["left"])
for action, move in [("gem", "gem d1 a8"), ("gem", "gem b1 a8"), ("gem", "gem b1 a2"), ("capture", "capture d1")]:
    ann = {"druids": ["d1", "a8", "b1", "a2"], "gems": ["j2", "j3", "j4"], "tracks": one}
    game = resolving(action, ann, creatures=["golem d9"])
    game.play(move)
    print(30 - player(game)["energy"])
game = resolving("potion", {"druids": ["d1"]})
game.play("potion d1", "learn mana", "learn mana")
print(player(game)["energy"], player(game)["vp"], spent(game), resolving("study").view()["turn"]["left"])
for action in ("shift", "control"):
    game = resolving(action, {"gems": ["b2"]}, creatures=["ghoul j10"])
    game.play(game.moves()[0])
    print(sorted(targets(game)))
print(len(player(resolving("card"))["cards"]))
game = after_a_pass({"druids": ["b1", "c1", "d1"], "tracks": one}, {"gems": ["d4", "c4"]})
print(each(game, "vp"), game.to_move, game.view()["turn"]["left"])
ann = {"druids": ["h11", "k10"], "energy": 57, "tracks": one}
game = stage(ann, {"tracks": one}, creatures=["ghoul h10 N"], phase="start")
print(each(game, "vp"), each(game, "energy"), len(herd(game)))
ann = {"gems": ["d4"], "cards": ["wind"], "captured": ["raja"], "menhirs": ["b2", "j2", "j10"]}
for closing in ([], ["b10"]):
    print(list(ended(ann, {"menhirs": closing}, creatures=["ghoul c2"]).scores()[0].values()))
"""


def test_every_number_is_followed(run):
    data = edited(
        ("[2, 2, 3, 3, 4, 4]", "[5]"),
        ("[3, 2, 1]", "[20, 0, 0, 0, 1]"),
        ("[5, 3, 1]", "[50, 30, 10]"),
        ("menhir_bonus = 4", "menhir_bonus = 13"),
    )
    head, numbers = data.split("[numbers]")
    assert set(re.findall(r"^(\w+) = ", numbers, re.MULTILINE)) == set(NUMBERS)
    numbers = re.sub(r"^(\w+) = \d+", lambda key: f"{key[1]} = {NUMBERS[key[1]]}", numbers, flags=re.MULTILINE)

    assert run(f"{head}[numbers]{numbers}", SHOW_EVERY_NUMBER) == [
        "4 8",  # druids, and two players' cubes
        *("47", "4"),  # steps, before and after leaving the council
        *("7", "5", "3", "13"),  # three gems and a capture
        "38 10 True 3",  # a potion, the top level, a study
        *("['b3', 'c2']", "['i10', 'j9']"),
        "2",  # cards drawn
        "[5, 101] 0 2",  # the council and an alignment
        "[-21, 0] [60, 36] 5",  # an escape, income, the die
        *("[0, 6, 7, 9, 0, 11, 33]", "[0, 6, 7, 9, 39, 0, 61]"),
    ]


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_rulebook_follows(run, lang):
    data = edited(
        ("creatures = [", 'creatures = [{ name = "Dragon", copies = 30, points = 91 },'),
        ("cards = [", 'cards = [{ name = "källa", copies = 30, energy = 82 },'),
        ("[3, 2, 1]", "[73]"),
        ("warding_points = 2", "warding_points = 64"),
        ("hunting = 1", "hunting = 55"),
    )
    script = f"""
book = Page(tw.new("karnag"), lang={lang!r}).fetch("book")
texts = {{entry["ids"][0]: str(entry["text"]) for chapter in book["chapters"] for entry in chapter["rules"]}}
for words in ("Dragon", "91", "82", "73", "64", "55"):
    print(*(rule for rule, text in texts.items() if words in text))
print(*(group["cards"][0]["id"] for group in book["cards"]))
"""

    assert run(data, script) == ["K10", "K10", "K23", "K13", "K28", "K19 K21", "dragon källa T1"]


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
def test_a_map_of_another_size(run, size, corners):
    script = f"""
print(len(tw.new("karnag").moves()))
print(whole_game(2).is_over, whole_game(5, terrain="random", rounds=2).is_over)
for shape in ("loop", "rectangle"):
    board = dict(walls=[], options=dict(encirclement=shape))
    print(encircled({corners!r}, **board), encircled({corners[3:]!r}, **board))
"""

    assert run(with_a_map_of(size), script) == [str(4 * (size - 2)), "True True", "True False", "True False"]


def test_a_slip_stops_only_karnag(run):
    script = """
print(tw.new("abyss").ply, "karnag" in tw.game_ids())
for _ in range(2):
    print(complaint(tw.new, "karnag").splitlines()[1])
"""

    assert run(edited(("gems = 3", "")), script) == ["0 True", *["- numbers.gems: It is missing."] * 2]
