"""Which cards win."""

from math import inf, isfinite

import pytest

import tablewidgets as tw
from tests.core.helpers import refused


@pytest.fixture(scope="module")
def strong_keeper():
    return tw.simulate(tw.variant("abyss", change={"Keeper": {"points": 30}}), ["easy"] * 2, games=150, workers=1)


def test_a_card_that_is_plainly_too_strong_stands_out(strong_keeper):
    best, *others = strong_keeper.cards()

    assert best["name"] == "Keeper"
    assert best["effect_low"] > max(row["effect"] for row in others if row["kind"] == "lord" and row["taken"] >= 30)


@pytest.mark.parametrize("seats", [2, 4])
def test_a_card_that_always_wins_adds_what_a_fair_share_lacks(seats):
    result = tw.simulate(
        tw.variant("abyss-phases", change={"A101": {"points": 99, "cost": 0}}), ["easy"] * seats, games=60, workers=1
    )

    assert result.cards()[0]["effect"] == pytest.approx(1 - 1 / seats, abs=0.15)


def test_owning_more_cards_is_not_taken_for_the_cards_strength(strong_keeper):
    rows = [row for row in strong_keeper.cards() if row["kind"] != "ally" and isfinite(row["effect_low"])]

    assert 0.3 < sum(row["effect"] > 0 for row in rows) / len(rows) < 0.6


def test_cards_that_are_all_alike_seldom_get_an_effect_whoever_takes_them():
    plain = {"effect": "none", "guild": "farmer", "cost": 7, "races": 2, "required_race": None, "points": 8, "keys": 0}
    alike = tw.variant("abyss", change={row["name"]: plain for row in tw.cards("abyss") if row["kind"] == "lord"})

    lords = [row for row in tw.simulate(alike, games=150, workers=1).cards() if row["kind"] == "lord"]

    assert len(lords) == 35 and all(isfinite(row["effect_low"]) for row in lords)
    assert sum(not row["effect_low"] < 0 < row["effect_high"] for row in lords) <= 4


def test_the_counts_are_those_of_the_games():
    result = tw.simulate("abyss-phases", ["easy"] * 2, games=6)
    games = [result.game(index) for index in range(6)]

    def takings(card):
        moves = ((row, game.ply) for game in games for row in game.history())
        return [row["ply"] / last for row, last in moves if row["move"] == f"claim {card}"]

    for row in (row for row in result.cards() if row["kind"] == "lord"):
        offered = sum(f"{row['id']}" in game.record() for game in games)
        assert (row["offered"], row["taken"], row["effect_high"]) == (offered, len(takings(row["id"])), inf)
        assert not row["taken"] or row["when"] == pytest.approx(sum(takings(row["id"])) / row["taken"])


def test_what_a_position_begins_with_was_not_taken():
    start = tw.position("abyss", {"players": [{"lords": ["Miller"]}, {}]})

    assert [row["taken"] for row in tw.simulate(start, games=3).cards() if row["name"] == "Miller"] == [0]


@pytest.mark.parametrize("game_id", ["abyss", "abyss-phases", "karnag"])
def test_it_shows_itself_as_a_table_with_a_chart(game_id):
    cards = tw.simulate(tw.variant(game_id, name="<i>"), games=20).cards()
    shown = cards._repr_html_()

    assert len(repr(cards).splitlines()) == len(cards) + 2 == len(cards.to_pandas()) + 2
    assert shown.count("<img") == sum(isfinite(row["effect_low"]) for row in cards) > 0
    assert "&lt;i&gt;" in shown


@pytest.mark.usefixtures("toy")
def test_a_game_that_does_not_tell_says_so():
    with refused("does not say which cards"):
        tw.simulate("toy", games=2).cards()
