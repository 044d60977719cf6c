from math import comb, inf

import pytest

from tablewidgets.analysis.standings import mean, share


@pytest.mark.parametrize(
    ("won", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)]
)
def test_a_share_has_wilsons_interval(won, games, low, high):
    assert share([1] * won + [0] * (games - won)) == pytest.approx((won / games, low, high), abs=1e-4)


@pytest.mark.parametrize(("win", "tie"), [(0.5, 0), (0.25, 0), (0.3, 0.4), (0.02, 0.1), (0.9, 0.08)])
def test_it_covers_the_true_share_also_with_split_wins(win, tie):
    games, covered = 50, 0
    for won in range(games + 1):
        for tied in range(games - won + 1):
            lost = games - won - tied
            _, low, high = share([1] * won + [0.5] * tied + [0] * lost)
            chance = comb(games, won) * comb(games - won, tied) * win**won * tie**tied * (1 - win - tie) ** lost
            covered += chance * (low <= win + tie / 2 <= high)

    assert covered > 0.93


@pytest.mark.parametrize(("games", "t"), [(2, 12.706), (6, 2.571), (7, 2.447), (11, 2.228), (101, 1.984)])
def test_a_mean_has_students_interval(games, t):
    # One score of n among zeros has a mean of 1 and a standard error of 1.
    assert mean([games] + [0] * (games - 1)) == pytest.approx((1, 1 - t, 1 + t), abs=0.002)


def test_one_score_bounds_nothing():
    assert mean([7]) == (7, -inf, inf)
