"""Typed positions, and the files that users hold."""

import json
from pathlib import Path
from random import Random

import pytest

import tablewidgets as tw
from tests.games.abyss_phases.helpers import CARDS, CROWNED, GAME, ids, moment, player, stage

SAMPLES = Path(__file__).parents[2] / "samples"


def test_what_is_not_given_has_its_set_up_value_or_is_dealt():
    me = {"influence": 5, "gold": 0, "hand": ["A301"], "allies": ["A101"], "locations": ["L104"], "lords": ["D10"]}

    game = tw.position(GAME, {"players": [me, {}]})

    view = game.view(1)
    assert moment(game) == (1, "adventure", 0)
    assert me.items() <= player(game).items()
    assert (view["players"][1]["influence"], view["players"][1]["hand"], view["known"]["hands"]) == (5, [], [[], []])
    assert [len(row) for row in view["rows"].values()] == [5, 5, 5, 1, 3, 6]
    assert list(view["decks"].values()) == [14, 15, 14, 10, 9, 5]


def test_keys_ids_and_names_are_read_in_any_letter_case():
    typed = {
        "Players": [{"HAND": ["a301", " reef  page"], "Lords": ["envoy iridia"]}, {}],
        "Phase": "Recruit",
        "Next": ["otter pup"],
    }
    clean = {"players": [{"hand": ["A101", "A301"], "lords": ["D10"]}, {}], "phase": "recruit", "next": ["A107"]}

    assert tw.position(GAME, typed, seed=1).position() == tw.position(GAME, clean, seed=1).position()


def test_r4_a_staged_reward_turn_has_had_its_lords_power():
    assert player(stage({"lords": ["D03"], "allies": CROWNED[:1]}, phase="reward"))["gold"] == 0


@pytest.mark.parametrize(
    ("me", "table", "fault"),
    [
        ({"influence": 11}, {}, "influence: Expected a whole number from 0 to 10, not 11"),
        ({"influence": 36}, {"options": {"influence_supply": "shared"}}, "has 40 influence, and the players hold 41"),
        ({"hand": ["Reef Paige"]}, {}, "Unknown ally 'Reef Paige'. Did you mean 'Reef Page'"),
        ({"allies": ["L101"]}, {}, "Unknown ally 'L101'"),
        ({"hand": ["A101"], "allies": ["A101"]}, {}, "has 1 of 'A101', and the position uses 2"),
        ({"lords": ["D01", "D02"]}, {}, "max_lords is 1, and this player has 2"),
        ({}, {"rows": {"allies-1": ["A201"]}}, "A201 belongs in the row 'allies-2'"),
        ({}, {"rows": {"locations-1": ["L101", "L102"]}}, "room for 1, not 2"),
        ({}, {"rows": {"allies1": []}}, "Did you mean 'allies-1'"),
        ({}, {"round": 11}, "from 1 to 10, not 11"),
        ({"hand": ["A101"]}, {"next": ["A101"]}, "'A101' cannot be drawn"),
        ({}, {"known": {"hands": [["A101"]]}}, "the hand does not hold it"),
        ({}, {"picks": ["A101"]}, "Seat 0 cannot have picked A101 in 'adventure'"),
        ({"hand": ["A101", "A102"]}, {"picks": ["A101", "A102"]}, "Only one ally is taken from each row"),
        ({"allies": ids("A1")[:4]}, {"phase": "recruit", "picks": ids("A1")[:4]}, "allows 3, not 4"),
        ({"allies": CROWNED[:2]}, {"phase": "reward", "picks": ["location"]}, "cannot have picked location"),
        ({}, {"phase": "refill", "picks": ["gold"]}, "nobody’s turn in 'refill'"),
        ({}, {"due": ["A105"]}, "A105 is not among the cards that seat 0 has in play"),
        ({}, {"gaps": [{"card": "A101"}]}, "no player has it"),
        ({"hand": ["A101", "A102"]}, {"gaps": [{"card": "A101"}, {"card": "A102"}]}, "is given twice"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(me, table, fault):
    with pytest.raises(tw.TableError, match=fault):
        tw.position(GAME, {"players": [me, {}], **table})


def test_all_faults_come_at_once():
    with pytest.raises(tw.TableError) as error:
        tw.position(GAME, {"players": [{"gold": 20, "golds": 1}, {"gold": 11}], "phase": "explore"})

    assert str(error.value).splitlines()[1:] == [
        "- The game has 30 gold, and the players hold 31 (P4).",
        "- phase: Unknown phase 'explore'. Did you mean 'exploration'?",
        "- players[0]: Unknown key 'golds'. Did you mean 'gold'?",
    ]


def test_a_corrupted_position_is_refused_or_plays_to_the_end():
    rng, outcomes = Random(0), set()
    junk = [None, -1, 0, 1, 3, 99, True, "", "gold", "pass", "crown", "deal", "refill", "reward", "claim", [], {}]
    for seed in range(150):
        game = tw.new(GAME, 2 + seed % 3, seed=seed)
        for _ in range(rng.randrange(30)):
            game.play(rng.choice(game.moves()))
        position = holder = game.position() | {"due": [], "picks": game.view()["picks"]}
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or not holder[key] or rng.random() < 0.2:
                break
            holder = holder[key]
        holder[key] = rng.choice([rng.choice(junk), rng.choice(list(CARDS)), [rng.choice([*CARDS, *junk])]])
        try:
            game = tw.position(GAME, position, seed=seed)
        except tw.TableError:
            outcomes.add("refused")
            continue
        while not game.is_over:
            assert len(game._cursor.rules.display.board(game.view())["players"]) == len(game.scores())
            game.play(rng.choice(game.moves()))
        outcomes.add("played")

    assert outcomes == {"refused", "played"}


# The samples are files as users hold them. If a change makes one fail, it breaks theirs too: never write these again.


@pytest.mark.filterwarnings("ignore:The record was made with revision")
@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["clean", "windows"])
def test_the_sample_record_opens_whole(saved, tmp_path):
    def lines(record):
        return [line for line in record.splitlines() if not line.startswith("revision:")]

    text = (SAMPLES / "abyss-phases-v1.tw").read_text("utf-8")
    (tmp_path / "game.tw").write_bytes(saved(text).encode())

    game = tw.load(tmp_path / "game.tw")

    assert lines(game.record()) == lines(text)
    assert (game.is_over, [score["total"] for score in game.scores()]) == (True, [25, 35, 22])


def test_the_sample_position_opens_whole():
    sample = json.loads((SAMPLES / "abyss-phases-position.json").read_text("utf-8"))

    position = tw.position(GAME, sample).position()

    assert sample.pop("options").items() <= position["options"].items()
    assert {key: position[key] for key in sample} == sample


def test_a_player_who_is_passed_over_at_the_start_is_in_the_log_also_after_a_record():
    game = tw.position("abyss-phases", {"players": [{"influence": 4}, {}], "phase": "claim"})

    twin = tw.loads(game.record())

    assert (game.to_move, game.log()) == (1, ["Player 1 can afford no lord."])
    assert (twin.log(), twin.position()) == (game.log(), game.position())
