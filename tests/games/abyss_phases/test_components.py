"""Two sets of components, side by side in one process."""

import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError, replace
from importlib.resources import files

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.games.abyss_phases import GAME_TYPE
from tablewidgets.games.abyss_phases.components import read_components
from tablewidgets.games.abyss_phases.rules import FivePhasesType
from tablewidgets.text.messages import sentence
from tests.games.abyss_phases.helpers import GAME, played_with, player, purse, stage

DATA = files("tablewidgets.games.abyss_phases") / "data"
SHIPPED = GAME_TYPE.components


def read_edited(folder, edit):
    for file in DATA.iterdir():
        (folder / file.name).write_bytes(edit(file.read_text("utf-8")).encode())
    return read_components(folder)


@pytest.fixture
def house(tmp_path):
    """A108 has another name, cost and gain, A199 is new, A102 is gone, and resting pays more."""

    def edit(text):
        lines = [line for line in text.splitlines() if not line.startswith(("A102", "A108"))]
        if "cost_type" in text:
            lines += ["A108,Slug Drover,1,kelp,influence,2,6,0,gold,1", "A199,Kraken Cub,1,ink,gold,0,9,2,none,0"]
        return "\n".join(lines)

    return replace(read_edited(tmp_path, edit), rest=4, own_influence=12)


def test_each_game_follows_its_own_cards(house):
    usual = stage({"hand": ["A108"]}, phase="recruit")
    with played_with(house):
        other = stage({"hand": ["Slug Drover", "Kraken Cub"]}, phase="recruit")

    other.play("recruit Slug Drover")
    usual.play("recruit Snail Drover")
    other.play("recruit A199")

    assert (purse(usual), purse(other)) == ((4, 4), (3, 1))
    assert [game.scores()[0]["total"] for game in (usual, other)] == [SHIPPED.allies["A108"].points, 15]
    assert other.log()[0] == "Player 1 recruits Slug Drover for 2 influence."
    for game, move in ((usual, "take A199"), (other, "take A102")):
        with pytest.raises(tw.TableError, match="Unknown move"):
            game.play(move)


def test_each_game_follows_its_own_numbers(house):
    usual = stage({"influence": 7})
    with played_with(house):
        other = stage({"influence": 7})

    for game in (usual, other):
        game.play("pass")

    assert (player(usual)["influence"], player(other)["influence"]) == (9, 11)


def test_each_display_shows_its_own_components(house):
    usual, other = GAME_TYPE, FivePhasesType(house)

    assert [each.display.components()["cards"]["A108"]["name"] for each in (usual, other)] == [
        "Snail Drover",
        "Slug Drover",
    ]
    assert ["A199" in each.display.editing.pieces for each in (usual, other)] == [False, True]
    assert [sentence(each.display.figures(each.rules(2, {}).options, 2)["A108_cost"]) for each in (usual, other)] == [
        "1 influence",
        "2 influence",
    ]
    assert sentence(other.offered_options["influence_supply"].choices["own"]) == "12 for each player"


def test_bots_play_both_in_turn_as_they_play_each_alone(house):
    def deal():
        with played_with(house):
            other = tw.new(GAME, seed=3)
        return tw.new(GAME, seed=3), other

    def step(game):
        game.step(tw.bot("easy") if game.ply % 9 else tw.bot("strong", iterations=4))

    alone, together = deal(), deal()
    for game in alone:
        while not game.is_over:
            step(game)
    while playing := [game for game in together if not game.is_over]:
        for game in playing:
            step(game)

    assert [game.history() for game in together] == [game.history() for game in alone]
    assert alone[0].history() != alone[1].history()


def test_the_revision_follows_all_but_the_names(house, tmp_path):
    renamed = FivePhasesType(read_edited(tmp_path, lambda text: text.replace("Snail", "Slug")))

    assert GAME_TYPE.revision == renamed.revision == "8ad35e62"
    assert GAME_TYPE.display.edition != renamed.display.edition
    assert len({each.revision for each in (SHIPPED, house, replace(house, rest=2), replace(SHIPPED, rest=3))}) == 4


def test_files_from_a_spreadsheet_give_the_same_cards(tmp_path):
    saved = read_edited(tmp_path, lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n").replace(",coral", ", Coral"))

    assert saved.cards == SHIPPED.cards


def test_a_level_that_has_no_row_is_named_with_its_place(tmp_path):
    with pytest.raises(tw.TableError, match=r"locations.csv, line 2: level must be from 1 to 2, not 3"):
        read_edited(tmp_path, lambda text: text.replace("Polyp Garden,1", "Polyp Garden,3"))


def test_components_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        SHIPPED.rest = 3


def test_the_shipped_cards_stay_out_of_a_pickle():
    state = GAME_TYPE.rules(2, {}).start()

    assert pickle.loads(pickle.dumps(GAME_TYPE)) is GAME_TYPE
    assert pickle.loads(pickle.dumps(state)).components is SHIPPED
    assert b"Snail Drover" not in pickle.dumps(tw.new(GAME))


def test_other_components_travel_to_another_process(house):
    with played_with(house):
        game = stage({"hand": ["A199"]}, phase="recruit")
    state = cursor_of(game).now.state
    script = "import pickle, sys; g = pickle.load(sys.stdin.buffer); g.play('recruit Kraken Cub'); print(g.scores()[0])"

    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(game), capture_output=True, check=True)

    assert b"'total': 9" in done.stdout
    assert pickle.loads(pickle.dumps(state)) == state
