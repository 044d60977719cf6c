"""Other sets of cards, played beside the shipped one."""

import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError, replace
from importlib.resources import files
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of, game_of
from tablewidgets.core.cursor import Cursor
from tablewidgets.core.rules import CHANCE, NOBODY
from tablewidgets.formats.positions import read_position
from tablewidgets.games.abyss import GAME_TYPE
from tablewidgets.games.abyss.components import SHIPPED, read_components
from tablewidgets.games.abyss.rules import AbyssType
from tablewidgets.text.messages import sentence
from tests.games.abyss.census import census
from tests.games.abyss.helpers import NAMES, ample_payment, moves, pearls, player, recruit

DATA = files("tablewidgets.games.abyss") / "data"
COURT = ["Miller", "Landowner", "Reaper", "Shepherd"]


def changed(**lords):
    cards = tuple(replace(lord, **lords.get(lord.name, {})) for lord in SHIPPED.lord_cards)
    return AbyssType(replace(SHIPPED, lord_cards=cards))


def twinned(lord, **changes):
    """With one more lord, the Twin, which is a changed copy of this one."""
    twin = replace(SHIPPED.lords[lord], name="Twin", **changes)
    return AbyssType(replace(SHIPPED, lord_cards=(*SHIPPED.lord_cards, twin)))


def staged(game_type, ann=(), bo=(), **board):
    data = {"players": [dict(ann), dict(bo)], "court": [], "locations": [], **board}
    moment, _ = read_position(game_type, data, 0, {}, None)
    return game_of(Cursor.begin(moment, cursor_of(tw.new("abyss", NAMES[:2])).match.players, staged=True))


def hired(game_type, lord, ann=(), bo=(), like=None):
    payment = ample_payment(like or lord)
    game = staged(game_type, {**dict(ann), "hand": payment}, bo, court=[lord, *COURT])
    recruit(game, lord, *payment)
    return game


def walk(game_type, seats, seed):
    """Each state of a random game at which a seat decides, with the events since the one before."""
    rules, rng = game_type.rules(seats, {}), Random(seed)
    state = rules.start()
    state.events = []
    while state.actor != NOBODY:
        if state.actor == CHANCE:
            # Not by the bag's order, which follows the names.
            bag = sorted(rules.bag(state)[1], key=lambda name: name.rstrip("#"))
            rules.resolve(state, rng.choice(bag))
            continue
        yield rules, state
        state.events = []
        rules.apply(state, rng.choice(sorted(rules.legal(state))))


def edited(folder, file="lords.csv", old="", new=""):
    for each in DATA.iterdir():
        text = each.read_text("utf-8")
        assert each.name != file or old in text
        (folder / each.name).write_text(text.replace(old, new, 1) if each.name == file else text, "utf-8")
    return folder


def test_two_sets_are_played_in_one_process(tmp_path):
    old, new = "Trader,merchant,10,3,shellfish,9,0,pearls,3", "Banker,merchant,10,3,shellfish,9,0,pearls,7"
    house = AbyssType(read_components(edited(tmp_path, old=old, new=new)))

    theirs, ours = hired(house, "Banker", like="Trader"), hired(GAME_TYPE, "Trader")

    assert (pearls(theirs), pearls(ours)) == ([8, 1], [4, 1])
    assert "Ann gains 7 pearls from the Banker." in theirs.log()
    assert (house.moves.find("recruit Trader"), GAME_TYPE.moves.find("recruit Banker")) == (None, None)
    assert "Banker" in house.display.components()["lords"]
    assert ["Banker" in each.display.editing.pieces for each in (house, GAME_TYPE)] == [True, False]


@pytest.mark.parametrize("seed", range(6))
def test_a_set_with_every_card_renamed_plays_and_speaks_alike(seed):
    lords = tuple(replace(lord, name=f"{lord.name}#") for lord in SHIPPED.lord_cards)
    tiles = tuple(tile._replace(name=f"{tile.name}#") for tile in SHIPPED.location_cards)
    house = AbyssType(replace(SHIPPED, lord_cards=lords, location_cards=tiles))

    def told(rules, state, tried):
        view, legal, display = rules.view(state, state.actor), rules.legal(state), rules.display
        prompt, refusals = display.prompt(view, legal), [rules.why_not(state, rules.moves[n]) for n in tried]
        texts = [prompt.question, prompt.guide, *(button.label for button in prompt.buttons)]
        texts += [*map(display.narrate, state.events), *(refusal._text for refusal in refusals if refusal)]
        return [sentence(text, NAMES) for text in texts], rules.heuristic(view, legal), rules.appraise(state)

    rng, count = Random(seed), len([*house.moves])
    for ours, theirs in zip(*(walk(each, 2 + seed % 3, seed) for each in (GAME_TYPE, house)), strict=True):
        tried = rng.sample(range(count), 3)
        (words, move, appraisal), (other_words, other_move, other_appraisal) = told(*ours, tried), told(*theirs, tried)

        assert (other_move.rstrip("#"), other_appraisal) == (move, appraisal)
        assert [text.replace("#", "") for text in other_words] == words
        for name in (*SHIPPED.lords, "Black Smokers"):
            assert " ".join(other_words).count(f"{name}#") == " ".join(other_words).count(name)


