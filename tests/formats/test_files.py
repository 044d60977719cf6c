import codecs
import errno
import os

import pytest

import tablewidgets as tw
from tests.core.helpers import HEAD, refused, wander

OLD = HEAD + "# The old game."
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes or modes")


@pytest.fixture
def game():
    return wander(tw.new("toy", ["Åsa", "علی"], seed=1), seed=1)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "game.tw").write_text(OLD)
    return tmp_path / "game.tw"


def test_saving_replaces_the_file_with_utf_8_and_leaves_nothing_else(game, path):
    game.save(str(path))

    assert path.read_bytes() == game.record().encode()
    assert list(path.parent.iterdir()) == [path]
    assert tw.load(path).record() == game.record()


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_files_open_as_windows_saves_them(game, path, mark, encoding):
    path.write_bytes(mark + game.record().replace("\n", "\r\n").encode(encoding))

    assert tw.load(path).record() == game.record()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_another_encoding_is_refused_and_not_guessed(path, ending):
    path.write_bytes(tw.new("toy", ["Åsa", "Bo"]).record().replace("\n", ending).encode("cp1252"))

    with refused("Line 5", "Windows-1252", "Save it as UTF-8"):
        tw.load(path)


def test_a_utf_16_file_that_is_cut_short_is_refused_with_its_line(path):
    path.write_bytes("tablewidgets record 1\n# \u0a0a\ngame: toy".encode("utf-16")[:-1])

    with refused("Line 3", "is not UTF-16", "cut short"):
        tw.load(path)


def test_what_cannot_be_read_is_named(game, tmp_path):
    with refused("Cannot read", "lost.tw"):
        tw.load(tmp_path / "lost.tw")
    with refused("Cannot read"):
        tw.load(tmp_path)
    with refused("use tw.loads"):
        tw.load(game.record())


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_save_that_fails_leaves_the_old_file_whole(game, path, monkeypatch, step):
    def fail(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, step, fail)

    with refused("Cannot write", "game.tw", "No space left", keeping=game):
        game.save(path)

    assert path.read_text() == OLD
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("name", ["", "new/", "missing/game.tw", "game.tw/inside.tw", "x" * 300], ids=lambda n: n[:20])
def test_an_unwritable_path_is_refused(game, path, name):
    with refused("Cannot write"):
        game.save(f"{path.parent}/{name}")

    assert list(path.parent.iterdir()) == [path]


def test_a_read_only_file_is_not_replaced(game, path):
    path.chmod(0o444)

    with refused("read-only"):
        game.save(path)

    assert path.read_text() == OLD


@posix_only
def test_a_pipe_is_not_replaced(game, tmp_path):
    os.mkfifo(tmp_path / "pipe")

    with refused("not an ordinary file"):
        game.save(tmp_path / "pipe")

    assert (tmp_path / "pipe").is_fifo()


@posix_only
def test_a_link_stays_a_link_and_a_private_file_stays_private(game, path):
    path.chmod(0o600)
    link = path.with_name("link.tw")
    link.symlink_to(path)

    game.save(link)

    assert link.is_symlink()
    assert (path.read_text("utf-8"), path.stat().st_mode & 0o777) == (game.record(), 0o600)


def test_a_tilde_is_the_home_folder(game, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))

    game.save("~/game.tw")

    assert (tmp_path / "game.tw").exists()
    assert tw.load("~/game.tw").record() == game.record()
