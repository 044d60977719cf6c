"""Payments and scores that an independent implementation worked out."""

import json
from pathlib import Path

import pytest

import tablewidgets as tw
from tests.games.abyss.helpers import LORDS, dead, moves, player, stage, under


def cases(name):
    found = json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text(encoding="utf-8"))["cases"]
    return pytest.mark.parametrize("case", found, ids=[case["id"] for case in found])


@cases("scoring")
def test_scores_and_winners_a74_to_a77(case):
    players = [{key: value for key, value in each.items() if key != "expected"} for each in case["players"]]

    game = tw.position("abyss", {"players": players})

    assert game.scores() == [each["expected"] for each in case["players"]]
    assert game.winners() == case["winners"]


def owner(lords, location):
    typed = {"active": str, "assassinated": dead, "covered": lambda name: under(name, location)}
    return {"lords": [typed[lord["state"]](lord["name"]) for lord in lords], "locations": [location]}


def before_paying(case, **changes):
    ann = {**owner(case["own_lords"], "Jail"), "hand": case["hand"], "pearls": case["pearls"], **changes}
    # A full court and no locations left, so that neither a refill nor a key check follows.
    named = [case["lord"], *(lord["name"] for lord in case["own_lords"] + case["rival_lords"])]
    court = [case["lord"], *[lord for lord in LORDS if lord not in named][:5]]
    return stage(ann, owner(case["rival_lords"], "Chasm"), court=court, stack=[])


@cases("payment")
def test_payments_a25_to_a30(case):
    game, expected, lord = before_paying(case), case["expected"], case["lord"]
    payment = [f"recruit {lord}", *(f"pay {card}" for card in case["payment"]), "confirm"]
    assert (game.why_not(payment[0]) is None) == (payment[0] in game.moves()) == expected["can_recruit"]

    if not expected["payment_legal"]:
        with pytest.raises(tw.IllegalMove) as refused:
            game.play(*payment)
        assert refused.value.rule in ("A26", "A27", "A28")
        return

    game.play(*payment)
    if len(expected["may_affiliate"]) > 1:
        assert moves(game) == {f"affiliate {card}" for card in expected["may_affiliate"]}
        game.play(f"affiliate {expected['may_affiliate'][0]}")
    on_arrival = {"Trader": 3, "Peddler": 2, "Shopkeeper": 1, "Landlord": 1}.get(lord, 0)
    assert player(game)["affiliated"] == expected["may_affiliate"][:1]
    assert player(game)["pearls"] == case["pearls"] - expected["pearls_paid"] + on_arrival


@cases("payment")
def test_prices_a53(case):
    """One card of value 1 for each race leaves the rest of the price to pearls."""
    lord, price = LORDS[case["lord"]], case["expected"]["price"]
    races = dict.fromkeys([lord["required_race"] or "crab", "crab", "jellyfish", "seahorse", "shellfish", "squid"])
    hand = [f"{race}-1" for race in races][: lord["races"]]

    enough, short = (before_paying(case, hand=hand, pearls=price - len(hand) - lack) for lack in (0, 1))

    assert enough.why_not(f"recruit {case['lord']}") is None
    assert short.why_not(f"recruit {case['lord']}").rule == "A28"