class TestNumbers:
    def test_a_fine(self):
        assert pearls(hired(changed(Seeker={"n": 5}), "Seeker", bo={"pearls": 6})) == [1, 1]

    def test_a_discard(self):
        game = hired(changed(Jailer={"n": 2}), "Jailer", bo={"hand": ["squid-1", "squid-2", "squid-3"]})
        game.play("discard squid-1", "discard squid-3")

        assert (player(game, 1)["hand"], game.view()["phase"]) == (["squid-2"], "action")

    def test_a_hand_limit(self):
        game = hired(changed(Commander={"n": 1}), "Commander", bo={"hand": ["squid-1", "squid-2"]})
        prompt = cursor_of(game).rules.display.prompt(game.view(1), game.moves())

        assert sentence(prompt.question, NAMES) == "Bo, discard 1 card for the Commander."
        assert sentence(prompt.guide) == "Click cards in your hand until 1 is left."

    def test_a_bribe(self):
        game = hired(changed(Corruptor={"n": 2}), "Corruptor", {"pearls": 3})
        game.play("bribe Miller")

        assert pearls(game) == [1, 1]

    def test_drawn_locations(self):
        assert len(moves(hired(changed(Hermit={"n": 4}), "Hermit"), "claim")) == 4

    def test_a_lower_threat(self):
        game = staged(changed(Tamer={"n": 3}), bo={"lords": ["Tamer"]}, threat=6, track=["monster"])

        assert moves(game, "fight") == {"fight key"}

    def test_income(self):
        house = changed(Landlord={"n": 3}, **{"Ship Master": {"n": 2}})
        game = staged(house, {"lords": ["Ship Master"]}, {"lords": ["Landlord"]}, track=["crab-1", "squid-1", "crab-2"])
        game.play("take")

        assert pearls(game) == [5, 4]

    @pytest.mark.parametrize(("discount", "price"), [(1, 11), (20, 0)])
    def test_a_price(self, discount, price):
        house = changed(Treasurer={"n": discount}, Recruiter={"n": 4})
        game = staged(house, {"lords": ["Treasurer"]}, {"lords": ["Recruiter"]}, court=["Miller"])

        assert house.display.board(game.view())["players"][0]["prices"] == {"Miller": price}


class TestTwoCardsWithOneEffect:
    def test_each_sells_once_a_turn_and_the_dearer_first(self):
        game = staged(twinned("Slaver", n=5), {"lords": ["Slaver", "Twin"], "hand": ["crab-1"] * 3})
        game.play("sell crab-1", "sell crab-1")

        assert game.log()[-2:] == ["Ann’s Twin sells crab 1 for 5 pearls.", "Ann’s Slaver sells crab 1 for 2 pearls."]
        assert game.why_not("sell crab-1").rule == "A48"

    def test_the_one_that_has_just_arrived_sets_the_bribe(self):
        game = hired(twinned("Corruptor", n=1), "Twin", {"lords": ["Corruptor"]}, like="Corruptor")
        game.play("bribe Miller")

        assert "Ann’s Twin buys the Miller for 1 pearl." in game.log()

    def test_the_lower_hand_limit_holds(self):
        game = staged(
            twinned("Commander", n=1), {"hand": ["crab-1"]}, {"lords": ["Twin", "Commander"]}, track=["crab-2"]
        )
        game.play("take")

        assert moves(game) == {"discard crab-1", "discard crab-2"}

    def test_a_location_that_copies_never_copies_its_like(self):
        twin = SHIPPED.locations["City of Mirrors"]._replace(name="Twin")
        house = AbyssType(replace(SHIPPED, location_cards=(*SHIPPED.location_cards, twin)))
        game = staged(house, {"locations": ["Twin"]}, {"locations": ["City of Mirrors", "Jail"]})

        assert [score["locations"] for score in game.scores()] == [15, 15]


