"""A table is closed when its outputs are gone and no code holds it, and never before."""

import gc

import comm
import ipywidgets
import pytest

import tablewidgets as tw
from tablewidgets.widgets.widget import Widget
from tests.widgets.kernel import open_widgets

VIEW = "application/vnd.jupyter.widget-view+json"


def tables():
    return [widget for widget in open_widgets() if isinstance(widget, Widget)]


def tidy(kernel):
    """Push the last values out of `_`, `__` and `___`, and give cause for a sweep."""
    for source in ("1", "2", "3", "tw.play('toy').close()"):
        kernel.run(source)


@pytest.mark.parametrize(
    ("source", "runs"),
    [
        ("tw.play('toy')", 200),
        ("table = tw.play('toy')\ntable.observe(print, 'ply')\ntable", 200),
        ("tw.play(game).show()", 200),
        ("tw.lesson('abyss', 1)", 20),
        ("tw.analyse(game, iterations=1)", 20),
        ("tw.play('toy', seed=1, autosave=path)", 20),
    ],
)
def test_reruns_leave_no_pile(kernel, tmp_path, source, runs):
    kernel.run(f"game, path = tw.new('toy'), {str(tmp_path / 'kept.tw')!r}")

    def after(runs):
        for _ in range(runs):
            kernel.run(source, "again")
        gc.collect()
        alive = sum(issubclass(type(each), Widget | tw.Game) for each in gc.get_objects())
        held = open_widgets(), comm.get_comm_manager().comms, kernel["game"]._cursor.match.listeners, kernel["Out"]
        return alive, [len(each) for each in held]

    assert after(5) == after(runs)
    assert 1 <= len(tables()) <= 3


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
    # What a reloaded page is sent.
    assert '"ply":1' in ipywidgets.Widget.get_manager_state()["state"][table.model_id]["state"]["_whole_view"]
    assert kernel["Out"][min(kernel["Out"])] is table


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

    assert kernel["most"] < 50
    assert tables() == []
