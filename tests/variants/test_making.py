"""What a variant may say, what follows from it, and what is refused."""

from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.checking import CHECKS
from tablewidgets.checking.walks import take_walks
from tablewidgets.plugins.registry import find_game_type
from tests.core.helpers import refused
from tests.variants.houses import BANKER, CHANGES, CUB, house, played, random_house

SAMPLES = Path(__file__).parents[1] / "samples"


def card(game, name):
    return next(row for row in tw.cards(game) if row["name"] == name)


def faults(game_id, **changes):
    with pytest.raises(tw.TableError) as caught:
        tw.variant(game_id, **changes)
    return str(caught.value).split("\n- ")[1:]


def test_a_changed_card_plays_beside_the_usual_one():
    position = {"players": [{"hand": ["seahorse-3", "crab-3"], "pearls": 0}, {}], "court": ["Miller"]}

    ours, usual = tw.position(house("abyss"), position), tw.position("abyss", position)

    assert ["recruit Miller" in game.moves() for game in (ours, usual)] == [True, False]
    assert [card(game, "Miller")["cost"] for game in (house("abyss"), "abyss")] == [6, 8]


def test_an_added_lords_power_works_and_its_text_says_so():
    game = tw.position(house("abyss"), {"players": [{"hand": ["crab-3"]}, {}], "court": ["Banker"]})
    game.play("recruit Banker", "pay crab-3", "confirm")

    assert game.view()["players"][0]["pearls"] == 1 + 7 + 2  # and 2 for the court's refill
    assert card(house("abyss"), "Banker")["power"] == "Gain 7 pearls."
    assert "7 perles" in " ".join(game.log(lang="fr"))


def test_a_new_effect_drops_the_old_ones_number():
    changed = tw.variant("abyss", change={"Trader": {"effect": "shield"}, "Jailer": {"n": 2}})

    assert [card(changed, "Trader")[key] for key in ("n", "timing", "rule")] == [0, "ongoing", "A52"]
    assert card(changed, "Jailer")["power"] == "Every rival picks 2 cards of their hand and loses them."
    assert faults("abyss", change={"Trader": {"effect": "fine"}}) == ["change.Trader.n: It is missing."]


@pytest.mark.parametrize(
    ("change", "formula"),
    [
        ({"Jail": {"base": 0}}, "0 − 1 per lord"),
        ({"Throne Room": {"factor": 2}}, "2 × (Your strongest lord’s points)"),
        ({"Chasm": {"measure": "lords"}}, "5 + 3 per lord"),
    ],
)
def test_a_locations_formula_follows_its_numbers(change, formula):
    assert card(tw.variant("abyss", change=change), next(iter(change)))["formula"] == formula


def test_an_allys_name_follows_its_value():
    changed = tw.variant("abyss", change={"crab-5": {"value": 8}})

    assert card(changed, "crab-8")["copies"] == 1 and tw.variant(changed) == changed


def test_a_card_of_five_phases_gets_an_id_and_its_text():
    cub = card(house("abyss-phases"), "Kraken Cub")
    game = tw.position(house("abyss-phases"), {"players": [{"hand": ["Kraken Cub"]}, {}], "phase": "recruit"})
    game.play("recruit A121")

    assert (cub["id"], cub["text"]) == ("A121", "Level I ink ally, 9 points. Recruit it for 0 gold.")
    assert game.scores()[0]["total"] == 9


def test_karnags_board_numbers_tiles_and_creatures_change():
    game = played(tw.new(house("karnag"), seed=1), 10**6)
    view, log = game.view(), " ".join(game.log())

    assert (view["walls"], sorted(view["tiles"])) == (["c7"], ["T1", "T2", "T4", "T5", "T6"])
    assert log.count("puts a cube") == 3 * 2 * 6
    assert "A Dragon enters" in log and "Raja" not in log


@pytest.mark.parametrize("game_id", CHANGES)
def test_a_row_of_the_cards_can_be_handed_back_changed(game_id):
    row = {key: value for key, value in tw.cards(game_id)[0].items() if key != "id"}

    twin = tw.cards(tw.variant(game_id, add=[row | {"name": "twin", "points": 11}]))

    assert [each["points"] for each in twin if each["name"] == "twin"] == [11]


