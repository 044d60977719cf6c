"""SVG, PNG and GIF files."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageSequence

import tablewidgets as tw
from tablewidgets.__main__ import main
from tablewidgets.sharing import pictures

SUFFIXES = [".svg", ".png", ".gif"]


def staged(hand="crab-5"):
    return tw.position("abyss", {"players": [{"name": "Ann", "hand": [hand]}, {"name": "Bo"}]}, seed=1)


def test_an_svg_file_is_the_games_picture(tmp_path):
    game = staged()

    text = tw.export(game, tmp_path / "board.SVG", lang="fr").read_text("utf-8")

    assert text == game.to_svg(lang="fr")
    assert ElementTree.fromstring(text).tag.endswith("svg")


def test_a_png_is_that_picture_at_twice_the_size_with_its_text(tmp_path):
    game = staged()
    svg = ElementTree.fromstring(game.to_svg())
    before = Image.open(tw.export(game, tmp_path / "before.png")).convert("RGB")
    game.set_player(1, "Bob")

    changed = ImageChops.difference(before, Image.open(tw.export(game, tmp_path / "after.png")).convert("RGB"))

    assert before.size == (2 * int(svg.get("width")), 2 * int(svg.get("height")))
    assert changed.getbbox()


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_game_is_drawn_for_the_spectator_and_a_table_or_a_replay_for_its_viewpoint(tmp_path, suffix):
    def differs(show):
        games = [staged(hand) for hand in ("crab-5", "squid-1")]
        for game in games:
            game.set_player(1, tw.bot("easy"))
        return len({tw.export(show(game), tmp_path / f"board{suffix}").read_bytes() for game in games}) == 2

    assert not differs(lambda game: game)
    assert differs(tw.play)
    assert differs(lambda game: tw.replay(game, 0))


def test_a_gif_has_a_frame_of_one_size_for_each_run_and_lingers_on_a_comment(tmp_path):
    ann = {"hand": ["crab-5", "squid-1", "seahorse-1"]}
    game = tw.position("abyss", {"players": [ann, {}], "court": ["Jailer"]}, seed=1)
    game.comment("A long comment makes the picture taller. " * 2)
    game.play("recruit Jailer", "pay crab-5", "pay squid-1", "pay seahorse-1", "confirm")
    game.play(game.moves()[0])  # the ally to affiliate, which ends the run
    game.play("explore")

    gif = Image.open(tw.export(tw.replay(game), tmp_path / "game.gif"))
    frames = [(frame.size, frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]

    assert len({size for size, _ in frames}) == 1
    assert [duration for _, duration in frames] == [5050, 1000, 4000]


def test_a_gif_beyond_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_FRAMES", 2)
    game = staged()
    game.play("explore", "pass")

    with pytest.raises(tw.TableError, match="at most 2 frames"):
        tw.export(game, tmp_path / "game.gif")


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_only_an_earlier_export_is_replaced_unasked(tmp_path, suffix):
    path = tmp_path / f"holiday{suffix}"
    if suffix == ".svg":
        path.write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    else:
        Image.new("RGB", (4, 4)).save(path)
    theirs = path.read_bytes()

    with pytest.raises(tw.TableError, match="overwrite=True"):
        tw.export(staged(), path)
    assert path.read_bytes() == theirs

    first = tw.export(staged(), path, overwrite=True).read_bytes()
    assert tw.export(tw.new("karnag", seed=1), path).read_bytes() not in (first, theirs)


def test_what_is_no_game_makes_no_picture(tmp_path):
    for source in (tw.rules("abyss"), "course.ipynb"):
        with pytest.raises(tw.TableError, match="Only a game"):
            tw.export(source, tmp_path / "board.png")


def test_a_machine_without_fonts_gets_an_error_and_no_blank_picture(tmp_path, monkeypatch):
    draw = pictures.resvg_py.svg_to_bytes
    monkeypatch.setattr(pictures.resvg_py, "svg_to_bytes", lambda **given: draw(**given, skip_system_fonts=True))

    with pytest.raises(tw.TableError, match="No font"):
        tw.export(staged(), tmp_path / "board.png")


def test_only_png_and_gif_need_the_extra(tmp_path):
    script = """
import sys
sys.modules.update(resvg_py=None, PIL=None)
import tablewidgets as tw
tw.export(tw.new("abyss"), "board.svg")
tw.export(tw.new("abyss"), "board.png")
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=False)

    assert "pictures extra" in done.stderr.splitlines()[-1]
    assert [path.name for path in tmp_path.iterdir()] == ["board.svg"]


def test_the_command_draws_a_record(tmp_path):
    staged().save(tmp_path / "game.tw")

    assert main(["export", str(tmp_path / "game.tw"), "-o", str(tmp_path / "board.png")]) == 0
    assert Image.open(tmp_path / "board.png").format == "PNG"
