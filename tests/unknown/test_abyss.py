"""Unknown cards in Abyss, by worked examples."""

from fractions import Fraction
from itertools import combinations_with_replacement
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tests.core.helpers import refused

COURT = ["Miller", "Shepherd", "Sage", "Hunter", "Jailer", "Slaver"]


def staged(me=None, rival=None, **keys):
    return tw.position("abyss", {"players": [me or {}, rival or {}], "court": COURT, "locations": ["Jail"], **keys})


def hand(game, seat=0):
    return game.view("all")["players"][seat]["hand"]


def test_a_count_is_face_down_for_everyone_and_unseen_in_the_odds():
    game = staged({"hand": ["crab-3", "?"]}, {"hand": 9, "monster_tokens": 2})

    assert (hand(game), game.view(0)["players"][1]["hand"]) == (["crab-3", "?"], 9)
    assert game.view(1)["players"][1]["monster_tokens"] == ["?", "?"]
    assert game.view()["deck"] == 60
    deck = game.odds("all")["exploration deck"]
    assert (deck["monster"], deck["squid-5"]) == (Fraction(6, 60), Fraction(54, 60) / 64)
    assert game.odds("all")["monster tokens"]["token-4"] == Fraction(2, 20)
    assert [score["total"] for score in game.scores()] == [0, 0] and game.winners() == []


def test_the_seed_draws_by_the_same_odds():
    cursor = cursor_of(staged(rival={"hand": 59}))
    state = cursor.now.state.copy()
    cursor.rules.apply(state, cursor.rules.moves.read("explore"))

    bag = cursor.rules.bag(state)[1]

    assert Fraction(bag.count("monster"), len(bag)) == Fraction(6, 12)


def test_what_a_view_remembers_is_no_guess():
    game = staged(
        rival={"hand": 3}, council={"squid": 2}, known={"hands": [[], ["crab-5", "squid"]], "council": ["squid-5"]}
    )

    assert hand(game, 1) == ["crab-5", "?", "?"]
    assert game.view("all")["council"]["squid"] == ["squid-5", "?"]
    assert "crab-5" not in game.odds()["exploration deck"]
    with refused("Nothing that is unknown in 'seat 1 hand' can be 'crab-2'"):
        game.play("= seat 1 hand: crab-1, crab-2")
    game.play("= seat 1 hand: crab-1, squid-2")
    assert hand(game, 1) == ["crab-1", "crab-5", "squid-2"]


def test_a_seat_may_pay_with_any_card_that_it_could_hold():
    game = staged({"hand": 2, "pearls": 0}, discard=["seahorse-5"])

    assert [move for move in game.moves() if move.verb == "recruit"] == [
        "recruit Miller",
        "recruit Shepherd",
        "recruit Hunter",
        "recruit Slaver",
    ]
    assert "whatever your unknown cards are" in str(game.why_not("recruit Sage"))
    game.play("recruit Shepherd")
    assert game.moves() == ["pay seahorse-4"]
    assert str(game.why_not("pay seahorse-5")) == "You hold no seahorse 5, and none of your unknown cards can be one."
    with refused("can be 'crab-1'"):
        game.play("= seat 0 hand: crab-1")
    game.play("pay seahorse-4, pay seahorse-4, confirm")
    assert game.position()["format"] == 2


@pytest.mark.parametrize("seed", range(4))
def test_the_legal_moves_are_those_of_every_hand_that_it_could_be(seed):
    rng, rows = Random(seed), [row for row in tw.cards("abyss") if row["kind"] == "ally"]
    allies = [row["name"] for row in rows for _ in range(row["copies"])]
    rng.shuffle(allies)
    held, left, race = allies[:1], sorted(allies[1:9]), allies[1].partition("-")[0]
    table = {"discard": allies[9:], "council": {race: 1}}
    game = staged({"hand": [*held, "?", "?"], "pearls": 3}, **table)

    def runs(game, played=()):
        """Every payment, as its lord and its cards."""
        found = set()
        for move in game.moves():
            if move == "confirm":
                found.add((played[0], *sorted(played[1:])))
            elif move.verb in ("recruit", "pay"):
                game.play(move)
                assert game.moves()
                found |= runs(game, (*played, move))
                game.back()
        return found

    expected = set()
    for pair in combinations_with_replacement(sorted(set(left)), 2):
        rest = [card for card in left if card.startswith(race)]
        if all(pair.count(card) <= left.count(card) for card in pair) and len(rest) > sum(
            card in rest for card in pair
        ):
            expected |= runs(staged({"hand": [*held, *pair], "pearls": 3}, **table))
    assert runs(game) == expected and expected


def test_a_missed_card_may_be_anything_until_a_move_tells():
    game = staged()
    before = game.odds()

    game.play("explore -> ?")
    assert (game.view()["track"], game.odds()) == (["?"], before)
    assert game.why_not("fight pearl") is None and game.ply == 1

    twin = game.copy()
    twin.play("pass")
    assert twin.odds()["exploration deck"]["monster"] == Fraction(6, 70)
    game.play("fight token -> ?")
    assert game.view()["discard"] == ["monster"]
    assert [row["outcomes"] for row in game.history()] == [["?"], ["?"]]


def test_a_draw_has_one_reading_in_all_variations_and_a_deletion_frees_it():
    game = staged()
    game.play("explore -> ?", "fight pearl")
    game.back()
    assert game.why_not("pass")

    game.forward()
    game.delete()

    assert game.view()["track"] == ["?"] and game.moves() == ["buy", "pass"]


