"""A table is closed when it is neither on show nor in use, and opens again when it is displayed."""

import gc
import json
from types import SimpleNamespace

import comm
import ipywidgets
import pytest
from ipykernel.kernelbase import Kernel

import tablewidgets as tw
from tablewidgets.widgets import internals
from tablewidgets.widgets.internals import open_widgets
from tablewidgets.widgets.widget import Widget

VIEW = "application/vnd.jupyter.widget-view+json"


def comms():
    return (Kernel.instance().comm_manager if Kernel.initialized() else comm.get_comm_manager()).comms


def tables():
    return [widget for widget in open_widgets() if isinstance(widget, Widget)]


def tidy(kernel):
    """Give cause to look for tables to close."""
    kernel.run("tw.play('toy').close()")


def shown_ids(kernel):
    return [data[VIEW]["model_id"] for data, _ in kernel.published if VIEW in data]


@pytest.mark.parametrize(
    ("source", "runs"),
    [
        ("tw.play('toy')", 70),
        ("table = tw.play('toy')\ntable.observe(print, 'ply')\ntable", 70),
        ("tw.play(game).show()", 70),
        ("tw.lesson('abyss', 1)", 10),
        ("tw.analyse(game, iterations=1)", 10),
        ("tw.play('toy', seed=1, autosave=path)", 10),
    ],
)
def test_reruns_leave_no_pile(kernel, tmp_path, source, runs):
    kernel.run(f"game, path = tw.new('toy'), {str(tmp_path / 'kept.tw')!r}")

    def after(runs):
        for _ in range(runs):
            kernel.run(source, "again")
        kernel.run("%reset -f out")  # IPython keeps each cell's last value, whatever it is
        kernel.shell.user_ns_hidden.clear()  # IPython 7's reset misses these
        gc.collect()
        alive = sum(issubclass(type(each), Widget | tw.Game) for each in gc.get_objects())
        listeners = [each for each in kernel["game"]._cursor.match.listeners if each()]
        held = open_widgets(), tables(), listeners, comms()
        return alive, [len(each) for each in held]

    after(3)  # the first reset leaves IPython's `_` behind for good
    assert after(3) == after(runs)
    assert len(tables()) == 1


def test_a_table_on_show_plays_on_though_no_code_holds_it(kernel):
    kernel.run("tw.play('toy', 2, viewpoint='all').show()")
    tidy(kernel)

    (table,) = tables()
    kernel.click(table, "roll")

    assert table.ply == 1


@pytest.mark.parametrize(
    "holder",
    [
        "kept = table",
        "ipywidgets.VBox([table]); None",
        "ipywidgets.jslink((table, 'ply'), (ipywidgets.IntText(), 'value')); None",
        "ipywidgets.Output().append_display_data(table)",
        "ipywidgets.link((table, 'ply'), (ipywidgets.IntText(), 'value')); None",
        "ipywidgets.dlink((table, 'ply'), (ipywidgets.IntText(), 'value')); None",
    ],
)
def test_a_table_that_is_held_outlives_its_output(kernel, holder):
    kernel.run("game = tw.new('toy', 2)\ntable = tw.play(game, viewpoint='all')\ntable", "its cell")
    kernel.run(holder)
    kernel.run("del table", "its cell")
    tidy(kernel)

    (table,) = tables()
    kernel.click(table, "roll")

    assert kernel["game"].ply == table.ply == 1
    assert isinstance(table, tw.Table) and table.layout.comm is not None
    kernel.tell(table, type="rest")
    # What a reloaded page is sent.
    assert '"ply":1' in ipywidgets.Widget.get_manager_state()["state"][table.model_id]["state"]["_whole_view"]
    assert table.model_id == shown_ids(kernel)[0]


@pytest.mark.parametrize("again", ["kept[0]", "ipywidgets.VBox(kept); None", "display(kept[0], display_id=True); None"])
def test_a_closed_table_opens_again_as_its_game_now_stands(kernel, again):
    kernel.run("game = tw.new('toy', 2, seed=1)\nkept = [tw.play(game, viewpoint='all')]\nkept[0]", "its cell")
    kernel.run("game.play('roll')", "its cell")
    kernel.run("game.play('roll')")
    assert tables() == []

    kernel.run(again)

    (table,) = tables()
    state = ipywidgets.Widget.get_manager_state()["state"]
    assert table is kernel["kept"][0] and table.layout.model_id in state
    assert json.loads(state[table.model_id]["state"]["_whole_view"])["ply"] == 2
    kernel.click(table, "roll")
    assert table.ply == kernel["game"].ply == 3


def test_a_replaced_table_tells_its_observers_nothing_until_it_is_used(kernel):
    kernel.run("game, seen = tw.new('toy', 2, seed=1), []")
    for _ in range(3):
        kernel.run("table = tw.play(game)\ntable.observe(lambda change: seen.append(change.new), 'ply')\ntable", "cell")
    first = kernel["Out"][min(kernel["Out"])]

    kernel.run("game.play('roll')")
    assert kernel["seen"] == [1]

    assert first.ply == 1
    kernel.run("game.play('roll')")
    assert kernel["seen"] == [1, 1, 2, 2]


