"""After an unseen discard, theft or draw in Abyss, exactly the lines fit that fit some piece that could have gone."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.bots.worlds import Worlds
from tests.core.helpers import refused
from tests.unknown.seeing import blanked, check_moment, moments, whole_game

COURT = ["Miller", "Shepherd", "Sage", "Hunter", "Slaver", "Diplomat"]


def jailed(*hands, me=3, **keys):
    """Each rival must discard. Seat 0 holds unknown cards, among which the rivals' must not get lost."""
    players = [{"lords": ["Jailer"], "hand": me}, *({"hand": hand} for hand in hands)]
    turn = {"seat": 0, "then": [{"phase": "jailer", "seat": seat} for seat in range(2, len(players))]}
    position = {"players": players, "court": COURT, "phase": "jailer", "to_move": 1, "turn": turn}
    return tw.position("abyss", position | keys, seed=1)


def can_be(game):
    cursor = cursor_of(game)
    return {each.place: set(each.could_be) for each in cursor.rules.face_down(cursor.now.state)}


def test_a_hand_keeps_to_the_cards_that_it_held():
    game = jailed(["crab-5", "squid-5", "squid-2"])
    game.play("discard ?")

    places = can_be(game)
    assert places["seat 1 hand"] == places["discard"] == {"crab-5", "squid-5", "squid-2"}
    assert not {"crab-5", "squid-5"} & {*places["seat 0 hand"], *game.odds("all")["exploration deck"]}
    game.play("= discard: crab-5")
    assert can_be(game)["seat 1 hand"] == {"squid-5", "squid-2"}


def test_the_error_names_the_line_of_the_discard():
    game = jailed(["crab-5", "squid-5"])
    game.play("discard ?")
    lines = game.record().strip().splitlines()

    with pytest.raises(tw.TableError, match=f"^Line {len(lines) + 1} .* on line {len(lines)} could make it fit"):
        tw.loads("\n".join([*lines, "= seat 1 hand: seahorse-5"]))


COPIES = {row["name"]: row["copies"] for row in tw.cards("abyss") if row["kind"] == "ally"}
ASKED = ["seahorse-5", "crab-5", "squid-5", "crab-4", "squid-1"]
MINE = "seat 0 hand"


def every_truth(hands):
    """Where the two rivals' cards can lie once each has discarded. All that are never asked for are alike."""
    for filled in product([*ASKED, "jellyfish-1"], repeat=[*hands[0], *hands[1]].count("?")):
        fill = iter(filled)
        one, other = (Counter(next(fill) if card == "?" else card for card in hand) for hand in hands)
        for gone in product(one, other):
            left = one - Counter(gone[:1]), other - Counter(gone[1:])
            yield {"seat 1 hand": left[0], "seat 2 hand": left[1], "discard": Counter(gone)}


def agrees(truth, shown):
    in_place = shown[MINE].total() <= 3 and all(shown[place] <= cards for place, cards in truth.items())
    return in_place and sum(truth.values(), shown[MINE]) <= Counter(COPIES)


@pytest.mark.parametrize("seed", range(30))
def test_a_line_fits_if_and_only_if_it_fits_some_cards_that_could_have_gone(seed):
    rng = Random(seed)
    cards = rng.sample(["crab-5", "squid-5", "crab-4", "crab-4", "squid-1", "squid-1", "?", "?"], 6)
    game, truths = jailed(cards[:3], cards[3:]), list(every_truth([cards[:3], cards[3:]]))
    game.play("discard ?", "discard ?")
    shown = {"discard": Counter()}
    for seat, player in enumerate(game.view("all")["players"]):
        shown[f"seat {seat} hand"] = Counter(card for card in player["hand"] if card != "?")

    for _ in range(25):
        place, card = rng.choice(list(shown)), rng.choice(ASKED)
        more = shown | {place: shown[place] + Counter([card])}
        possible = any(agrees(truth, more) for truth in truths)
        assert (card in can_be(game).get(place, ())) == possible, (place, card, shown)
        if possible:
            game.play(f"= {place}: {card}")
            shown = more
            check_moment(game, rng)


def test_a_rival_pays_only_with_cards_that_it_could_still_hold():
    game = jailed(["squid-4", "squid-5", "crab-1"])
    game.play("discard ?")

    assert game.to_move == 1
    assert game.why_not("recruit Shepherd")  # it takes seahorses, of which plenty are unseen
    game.play("recruit Diplomat")
    assert game.moves() == ["pay squid-4", "pay squid-5"]
    game.play("pay squid-4, pay squid-5, confirm")
    assert can_be(game)["discard"] == {"crab-1"}


FIVES = {card for card in COPIES if card.endswith("-5")}
ALL_BUT_FIVES = [card for card, copies in COPIES.items() for _ in range(copies) if card not in FIVES] + ["monster"] * 6


def with_no_deck(hand):
    return tw.position("abyss", {"players": [{}, {"hand": hand, "pearls": 0}], "discard": ALL_BUT_FIVES}, seed=1)


