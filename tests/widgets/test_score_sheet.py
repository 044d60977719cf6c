"""No score sheet is lost, nor any entry that waits."""

from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.sharing.packing import pack, unpack
from tests.presenter.transcribing.scribe import DEAL
from tests.widgets.playing import records, restart, send

CELL = "table = tw.transcribe('abyss', ['Bo', 'Me'], me=1)"
SAMPLE = Path(__file__).parents[1] / "samples" / "abyss-v3-sheet.tw"


def run(kernel, source=CELL):
    kernel.run(source, "one")
    send(kernel["table"], "ping")
    return kernel["table"]


def enter(table, *texts):
    for text in texts:
        send(table, "entry", do="type", text=text)
    return table


def with_a_misfit(table):
    enter(table, DEAL, "crab-1", "take", "crab-2")
    send(table, "entry", do="change", entry=1, draw=0)
    return enter(table, "monster")


@pytest.mark.parametrize("between", [restart, lambda: None], ids=["restart", "run again"])
@pytest.mark.parametrize("begin", [with_a_misfit, lambda table: enter(table, "Sage")], ids=["misfit", "half a deal"])
def test_the_cell_offers_its_sheet_as_it_was_left(kernel, begin, between):
    first = begin(run(kernel))
    record, sheet = first.game.record(), first._view["transcript"]
    between()

    table = run(kernel)
    assert "note" not in send(table, "resume")

    assert (table.game.record(), table._view["transcript"], table.viewpoint) == (record, sheet, 1)
    send(table, "entry", do="undo")
    assert records() == [table.game.record()]


def test_a_blank_sheet_is_not_kept(kernel):
    send(run(kernel), "transcribe", names=["", ""], me=0, options={})

    assert records() == []


def test_autosave_goes_on_without_a_click_and_only_with_this_seats_sheet(tmp_path):
    record = with_a_misfit(tw.transcribe("abyss", 2, autosave=tmp_path / "ours.tw")).game.record()
    restart()

    assert tw.transcribe("abyss", 2, autosave=tmp_path / "ours.tw").game.record() == record
    with pytest.raises(tw.TableError, match="no score sheet of seat 1"):
        tw.transcribe("abyss", 2, me=1, autosave=tmp_path / "ours.tw")


def test_a_sheet_travels_to_a_file_in_the_middle_of_a_correction():
    table = with_a_misfit(tw.transcribe("abyss"))
    send(table, "entry", do="change", entry=2)

    (unpacked,) = unpack(pack([table._presenter]))

    assert unpacked.view()["transcript"] == table._view["transcript"]


def test_a_correction_sets_aside_the_variations_that_it_drops():
    table = enter(tw.transcribe("abyss"), DEAL, "crab-1", "take")
    table.game.back()
    table.game.play("continue -> crab-2")
    before = table.game.record()

    send(table, "entry", do="change", entry=1, draw=0)

    assert before in records()


def test_the_stored_sample_opens_as_a_sheet():
    game = tw.load(SAMPLE)
    table = tw.play(game)
    assert game.record() == SAMPLE.read_text("utf-8")

    enter(table, "fight pearl")

    assert [row["move"] for row in game.history()] == ["explore", "fight pearl", "explore"]
