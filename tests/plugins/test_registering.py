"""Registering in a cell and by entry point, and going to other processes and to files."""

import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

import pytest

import tablewidgets as tw
from tablewidgets.__main__ import main
from tablewidgets.sharing.kernel_side import write_payload
from tablewidgets.sharing.sources import plugin_sources
from tests.plugins.games import Moles, low_tide_source


def install(folder, **entry_points):
    info = folder / "their_games-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: their-games\nVersion: 1.0\n")
    lines = [f"{name.replace('_', '-')} = {target}" for name, target in entry_points.items()]
    (info / "entry_points.txt").write_text("\n".join(["[tablewidgets.games]", *lines]))


def test_a_package_provides_a_game_by_an_entry_point(folder):
    (folder / "theirs.py").write_text(low_tide_source().replace("@tw.register\n", ""), "utf-8")
    install(folder, low_tide="theirs:LowTide")

    assert "low-tide" in tw.game_ids()
    assert tw.new("Low-Tide").moves()
    assert tw.loads(tw.new("low-tide").record()).ply == 0


def test_a_broken_entry_point_fails_only_its_own_game(folder):
    install(folder, gone="no_such_module:Game", misnamed="tests.plugins.games:Moles")

    assert tw.new(tw.game_ids()[0]).moves()
    with pytest.raises(
        tw.TableError, match=r"'gone', which the package their-games provides, cannot be loaded.*no_such"
    ):
        tw.new("gone")
    with pytest.raises(tw.TableError, match="has the id 'moles'"):
        tw.new("misnamed")


def test_registering_again_replaces_the_rules_of_new_games_only(moles):
    old = tw.play("moles")
    same = tw.play(tw.register(type("Moles", (Moles,), {})).id)
    tw.register(type("Moles", (Moles,), {"title": "{Voles}", "moves": Moles.moves[1:]}))
    new = tw.play("moles")

    assert (len(old.game.moves()), len(new.game.moves())) == (3, 2)
    assert new._static.content["title"] == "{Voles}"
    assert old._static is same._static


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"id": "abyss"}, "belongs to a game that comes with tablewidgets"),
        ({"id": "My Game"}, "lower-case letters, digits and hyphens"),
        ({"moves": {"stop"}}, "`moves` is a list"),
        ({"moves": ["lucky a", "Lucky A"]}, "'lucky a' is listed twice"),
        ({"moves": ["lucky a, b"]}, "must be text of letters"),
        ({"secret_verbs": ["luck"]}, "No move begins with the secret verb 'luck'"),
        ({"seat_counts": (2, 4)}, "must rise by ones within 2 to 5"),
        ({"__init__": lambda self: None}, "must have no __init__"),
        ({"heuristics": None}, "Did you mean `heuristic`"),
        ({"rulebook": {}}, "at least one rule"),
        ({"apply": tw.Rules.apply}, r"It has no apply\(\) method"),
        ({"dice": {"die": []}}, "The die 'die' needs"),
        ({"decks": {"deck": ["ace"]}}, "must be like tw.Deck"),
        ({"decks": {"deck": tw.Deck([{"name": "ace", "colour": "red; x"}])}}, "colour is like"),
        ({"decks": {"deck": tw.Deck(["ace"], secret=["hand"])}}, r"names the pile 'hand', so start\(\) must"),
        ({"start": lambda self: {"players": [{}]}}, "a list of self.seats dicts"),
        ({"start": lambda self: {"to_move": 0, "Next": 1, "players": [{}, {}]}}, "The key 'Next'"),
        ({"score": lambda self, view, seat: 0.5}, "must return a whole number"),
    ],
)
def test_a_faulty_class_is_refused_with_the_cause(change, fault):
    with pytest.raises(tw.TableError, match=fault):
        tw.register(type("Faulty", (Moles,), change))

    assert "moles" not in tw.game_ids()


def test_only_the_class_can_be_registered():
    with pytest.raises(tw.TableError, match="Give the class itself"):
        tw.register(Moles())
    with pytest.raises(tw.TableError, match=r"subclass of tw\.Rules"):
        tw.register(dict)


def test_a_command_finds_a_game_in_a_file(folder, capsys):
    (folder / "tide.py").write_text(low_tide_source().replace("@tw.register\n", ""), "utf-8")

    assert main(["simulate", "low-tide", "--games", "2", "--rules", str(folder / "tide.py")]) == 0
    assert capsys.readouterr().out.startswith("2 games of Low Tide")
    assert main(["simulate", "low-tide", "--rules", str(folder / "ebb.py")]) == 1


def test_a_fresh_process_plays_the_same_games(low_tide):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        there = tw.simulate("low-tide", games=3, executor=pool, progress=False)

    assert there.rows == tw.simulate("low-tide", games=3, progress=False).rows


def test_a_game_from_a_cell_says_why_it_cannot_travel(in_a_cell, tmp_path):
    with pytest.raises(
        tw.TableError, match=r"An exported file must import LowTide from a module.*in a cell.*\.py file"
    ):
        tw.export(tw.new("low-tide"), tmp_path / "game.html", light=True)
    assert not (tmp_path / "game.html").exists()


def test_a_process_pool_says_so_too(moles):
    class Local(Moles):
        pass

    tw.register(Local)
    with ProcessPoolExecutor(1) as pool, pytest.raises(tw.TableError, match=r"A process pool must.*inside a function"):
        tw.simulate("moles", executor=pool, progress=False)


@pytest.mark.parametrize(("encoding", "head"), [("utf-8-sig", ""), ("cp1252", "# coding: cp1252\n")])
def test_a_module_travels_as_it_was_saved(folder, encoding, head):
    saved = f"{head}# Åsa\n{low_tide_source()}".replace("\n", "\r\n").encode(encoding)
    (folder / "theirs.py").write_bytes(saved)

    assert plugin_sources(import_module("theirs").LowTide) == {"theirs.py": saved}


def test_a_package_travels_whole_unless_it_needs_another(folder):
    (folder / "theirs").mkdir()
    for name, text in {"__init__.py": "", "tide.py": low_tide_source(), "shells.csv": "a", ".token.txt": "x"}.items():
        (folder / "theirs" / name).write_text(text, "utf-8")
    game = import_module("theirs.tide").LowTide

    assert list(plugin_sources(game)) == ["theirs/__init__.py", "theirs/shells.csv", "theirs/tide.py"]
    (folder / "theirs" / "__init__.py").write_text("import numpy.random")
    with pytest.raises(tw.TableError, match=r"theirs/__init__\.py imports 'numpy'"):
        plugin_sources(game)


def test_in_a_notebooks_file_a_game_from_a_cell_is_a_still(in_a_cell, tmp_path):
    table = tw.play("low-tide")
    write_payload({table.model_id: 1}, tmp_path / "payload.json")
    found = json.loads((tmp_path / "payload.json").read_text())

    assert "<img" in found["outputs"][table.model_id][0]["html"]
    assert found["payload"]["groups"] == []
    assert "A still stands in" in found["notes"][0]