def test_however_it_is_typed_it_is_one_variant():
    typed = tw.variant("Abyss", change={" miller": {"Cost": 6, "points": 10}, "Keeper": {}}, remove=["ASSASSIN"] * 2)

    assert typed == tw.variant("abyss", change={"Miller": {"cost": 6}}, remove=["Assassin"])
    assert tw.variant("karnag", change={"gems": 4}) == tw.variant("karnag", change={"numbers": {"GEMS": 4}})


def test_a_variant_of_a_variant_is_told_from_the_usual_game():
    further = tw.variant(house("abyss"), change={"Banker": {"n": 2}, "Miller": {"cost": 8}})

    assert further == tw.variant("abyss", name=house("abyss").name, add=[BANKER | {"n": 2}], remove=["Assassin"])


def test_it_says_what_differs():
    assert repr(house("abyss", "Ours")).splitlines() == [
        "Ours (Abyss)",
        "- Changed: Miller (cost 8 → 6). Farmer, 10 points. No power. "
        "Costs 6 in exactly 2 races, one of them seahorse.",
        "- New: Banker. Merchant, 5 points. Once. Gain 7 pearls. Costs 3 in any one race.",
        "- Removed: Assassin.",
    ]
    assert "Our &lt;b&gt;{way}" in house("abyss")._repr_html_()


class TestFaults:
    def test_all_come_at_once_with_their_places_and_the_nearest_name(self):
        change = {"Miler": {}, "Miller": {"cots": 1, "points": 100}, "Trader": {"effect": "perls"}}

        assert sorted(faults("abyss", change=change, add=[BANKER | {"name": "jail"}, 3], remove=["Assasin"])) == [
            "add[0]: Something else in the game is called 'jail'.",
            "add[1]: Expected a dict, not 3.",
            "change.Miller.points: Expected a whole number from 0 to 99, not 100.",
            "change.Miller: Unknown key 'cots'. Did you mean 'cost'?",
            "change.Trader.effect: Unknown effect 'perls'. Did you mean 'pearls'?",
            "change: Unknown name 'Miler'. Did you mean 'Miller'?",
            "remove: Unknown card 'Assasin'. Did you mean 'Assassin'?",
        ]

    @pytest.mark.parametrize(
        ("game_id", "changes", "fault"),
        [
            ("abyss", {"change": {"Miller": {"power": "Gain 3 pearls."}}}, "power: It follows from the other"),
            ("abyss", {"change": {"Trader": {"power": "Win."}}}, "power: It follows from the other"),
            ("abyss", {"change": {"Miller": {"n": 2}}}, "n: It has no use where effect is 'none'."),
            ("abyss", {"change": {"Miller": {"kind": "ally"}}}, "A card keeps its kind."),
            ("abyss", {"change": {"Miller": {"cost": 6}}, "remove": ["miller"]}, "both changed and removed"),
            ("abyss", {"change": {"Miller": {}, "miller": {}}}, "is given twice"),
            ("abyss", {"add": [BANKER | {"name": "A, B"}]}, "add[0].name: A name has up to 30 letters"),
            ("abyss", {"add": [BANKER | {"name": "{n}"}]}, "add[0].name: A name has up to 30 letters"),
            ("abyss", {"add": [{"race": "crab", "value": 5}]}, "Something else in the game is called 'crab-5'."),
            ("abyss", {"add": [{"name": "crab-7", "race": "crab", "value": 6}]}, "add[0].name: It follows from"),
            ("abyss", {"add": [{"name": "What"}]}, "add[0].kind: It is missing."),
            ("abyss", {"remove": [f"crab-{n}" for n in range(1, 6)]}, "1 to 60 of 'crab', and would have 0."),
            ("abyss", {"remove": [row["name"] for row in tw.cards("abyss")[:30]]}, "7 to 100 of 'lord'"),
            ("abyss", {"change": {"monsters": 4}}, "change.monsters: Expected a whole number from 5"),
            ("abyss", {"remove": "Miller"}, "remove: Expected a list"),
            ("abyss", {"name": "x" * 61}, "name: A name has 1 to 60"),
            ("abyss", {"add": [BANKER] * 2000}, "at most 3,000 values"),
            ("abyss-phases", {"add": [CUB | {"id": "A101"}]}, "Something else in the game is called 'A101'."),
            ("abyss-phases", {"add": [CUB | {"effect": "ally", "n": 4}]}, "n: Expected a whole number from 1 to 3"),
            ("abyss-phases", {"remove": ["A101", "A102", "A103", "A104"]}, "17 to 60 of 'allies-1'"),
            ("karnag", {"change": {"numbers": {"gem": 4}}}, "change.numbers: Unknown key 'gem'. Did you mean 'gems'?"),
            ("karnag", {"change": {"map": "o"}}, "change.map: Expected a square"),
            ("karnag", {"change": {"cubes": 9}}, "change.set_up[1].slots: The tiles have room for 24 cubes"),
            ("karnag", {"add": [{"name": "T1", "major": "gem", "minor": "gem"}]}, "a number of its own"),
        ],
    )
    def test_one(self, game_id, changes, fault):
        assert fault in " ".join(faults(game_id, **changes))

    @pytest.mark.usefixtures("toy")
    def test_a_game_that_is_code_has_none(self):
        with refused("has no variants"):
            tw.variant("toy")


