"""The Table's traits, and `tw.play`."""

import gc
import threading
import weakref

import ipywidgets
import pytest
import traitlets

import tablewidgets as tw


def click(table, move):
    table._handle_custom_msg({"type": "play", "move": move, "at": table._view["at"]}, [])


@pytest.fixture
def table(toy):
    table = tw.play("toy", ["Ann", "Bo"], seed=1, viewpoint="all")
    table.game.play("roll", "roll", "roll", "roll")
    return table


def test_the_default_is_you_against_the_easy_bot_which_waits_for_a_page():
    table = tw.play("abyss", seed=2)
    click(table, "explore")

    assert isinstance(table, tw.Table)
    assert [player["name"] for player in table.game.view()["players"]] == ["Player 1", "Easy bot"]
    assert (table.viewpoint, table.ply, table.game.ply) == (0, 1, 1)


def test_setting_ply_steps_the_game_and_stepping_the_game_sets_ply(table):
    seen = []
    table.observe(lambda change: seen.append((change.new, table.game.ply, table._view["ply"])), "ply")

    table.ply = 1
    table.game.forward(2)

    assert seen == [(1, 1, 1), (3, 3, 3)]
    assert table.last_ply == 4


def test_a_linked_slider_follows_moves_and_shorter_variations(table):
    slider = ipywidgets.IntSlider()
    ipywidgets.dlink((table, "last_ply"), (slider, "max"))
    ipywidgets.link((table, "ply"), (slider, "value"))

    click(table, "roll")
    assert (slider.value, slider.max) == (5, 5)

    slider.value = 1
    table.game.play("draw")
    assert (slider.value, slider.max, table.game.ply) == (2, 2, 2)


def test_a_linked_dropdown_picks_the_viewpoint(table):
    dropdown = ipywidgets.Dropdown(options=["all", "spectator", 0, 1])
    ipywidgets.link((dropdown, "value"), (table, "viewpoint"))

    dropdown.value = 1
    assert [type(player["hand"]) for player in table._view["board"]["players"]] == [int, list]

    table._handle_custom_msg({"type": "viewpoint", "viewpoint": "spectator"}, [])
    assert dropdown.value == "spectator"


@pytest.mark.parametrize(
    ("trait", "value", "cause"),
    [
        ("ply", 5, "from 0 to 4, not 5"),
        ("ply", "2", "not '2'"),
        ("viewpoint", 2, "from 0 to 1, not 2"),
        ("viewpoint", "spectater", "Did you mean 'spectator'?"),
        ("game", "toy", "A table shows a Game"),
        ("game", None, "A table shows a Game"),
        ("ply", None, "not None"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(table, trait, value, cause):
    before = getattr(table, trait), table._view

    with pytest.raises(tw.TableError, match=cause):
        setattr(table, trait, value)

    assert (getattr(table, trait), table._view) == before


def test_no_viewpoint_means_the_default(table):
    table.viewpoint = None

    assert table.viewpoint == "turn"


def test_a_table_in_place_of_its_game_is_named_as_one(table):
    with pytest.raises(tw.TableError, match=r"not a Table\. .*table\.game"):
        tw.play(table)
    with pytest.raises(tw.TableError, match=r"such as table\.game, not <Table>\.$"):
        tw.bot("easy").choose(table)


def test_last_ply_is_read_only(table):
    with pytest.raises(traitlets.TraitError, match="read-only"):
        table.last_ply = 2


def test_a_table_can_be_given_another_game(table):
    old, table.game = table.game, tw.new("abyss", ["Ann", tw.bot("easy")])
    old.back()

    assert (table._static.content["game"], table.ply, table.last_ply, table.viewpoint) == ("abyss", 0, 0, 0)


def test_players_reseat_a_game_for_every_table(table):
    tw.play(table.game, ["Cy", tw.bot("random")])

    assert [player["name"] for player in table._view["players"]] == ["Cy", "Random bot"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seed": 1}, "'seed' is for a new game"),
        ({"die": "large"}, "'die' is for a new game"),
        ({"players": 3}, "2 seats, but 3"),
        ({"players": ["Cy", "easy"]}, r"tw\.bot\('easy'\)"),
        ({"players": ["Cy", "Di"], "viewpoint": 7}, "not 7"),
    ],
)
def test_bad_arguments_for_an_existing_game_leave_it_as_it_was(table, arguments, cause):
    before = table.game.record()

    with pytest.raises(tw.TableError, match=cause):
        tw.play(table.game, **arguments)

    assert table.game.record() == before


def test_the_text_of_a_table_is_the_whole_board_from_its_viewpoint():
    game = tw.position("abyss", {"players": [{"hand": ["crab-5"]}, {"hand": ["squid-5"]}]})

    text = tw.play(game, viewpoint=1)._repr_mimebundle_()[0]["text/plain"]

    assert "squid-5" in text
    assert "crab-5" not in text


def test_an_observer_that_raises_keeps_no_other_table_from_redrawing(table):
    other, replies = tw.play(table.game), []
    table.send = replies.append
    table.observe(lambda change: 1 / 0, "ply")

    click(table, "roll")

    assert replies[-1]["error"] == "ZeroDivisionError: division by zero"
    assert (table._view["ply"], other._view["ply"]) == (5, 5)


@pytest.mark.parametrize("names", ["last_ply", "ply", traitlets.All])
def test_an_observer_that_raises_leaves_no_trait_stale(table, names):
    table.observe(observer := lambda change: 1 / 0, names)

    with pytest.raises(ZeroDivisionError):
        table.game.play("roll")
    table.unobserve(observer, names)

    assert (table.ply, table.last_ply, table.game.ply) == (5, 5, 5)


def test_a_closed_table_lets_go_of_its_game(table):
    other = tw.play(table.game)
    other.close()
    closed, other = weakref.ref(other), None
    gc.collect()

    table.game.back()

    assert closed() is None


def test_clicks_on_one_thread_and_moves_on_another_leave_a_sound_game():
    table = tw.play("abyss", 2, seed=3, viewpoint="all")
    game = table.game

    def clicks():
        while moves := table._view["moves"]:
            click(table, moves[0])

    clicker = threading.Thread(target=clicks)
    clicker.start()
    while not game.is_over:
        with game._cursor.match.lock:
            if not game.is_over:
                game.step(tw.bot("easy"))
    clicker.join()

    assert tw.loads(game.record()).position() == game.position()
    assert table.ply == table._view["ply"] == game.ply
