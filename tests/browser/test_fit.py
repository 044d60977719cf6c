"""Whole games fit each screen, by measurement. `python -m tests.browser.fitting` tries any other combination."""

import pytest

import tablewidgets as tw
from tests.browser.fitting import check_game, seat_counts
from tests.browser.stage import HEIGHTS, SCREENS, staging

LANGS = ["fr", "fa", "en", "sv"]
GAMES = [(game_id, seats) for game_id in tw.game_ids() for seats in seat_counts(game_id)]


@pytest.mark.parametrize("screen", ["laptop", "phone"])
@pytest.mark.parametrize(("game_id", "seats"), GAMES)
def test_every_decision_of_a_whole_game(browser, game_id, seats, screen):
    """The most seats are in French, the next in Persian, and so on."""
    lang = LANGS[max(seat_counts(game_id)) - seats]
    with staging(browser, screen) as stage:
        flaws, counts = check_game(stage, game_id, seats, lang)

    assert flaws == {}
    assert counts["measured"] > 50


@pytest.mark.parametrize(
    ("screen", "lang", "font"),
    [
        ("landscape", "fr", "wide"),
        ("small-laptop", "fa", "wide"),
        ("tablet", "sv", "wide"),
        ("projector", "fr", "wide"),
        ("laptop", "sv", "usual"),
        ("phone", "en", "usual"),
    ],
)
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_each_kind_of_decision_on_other_screens_and_in_a_narrower_font(browser, game_id, screen, lang, font):
    with staging(browser, screen, font=font) as stage:
        flaws, counts = check_game(stage, game_id, max(seat_counts(game_id)), lang, seed=1, each_kind=2)

    assert flaws == {}
    assert counts["measured"] > 5


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_between_jupyterlabs_margins_on_a_phone_the_table_shrinks_and_nothing_overlaps(browser, game_id, monkeypatch):
    """Eleven of Karnag's cells cannot have 24 px each here. Full screen has the room."""
    monkeypatch.setitem(SCREENS, "phone", (244, 640))
    monkeypatch.setitem(HEIGHTS, "phone", 552)
    with staging(browser, "phone", font="usual") as stage:
        flaws, counts = check_game(stage, game_id, max(seat_counts(game_id)), "en", each_kind=1)

    assert [flaw for flaw in flaws if "too small" not in flaw] == []
    assert counts["measured"] > 5