def test_a_table_that_was_never_shown_goes_on_telling_its_observers(kernel):
    kernel.run("game, seen = tw.new('toy', 2, seed=1), []\nkept = [tw.play(game)]\nkept[0].observe(seen.append, 'ply')")

    kernel.run("game.play('roll')")

    assert (tables(), len(kernel["seen"])) == ([], 1)


def test_a_table_that_its_user_has_closed_stays_closed(kernel):
    kernel.run("table = tw.play('toy')\ntable.close()\ntable")

    assert (tables(), shown_ids(kernel)) == ([], [])
    assert kernel.published[0][0]["text/plain"] == repr(kernel["table"])


@pytest.mark.parametrize("shown", ["tw.play('toy')", "tw.analyse(tw.new('toy'), iterations=1)"])
def test_append_display_data_puts_the_table_in_the_output_and_not_in_the_cell(kernel, shown):
    kernel.run(f"output = ipywidgets.Output()\noutput.append_display_data({shown})")

    (output,), (table,) = kernel["output"].outputs, tables()
    assert (output["data"][VIEW]["model_id"], kernel.published) == (table.model_id, [])

    kernel["output"].outputs = ()
    tidy(kernel)
    assert tables() == []


def test_a_display_handle_has_the_last_table_that_it_was_given(kernel):
    kernel.run("handle = display(tw.play('toy'), display_id=True)")
    for _ in range(2):
        kernel.run("handle.update(tw.play('toy'))", "updating")
    kernel.run("pass", "updating")

    assert [is_update for _, is_update in kernel.published] == [False, True, True]
    assert [table.model_id for table in tables()] == shown_ids(kernel)[-1:]


def test_without_the_registry_tables_play_and_stay_open(kernel, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(internals, "ipywidgets", SimpleNamespace(widgets=None, Widget=object, Output=ipywidgets.Output))
        for _ in range(2):
            kernel.run("table = tw.play('toy', 2, viewpoint='all')\ntable", "cell")
        kernel.click(kernel["table"], "roll")

    assert (len(tables()), kernel["table"].ply) == (2, 1)


def test_without_the_other_private_names_there_are_plain_answers():
    opened = []
    bare = SimpleNamespace(comm=SimpleNamespace(kernel="marimo"), open=lambda: opened.append(True))

    internals.reopen(bare)

    assert opened == [True]
    assert internals.observers(bare, ["ply"]) == []
    assert internals.option_labels(bare) is None
    assert not internals.closed_by_host(bare)


def test_a_table_in_two_cells_lasts_until_both_have_lost_it(kernel):
    kernel.run("table = tw.play('toy')\ntable", "one")
    kernel.run("table.show(); del table", "other")

    kernel.run("pass", "one")
    tidy(kernel)
    assert len(tables()) == 1

    kernel.run("pass", deleted=["other"])
    assert tables() == []


def test_a_table_that_a_page_still_draws_outlives_its_cell(kernel):
    kernel.run("tw.play('toy').show()", "copied")
    kernel.tell(*tables(), type="drawn", drawn=True)

    kernel.run("pass", "copied")
    assert len(tables()) == 1

    kernel.tell(*tables(), type="drawn", drawn=False)
    tidy(kernel)
    assert tables() == []


def test_an_erased_output_can_be_brought_back_until_the_next_cell_runs(kernel):
    kernel.run("tw.play('toy').show()")

    kernel.tell(*tables(), type="drawn", drawn=False, erased=True)
    kernel.tell(*tables(), type="drawn", drawn=True)
    kernel.tell(*tables(), type="drawn", drawn=False)  # the notebook is closed
    tidy(kernel)
    kernel.tell(*tables(), type="drawn", drawn=False, erased=True)
    assert len(tables()) == 1

    kernel.run("pass")
    assert tables() == []


def test_an_output_widget_keeps_the_table_that_it_has_and_those_on_their_way(kernel):
    kernel.run("output, ids = ipywidgets.Output(), []")
    for _ in range(3):
        kernel.run("output.msg_id = get_ipython().parent_header['header']['msg_id']\ntw.play('toy').show()", "slider")
    first, second, third = (table.model_id for table in tables())

    kernel["output"].outputs = ({"output_type": "display_data", "data": {VIEW: {"model_id": second}}},)
    tidy(kernel)

    assert first not in (second, third) == tuple(table.model_id for table in tables())


def test_where_cells_have_no_ids_a_displayed_table_is_kept(kernel):
    kernel.shell.parent_header = {}
    for _ in range(2):
        kernel.shell.run_cell("tw.play('toy').show()")
    tidy(kernel)

    assert len(tables()) == 2


def test_a_loop_that_never_shows_its_tables_leaves_no_pile(kernel):
    tidy(kernel)
    kernel.shell.user_ns["tables"] = tables
    kernel.run("most = max(tw.play('toy') and len(tables()) for _ in range(200))")

    assert kernel["most"] < 70
    assert tables() == []