@pytest.mark.parametrize("hand", [5, sorted(FIVES)])
def test_a_missed_draw_from_a_reshuffled_deck_is_one_of_its_cards(hand):
    game = with_no_deck(hand)
    game.play("explore -> ?")

    for eyes in (0, 1, "spectator", "all"):
        odds = game.odds(eyes)["exploration deck"]
        assert odds == {card: Fraction(n, 66) for card, n in Counter(ALL_BUT_FIVES).items()}
    with refused("'crab-5' cannot come from the exploration deck"):
        game.play("continue -> crab-5")
    with refused("is unknown in 'seat 1 hand'"):
        game.play("= seat 1 hand: crab-2")


def test_a_reshuffled_deck_is_known_although_a_hand_was_never_seen():
    game = with_no_deck(sorted(FIVES))
    game.play("explore -> crab-1")

    for each in (game, tw.position("abyss", game.position()), tw.position("abyss", game.view(0))):
        rules, state = cursor_of(each).rules, cursor_of(each).now.state
        assert each.odds(0)["exploration deck"]["crab-1"] == Fraction(3, 65)
        assert set(rules.resample(state, 0, Random(0)).players[1].hand) == FIVES


def test_hints_and_a_bots_samples_keep_to_what_is_remembered():
    game, hands = with_no_deck(5), []
    game.play("explore -> ?", "continue -> crab-1")
    worlds = Worlds(cursor_of(game).rules, cursor_of(game).now.state, Random(0))

    def looking(view, moves, context):
        hands.extend(context.sample().view("all")["players"][1]["hand"] for _ in range(10))
        return moves[0]

    game.step(tw.bot(looking))
    hands += [worlds.world(number).start.players[1].hand for number in range(10)]
    assert [set(hand) for hand in hands] == [FIVES] * 20


def test_a_cleared_card_keeps_its_race():
    game = tw.position("abyss", {"players": [{"lords": ["Oracle"]}, {"hand": 2}], "council": {"crab": 1}})
    game.play("clear crab")

    assert can_be(game)["discard"] == {f"crab-{value}" for value in range(1, 6)}


def test_the_discarded_card_may_come_again_after_a_reshuffle():
    game = jailed(["crab-5", "squid-5"], discard=ALL_BUT_FIVES)
    game.play("discard ?")

    with refused("'seahorse-5' cannot come from the exploration deck"):
        game.play("explore -> seahorse-5")
    game.play("explore -> crab-5")

    assert can_be(game)["seat 1 hand"] == {"squid-5"}


def test_a_stolen_token_is_one_that_the_victim_had():
    players = [{"lords": ["Hunter"]}, {"monster_tokens": [2, 3]}, {"monster_tokens": 2}]
    game = tw.position("abyss", {"players": players, "phase": "hunter", "court": COURT[:3]})
    game.play("hunt 1 -> ?")

    assert can_be(game)["seat 0 tokens"] == {"token-2", "token-3"}
    assert game.odds("all")["monster tokens"] == {
        "token-2": Fraction(4, 9),
        "token-3": Fraction(4, 9),
        "token-4": Fraction(1, 9),
    }
    game.play("= seat 0 tokens: token-3")
    assert can_be(game)["seat 1 tokens"] == {"token-2"}


def test_what_a_rival_hid_stays_out_of_the_odds_and_the_redeals():
    games = [jailed(hand, me=["crab-1"]) for hand in (["crab-5", "squid-5"], ["squid-2", "seahorse-5"])]
    seen = []
    for game in games:
        game.play("discard ?")
        rules, state = cursor_of(game).rules, cursor_of(game).now.state
        seen.append((game.view(0), game.odds(0), [rules.resample(state, 0, Random(n)) for n in range(5)]))

    assert seen[0] == seen[1]


def test_a_hand_that_can_be_thousands_of_things_keeps_to_its_cards():
    hand = [f"{race}-{value}" for race in ("crab", "squid", "seahorse") for value in range(1, 6)]
    players = [{"lords": ["Commander"], "hand": 3}, {"hand": hand}]
    game = tw.position("abyss", {"players": players, "phase": "commander", "to_move": 1, "turn": {"seat": 0}})
    game.play(*["discard ?"] * 9)

    assert game.view()["players"][1]["hand"] == 6
    assert can_be(game)["seat 1 hand"] == set(hand)
    assert "crab-5" not in can_be(game)["seat 0 hand"]


@pytest.mark.parametrize("seed", [29, 95, 98, 188])
def test_a_whole_game_opens_with_every_discard_and_sale_missed(seed):
    game = whole_game("abyss", 2 + seed % 3, seed)
    record = re.sub(r"(?m)^(discard|sell) \S+", r"\1 ?", blanked(game, lambda draw: draw.pile == "monster tokens"))

    opened = tw.loads(record)

    assert "discard ?" in record and opened.is_over
    for moment in moments(opened, 40):
        check_moment(moment, Random(seed))