def test_a_refused_line_takes_its_readings_back():
    game = staged()
    game.play("explore -> ?")
    record, view = game.record(), game.view("all")

    with pytest.raises(tw.IllegalMove):
        game.play("fight pearl", "buy")

    game.goto(1)
    assert (game.record(), game.view("all")) == (record, view)


def test_a_missed_ally_is_in_no_pile_until_a_move_needs_it_there():
    game = staged({"hand": ["seahorse-5"], "pearls": 0}, {"pearls": 0})
    game.play("explore -> ?", "continue -> seahorse-1", "continue -> crab-1", "take")
    assert (game.view()["strays"], game.view()["council"]["seahorse"]) == (1, 1)
    assert "council squid" in game.moves()

    game.play("explore -> crab-1", "take", "council seahorse", "explore -> crab-1", "take")
    assert hand(game) == ["crab-1", "seahorse-1", "seahorse-5"]
    game.play("recruit Shepherd, pay seahorse-5, pay seahorse-3, confirm")

    assert "strays" not in game.view() and hand(game) == ["crab-1", "seahorse-1"]
    assert tw.loads(game.record()).view("all") == game.view("all")


def test_a_missed_lord_is_named_by_whoever_takes_it():
    game = staged({"hand": ["squid-4", "squid-4"]}, court=COURT[:3])
    game.play("plot -> ?")
    assert game.view()["court"][-1] == "?" and game.view()["lord_deck"] == 31
    assert game.odds()["lord deck"]["Diplomat"] == Fraction(1, 32)

    game.play("recruit Diplomat, pay squid-4, pay squid-4, confirm")

    assert game.view()["court"] == COURT[:3] and "Diplomat" not in game.odds()["lord deck"]


def test_a_missed_location_scores_once_it_is_named():
    game = staged({"keys": 3, "lords": ["Keeper"]}, phase="location")
    game.play("draw 1 -> ?")
    assert (game.scores()[0]["total"], game.winners()) == (6, [])

    game.play("= seat 0 locations: Sargasso Silos")

    assert (game.scores()[0]["total"], game.winners()) == (13, [0])
    assert game.view()["players"][0]["lords"][0]["under"] == "Sargasso Silos"


def test_an_unseen_discard_or_theft_leaves_open_which_piece_went():
    game = staged(
        {"lords": ["Jailer"]},
        {"hand": ["crab-1", "crab-1", "squid-2"]},
        phase="jailer",
        court=[],
        to_move=1,
        turn={"seat": 0},
    )
    game.play("discard ?")
    assert (hand(game, 1), game.view()["discard"]) == (["crab-1", "?"], ["?"])

    game = staged({"lords": ["Hunter"]}, {"monster_tokens": [2, 3]}, phase="hunter", court=[])
    game.play("hunt 1 -> ?")
    with refused("can be 'token-4'"):
        game.play("= seat 0 tokens: token-4")
    game.play("= seat 0 tokens: token-3", "= seat 1 tokens: token-2")
    assert [score["monsters"] for score in game.scores()] == [3, 2]


def test_a_part_of_a_move_that_play_depends_on_must_be_named():
    game = staged({"hand": 5})
    with refused("Everyone sees the rest of 'pay ?'"):
        game.play("recruit Miller", "pay ?")


def test_a_reshuffle_keeps_the_unknown_cards_out_of_the_deck():
    rows = [row for row in tw.cards("abyss") if row["kind"] == "ally" and row["value"] < 5]
    discard = [row["name"] for row in rows for _ in range(row["copies"])] + ["monster"] * 6
    game = staged(rival={"hand": 5, "pearls": 0}, discard=discard)

    with refused("'crab-5' cannot come from the exploration deck"):
        game.play("explore -> crab-5")
    game.play("explore -> crab-1")

    assert "crab-5" not in game.odds()["exploration deck"]
    assert tw.position("abyss", game.position()).odds() == game.odds()
    with refused("can be 'crab-2'"):
        game.play("= seat 1 hand: crab-2")


def test_the_result_waits_for_the_cards_that_could_change_it():
    game = staged({"lords": ["Landowner"]}, {"lords": ["Keeper"], "hand": 1, "monster_tokens": 1}, closer=1)
    game.play("explore -> monster", "fight pearl")
    assert (game.is_over, game.winners(), hand(game, 1)) == (True, [], ["?"])
    assert game.log()[-1] in repr(game) and "depends on cards" in repr(game)

    game.play("= seat 1 tokens: token-2", "= seat 1 hand: crab-5")

    assert (game.winners(), game.log()[-1]) == ([1], "Player 2 wins with 13 points.")
    assert not any("depends on" in line for line in game.log())


def test_a_lead_that_no_unknown_card_can_undo_is_a_win():
    game = staged({"lords": ["Landowner"]}, {"hand": 1, "monster_tokens": 1}, phase="over")

    assert game.winners() == [0] and "Player 1 wins, whatever the unknown cards are." in repr(game)


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"rival": {"hand": 66}}, "unknown: 66, with 65 left"),
        ({"rival": {"hand": 72}}, "unknown: 72, with 71 left"),
        ({"council": {"crab": 14}}, "unknown: 14, with 13 left"),
        ({"rival": {"monster_tokens": 21}}, "unknown: 21, with 20 left"),
        ({"rival": {"hand": -1}}, "players[1].hand: Expected a whole number from 0"),
        ({"rival": {"hand": True}}, "players[1].hand: Expected a whole number from 0"),
        ({"rival": {"affiliated": ["?"]}}, "Unknown ally '?'"),
        ({"rival": {"hand": 2}, "deck": 71}, "deck: The rest of the position leaves 69 here, not 71."),
    ],
)
def test_unknown_cards_must_be_possible(keys, fault):
    with refused(fault):
        staged(**keys)