class TestASetWithoutPowers:
    HOUSE = AbyssType(
        replace(
            SHIPPED,
            ally_cards=tuple(ally for ally in SHIPPED.ally_cards if ally.value != 2),
            lord_cards=tuple(replace(lord, effect="none", n=0) for lord in SHIPPED.lord_cards),
            location_cards=tuple(tile for tile in SHIPPED.location_cards if tile.measure != "nothing"),
        )
    )

    def test_it_keeps_its_components_and_refuses_exactly_the_illegal_moves(self):
        boxes = set()
        for turn, (rules, state) in enumerate(walk(self.HOUSE, 2, 0)):
            legal = rules.legal(state)
            boxes.add(tuple(sorted(map(str, census(state)))))
            assert rules.heuristic(rules.view(state, state.actor), legal) in legal
            if turn % 40 == 0:
                assert {move for move in rules.moves if rules.why_not(state, move) is None} == set(legal)

        assert [len(box) for box in boxes] == [56 + 35 + 19 + 20]

    @pytest.mark.parametrize("move", ["sell crab-1", "hunt 1", "swap Jail"])
    def test_a_refusal_says_so(self, move):
        assert "No card in this game has that power." in str(staged(self.HOUSE).why_not(move))

    @pytest.mark.parametrize(
        ("board", "fault"), [({"phase": "corruptor"}, "Unknown phase"), ({"turn": {"extra": True}}, "No card")]
    )
    def test_a_position_cannot_call_on_one(self, board, fault):
        with pytest.raises(tw.TableError, match=fault):
            staged(self.HOUSE, **board)


def test_the_revision_follows_what_bears_on_play():
    others = [changed(Trader={"n": 4}), changed(Oracle={"effect": "replace"}), changed(Miller={"cost": 6})]

    assert GAME_TYPE.revision == "25620003"
    assert len({each.revision for each in (GAME_TYPE, *others)}) == 4


def test_a_set_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        SHIPPED.monsters = 7


def test_the_shipped_set_is_pickled_by_name():
    state = GAME_TYPE.rules(2, {}).start()

    assert pickle.loads(pickle.dumps(GAME_TYPE)) is GAME_TYPE
    assert pickle.loads(pickle.dumps(state)).components is SHIPPED
    assert b"merchant" not in pickle.dumps((GAME_TYPE, state))


def test_a_game_with_another_set_goes_on_in_another_process():
    game = staged(changed(Slaver={"name": "Fence", "n": 9}), {"lords": ["Fence"], "hand": ["crab-1"]})
    script = "import pickle, sys; g = pickle.load(sys.stdin.buffer); g.play('sell crab-1'); print(ascii(g.log()[-1]))"

    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(game), capture_output=True, check=True)

    assert b"Fence sells crab 1 for 9 pearls." in done.stdout


def test_files_as_a_spreadsheet_saves_them_give_the_same_set(tmp_path):
    for each in DATA.iterdir():
        text = each.read_text("utf-8").replace(",pearls,", ", Pearls ,").replace(",lords_of_guild,", ",LORDS_OF_GUILD,")
        (tmp_path / each.name).write_text(f"{text}\n,,\n", "utf-8-sig", newline="\r\n")

    assert AbyssType(read_components(tmp_path)).cards() == GAME_TYPE.cards()
    assert read_components(tmp_path).revision == GAME_TYPE.revision


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("lords.csv", "pearls,3", "perls,3", "lords.csv, line 10: Unknown effect 'perls'. Did you mean 'pearls'?"),
        ("lords.csv", "pearls,3", "pearls,", "lords.csv, line 10: n must be a whole number"),
        ("lords.csv", "shield,", "shield,2", "lords.csv, line 15: n must be 0, not 2."),
        ("lords.csv", "draw_locations,2", "draw_locations,5", "n must be from 1 to 4, not 5."),
        ("lords.csv", "Miller", "jail", "Two things in the game are called 'jail'."),
        ("lords.csv", "Miller", "", "Every lord and location needs a name."),
        ("locations.csv", "guild,soldier", "guild,crab", "locations.csv, line 2: Unknown of 'crab'."),
        ("allies.csv", "crab,5", "crab,10", "allies.csv, line 6: value must be from 1 to 9, not 10."),
    ],
)
def test_a_slip_in_a_file_is_named(tmp_path, file, old, new, complaint):
    with pytest.raises(tw.TableError) as caught:
        read_components(edited(tmp_path, file, old, new))

    assert complaint in str(caught.value)


def test_a_file_with_no_cards_is_refused(tmp_path):
    (edited(tmp_path) / "lords.csv").write_bytes(b"name,guild,cost\n")

    with pytest.raises(tw.TableError, match="at least one lord"):
        read_components(tmp_path)


def test_a_lords_row_has_what_its_face_shows():
    keys = "kind name guild cost races required_race points keys effect n timing power rule"

    assert " ".join(tw.cards("abyss")[0]) == keys
