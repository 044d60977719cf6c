"""A variant is taken wherever a game's id is, and travels inside whatever is stored."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.__main__ import main
from tablewidgets.api.game import cursor_of
from tablewidgets.bots.estimates import UNFITTED, usual_errors
from tablewidgets.sharing.packing import pack, unpack
from tests.core.helpers import refused
from tests.presenter.page import Page
from tests.server.visitors import Visitor
from tests.variants.houses import CHANGES, house, played

SAMPLES = Path(__file__).parents[1] / "samples"
BANKING = {"players": [{"hand": ["crab-3"]}, {}], "court": ["Banker"]}
LESSON = {"title": "Bank", "step": [{"position": BANKING, "solution": "recruit Banker, pay crab-3, confirm"}]}
every_game = pytest.mark.parametrize("game_id", CHANGES)


def variant_of(game):
    return cursor_of(game).rules.game_type.variant


@every_game
def test_a_record_and_a_position_open_where_the_variant_was_never_made(game_id):
    game = played(tw.new(house(game_id), seed=2), 60)
    script = f"""
import json, pickle, sys, tablewidgets as tw
record, position, pickled = pickle.load(sys.stdin.buffer)
games = [tw.loads(record), tw.position({game_id!r}, json.dumps(position)), pickled]
print(json.dumps([[each.position(), each.moves()] for each in games]))
"""
    stored = pickle.dumps((game.record(), game.position(), game))

    done = subprocess.run([sys.executable, "-c", script], input=stored, capture_output=True, check=True)

    assert json.loads(done.stdout) == [[game.position(), game.moves()]] * 3
    assert game.record().startswith("tablewidgets record 4\n") and game.position()["format"] == 4


def test_the_samples_of_version_4_open():
    games = [tw.load(SAMPLES / "abyss-v4.tw"), tw.position("abyss", SAMPLES / "abyss-position-v4.json")]
    lesson = tw.lesson(SAMPLES / "lesson-v4.toml")
    lesson.play("recruit Banker", "pay crab-3", "confirm")

    assert [game.view()["players"][0]["pearls"] for game in (*games, lesson.game)] == [10] * 3


def test_a_position_of_another_variant_is_refused():
    with refused("belongs to another variant"):
        tw.position(tw.variant("abyss", remove=["Miller"]), tw.new(house("abyss")).position())


def test_a_bad_variant_in_a_record_names_its_line():
    with refused("Line 3 of the record", "Did you mean 'Miller'?"):
        tw.loads('tablewidgets record 4\ngame: abyss\nvariant: {"remove": ["Miler"]}')


@every_game
def test_the_table_shows_its_name_and_what_differs_in_each_language(game_id):
    shown = [Page(tw.new(house(game_id)), lang=lang).presenter.static() for lang in ("en", "fr", "sv", "fa")]

    assert shown[0]["variant"] == house(game_id).differences
    assert len({tuple(each["variant"]) for each in shown}) == 4
    assert all("Our <b>{way}" in each["title"] for each in shown)
    assert "Our &lt;b&gt;{way}" in tw.new(house(game_id)).to_svg()
    assert Page(tw.new(game_id)).presenter.static()["variant"] == []


@every_game
def test_the_editors_call_and_a_pasted_position_keep_it(game_id):
    table = tw.edit(house(game_id), seed=1)
    called, page = eval(table.position_call, {"tw": tw}), Page(tw.new(game_id))
    page.do("open", text=table.position_call)

    assert variant_of(called) is page.presenter.cursor.rules.game_type.variant is variant_of(table.game)


def test_a_bare_position_is_pasted_into_the_tables_own_variant():
    page = Page(tw.new(house("abyss")))
    page.do("open", text=json.dumps(BANKING))

    assert page.view["board"]["court"] == ["Banker"]


@every_game
def test_the_rulebook_follows_and_shows_only_scenes_that_hold(game_id):
    usual, page = (Page(tw.new(each)) for each in (game_id, house(game_id)))
    rules, all_rules = (
        [rule for part in each.fetch("book")["chapters"] for rule in part["rules"]] for each in (page, usual)
    )

    assert sum(rule["example"] for rule in rules) < sum(rule["example"] for rule in all_rules)
    assert any(rule["picture"] for rule in rules) or game_id == "karnag"  # whose scenes are for another map
    assert all(page.fetch("picture", key=rule["key"]) for rule in rules if rule["picture"])
    assert house(game_id).differences[0] in repr(tw.rules(house(game_id)))


def test_a_rule_that_names_a_changed_card_says_so():
    page = Page(tw.new(tw.variant("abyss", change={"Recruiter": {"n": 5}})))
    (rule,) = [rule for part in page.fetch("book")["chapters"] for rule in part["rules"] if "A53" in rule["ids"]]

    assert "Rivals need 5 more" in json.dumps(rule["text"])


class TestLessons:
    def test_ones_own_is_saved_with_it(self, tmp_path):
        tw.lesson(LESSON | {"game": house("abyss")}).save(tmp_path / "bank.toml")
        lesson = tw.lesson(tmp_path / "bank.toml")
        lesson.play("recruit Banker", "pay crab-3", "confirm")

        assert lesson.progress["passed"] == [True] and variant_of(lesson.game).name == house("abyss").name
        assert (tmp_path / "bank.toml").read_text().startswith("format = 4\n")

    def test_one_from_a_game_has_it(self):
        game = tw.position(house("abyss"), BANKING)
        game.play("recruit Banker", "pay crab-3", "confirm")
        game.comment("Rich.")

        assert variant_of(tw.lesson(game).game) is variant_of(game)

    def test_ours_are_offered_only_where_they_stay_true(self):
        variant = tw.variant("abyss", change={"Miller": {"cost": 6}})
        offered = [row["number"] for row in tw.lessons(variant)]
        other = next(row["number"] for row in tw.lessons("abyss") if row["number"] not in offered)

        assert variant_of(tw.lesson(variant, offered[0]).game).name == "House rules"
        with refused("would not be true"):
            tw.lesson(variant, other)
        assert tw.lessons(tw.variant("karnag", change={"gems": 4})) == []


def test_an_exported_file_carries_it():
    variant = tw.variant("abyss", change={"Miller": {"cost": 6}})
    shown = [tw.play(variant), tw.rules(variant), tw.lesson(variant, tw.lessons(variant)[0]["id"])]

    tables = unpack(json.loads(json.dumps(pack([each._presenter for each in shown]))))

    assert [table.static()["variant"] for table in tables] == [variant.differences] * 3


def test_an_autosave_of_another_variant_is_left_alone(tmp_path):
    tw.play(tw.variant("abyss", remove=["Miller"]), autosave=tmp_path / "game.tw").game.play("explore")

    with refused("belongs to another game"):
        tw.play(tw.variant("abyss", remove=["Keeper"]), autosave=tmp_path / "game.tw")


def test_a_room_and_a_score_sheet_have_it():
    room = tw.host(house("abyss"), ["Ann", "Bo"])

    assert variant_of(room.game) is variant_of(tw.transcribe(house("abyss"), 2).game) is not None
    assert house("abyss").differences[0] in json.dumps(Visitor(room.links[0]).pushes, ensure_ascii=False)


@every_game
def test_hints_rest_on_playouts_and_are_less_sure(game_id):
    game = played(tw.new(house(game_id), seed=1), 40)

    assert usual_errors(cursor_of(game).rules.game_type, near_end=False)[:3] == UNFITTED[:3]
    assert tw.bot("medium").choose(game) in game.moves() and tw.bot("strong", iterations=2).choose(game) in game.moves()


def test_the_same_position_has_a_wider_margin_in_a_variant():
    position = played(tw.new("abyss-phases", seed=1), 20, "easy").position()
    games = [
        tw.position(each, position)
        for each in ("abyss-phases", tw.variant("abyss-phases", change={"D01": {"base": 4}}))
    ]

    usual, changed = (tw.analyse(game, iterations=10).rows[0]["margin"] for game in games)

    assert changed > 1.3 * usual


def test_other_processes_play_the_same_games():
    here, there = (tw.simulate(house("karnag"), games=4, workers=workers).rows for workers in (1, 2))

    assert here == there != tw.simulate("karnag", games=4).rows


def test_the_adapters_take_it():
    pyspiel = pytest.importorskip("pyspiel")
    game, env = tw.openspiel_game(house("abyss")), tw.pettingzoo_env(house("abyss"))
    env.reset(seed=0)

    assert pyspiel.load_game(str(game)).num_distinct_actions() == game.num_distinct_actions()
    assert variant_of(tw.from_openspiel(pyspiel.load_game(str(game)).new_initial_state())) is variant_of(env.game)


def test_the_command_line_takes_its_file(tmp_path, capsys):
    house("abyss", "Ours").save(tmp_path / "house.toml")

    assert main(["simulate", str(tmp_path / "house.toml"), "--games", "2", "--cards"]) == 0
    assert main(["export", str(tmp_path / "house.toml"), "-o", str(tmp_path / "house.svg")]) == 0
    assert "2 games of Ours (Abyss)" in (printed := capsys.readouterr().out) and "Banker" in printed
    assert "Ours (Abyss)" in (tmp_path / "house.svg").read_text("utf-8")