class TestFiles:
    @pytest.mark.parametrize("game_id", CHANGES)
    def test_it_comes_back_the_same(self, game_id, tmp_path):
        for _ in range(2):
            house(game_id).save(tmp_path / "house.toml")

        assert tw.variant(tmp_path / "house.toml") == house(game_id)

    @pytest.mark.parametrize("game_id", CHANGES)
    def test_version_1_opens(self, game_id):
        assert tw.variant(SAMPLES / f"{game_id}-variant-v1.toml") == house(game_id)

    def test_as_people_type_and_save_it(self, tmp_path):
        text = 'Game = “Abyss”\n\nRemove = ["assassin"]\n[Change.miller]\nCost = ۶\n[change.Keeper]\n'
        (tmp_path / "house.toml").write_text(text, "utf-8-sig", newline="\r\n")

        assert tw.variant(tmp_path / "house.toml") == tw.variant(
            "abyss", change=CHANGES["abyss"]["change"], remove=["Assassin"]
        )

    @pytest.mark.parametrize(
        ("text", "words"),
        [('game = "abyss"\nformat = 2', "Upgrade"), ("name = 'x'", "game: It is missing."), ("game = ", "not TOML")],
    )
    def test_what_cannot_be_read_says_why(self, tmp_path, text, words):
        (tmp_path / "house.toml").write_text(text)

        with refused(words):
            tw.variant(tmp_path / "house.toml")

    def test_it_does_not_undo_what_was_edited_by_hand(self, tmp_path):
        house("abyss").save(path := tmp_path / "house.toml")
        path.write_text(path.read_text("utf-8").replace("cost = 6", "cost = 5"), "utf-8")

        with refused("overwrite=True"):
            house("abyss").save(path)
        assert card(tw.variant(path), "Miller")["cost"] == 5

    def test_it_replaces_no_lesson_and_no_lesson_replaces_it(self, tmp_path):
        tw.lesson("abyss", 1).save(lesson := tmp_path / "lesson.toml")
        house("abyss").save(variant := tmp_path / "house.toml")

        with refused("is not a variant"):
            house("abyss").save(lesson)
        with refused("is not a lesson"):
            tw.lesson("abyss", 1).save(variant)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game_id", CHANGES)
def test_a_random_variant_that_is_accepted_can_be_played(game_id, seed):
    variant = random_house(game_id, seed)
    seats = find_game_type(variant).seat_counts[-1]

    for level in ("random", "easy"):
        game = tw.simulate(variant, [level] * seats, games=1, seed=seed).game(0)
        assert game.is_over and tw.loads(game.record()).scores() == game.scores()
        game.goto(game.ply // 2)
        assert tw.bot("strong", iterations=2).choose(game) in game.moves()
    assert tw.variant(variant) == variant


@pytest.mark.parametrize("game_id", CHANGES)
def test_a_variant_keeps_the_rules_contract(game_id):
    walk = next(iter(take_walks(find_game_type(house(game_id, "Ours")).rules(2, {}), 0)))

    assert [check(walk) for check in CHECKS] == [None] * len(CHECKS)
