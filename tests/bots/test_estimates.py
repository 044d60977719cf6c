"""The margin of a win chance, tried on made-up moves whose true chances are known."""

from random import Random
from statistics import fmean

import pytest

from tablewidgets.bots.estimates import Errors, Evidence, estimate

ERRORS = Errors(shared=0.2, own=0.06, play=0.0)


def trial(rng, playouts):
    """Three moves, which the search misjudges by as much as ERRORS says."""
    level = rng.uniform(0.3, 0.7)
    shift = rng.gauss(0, ERRORS.shared / 2)
    truths = [level + rng.gauss(0, 0.03) for _ in range(3)]
    lucks = [rng.random() for _ in range(playouts)]
    evidence = [
        Evidence(
            truth + shift + rng.gauss(0, ERRORS.own / 2),
            0.0,
            {world: float((luck if rng.random() < 0.5 else rng.random()) < truth) for world, luck in enumerate(lucks)},
            choices=10,
        )
        for truth in truths
    ]
    return [(each.win - truth, each.margin) for each, truth in zip(estimate(evidence, ERRORS), truths, strict=True)]


@pytest.mark.parametrize(("playouts", "widest"), [(0, 0.25), (5, 0.22), (40, 0.14), (400, 0.06)])
def test_the_truth_lies_within_a_margin_that_narrows(playouts, widest):
    rng = Random(0)
    found = [pair for _ in range(150 if playouts > 10 else 600) for pair in trial(rng, playouts)]

    assert 0.9 <= fmean(abs(error) <= margin for error, margin in found) < 0.995
    assert fmean(margin for _, margin in found) < widest


def test_playouts_overrule_a_search_that_is_far_out():
    results = {world: float(world % 25 < 4) for world in range(200)}

    (found,) = estimate([Evidence(0.6, 0.01, results, choices=10)], ERRORS)

    assert abs(found.win - 0.16) < found.margin < 0.1


def test_a_few_lucky_playouts_change_little():
    lucky, unlucky = (dict.fromkeys(range(3), won) for won in (1.0, 0.0))

    one, other = estimate([Evidence(0.5, 0.0, lucky, 10), Evidence(0.5, 0.0, unlucky, 10)], ERRORS)

    assert 0 < one.win - other.win < 0.1
