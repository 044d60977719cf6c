"""The network of tablewidgets/bots/evaluation.py in NumPy, with its gradients."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from tablewidgets.bots.evaluation import COMMON, EDGE, FIRST_HIDDEN, LOG_SHARPNESS, SHARPNESS, UNIT

from .samples import MOST_FEATURES, Columns, Floats, Samples, returns

HIDDEN: Final = 48
BATCH: Final = 512
WIN_DECAY: Final = 0.95
"""The λ of the win chances and of the average score. It is high, since they must hold for games as they are played."""
SHRINKING: Final = (0.0, 0.0, 0.03, 0.3)
"""Weight decay as a share of the learning rate: in each of the first lanes, and in the hidden ones."""
GAINS: Final = (0.5, 15.0, 2.0, 0.5)
"""What a parameter of 1 means in those lanes, so that one learning rate suits them all."""
_OWN, _FOR_RIVALS = slice(FIRST_HIDDEN, FIRST_HIDDEN + HIDDEN), slice(FIRST_HIDDEN + HIDDEN, None)
_SIGNS: Final = np.repeat(np.array([1, -1], np.float32), HIDDEN // 2)
_FIRST_LOG_SHARPNESS: Final = -1.7


class Model:
    """Its parameters are the weights of standardised features, which learn faster than raw ones."""

    def __init__(self, seed: int) -> None:
        self.columns = Columns()
        self._rng = np.random.default_rng(seed)
        self._gains, self._shrinking = (
            np.array([*first, *[hidden] * 2 * HIDDEN], np.float32) for *first, hidden in (GAINS, SHRINKING)
        )
        self._parameters = np.zeros((MOST_FEATURES, len(self._gains)), np.float32)
        self._parameters[:, FIRST_HIDDEN:] = self._rng.normal(0, 0.03, (MOST_FEATURES, 2 * HIDDEN))
        self._means, self._spreads = np.zeros(MOST_FEATURES, np.float32), np.zeros(MOST_FEATURES, np.float32)
        self._momentum, self._energy = np.zeros_like(self._parameters), np.zeros_like(self._parameters)
        self._steps = 0

    def weights(self) -> dict[str, list[int]]:
        rows = np.rint(self._weights() * UNIT).astype(int)
        return {name: rows[column].tolist() for name, column in sorted(self.columns.items())}

    def predict(self, samples: Samples) -> tuple[Floats, Floats]:
        """Final scores and win chances."""
        weights, parts = self._weights(), range(0, len(samples.points), BATCH)
        lanes = np.concatenate([_lanes(self._inputs(samples.features[i : i + BATCH]), weights) for i in parts])
        scores, wins, _ = _outputs(lanes, samples.points)
        return scores, wins

    def standardise(self, samples: Samples) -> None:
        """Take the scale of any feature that is new."""
        features = samples.features.reshape(-1, MOST_FEATURES)
        for column in np.flatnonzero(features.any(0) & (self._spreads == 0)):
            values = features[:, column].astype(np.float32)
            self._means[column] = values.mean() if column else 0
            self._spreads[column] = max(1, np.sqrt(np.square(values[values != 0]).mean()) / 2, values.std())

    def learn(self, groups: Sequence[Samples], decay: float, rate: float) -> None:
        """One pass over the samples, towards targets from the present weights."""
        batches = []
        for samples in groups:
            scores, wins = self.predict(samples)
            leads = returns(samples, scores, samples.scores, samples.regrets, decay)
            estimates, ends = (
                np.hstack([chances, totals.mean(1, keepdims=True)])
                for chances, totals in ((wins, scores), (samples.wins, samples.scores))
            )
            slow = returns(samples, estimates, ends, np.zeros_like(ends), WIN_DECAY)
            scores, wins = leads - leads.mean(1, keepdims=True) + slow[:, -1:], slow[:, :-1]
            order = self._rng.permutation(len(scores))
            batches += [(samples, scores, wins, order[i : i + BATCH]) for i in range(0, len(order), BATCH)]
        scales = self._scales()
        for number in self._rng.permutation(len(batches)):
            samples, scores, wins, rows = batches[number]
            gradient = self._gradient(samples.features[rows], samples.points[rows], scores[rows], wins[rows], scales)
            self._step(gradient, rate)

    def _scales(self) -> Floats:
        """From parameters to weights. Only the table's features bear on sharpness, or moves would chase its noise."""
        scales = np.asarray(self._gains / np.maximum(1, self._spreads[: len(self.columns), None]), np.float32)
        scales[[name not in self.columns.of_the_table for name in self.columns], SHARPNESS] = 0
        return scales

    def _weights(self, scales: Floats | None = None) -> Floats:
        used = len(self.columns)
        weights: Floats = self._parameters[:used] * (self._scales() if scales is None else scales)
        weights[0] -= self._means[:used] @ weights
        weights[0, SHARPNESS] += _FIRST_LOG_SHARPNESS
        return weights

    def _inputs(self, features: NDArray[np.int8]) -> Floats:
        return features[:, :, : len(self.columns)].astype(np.float32)

    def _gradient(
        self, features: NDArray[np.int8], points: Floats, scores: Floats, wins: Floats, scales: Floats
    ) -> Floats:
        """Of the squared error in the scores and, for the sharpness alone, of the cross-entropy of the chances."""
        inputs = self._inputs(features)
        lanes = _lanes(inputs, self._weights(scales))
        our_scores, our_wins, logits = _outputs(lanes, points)
        errors = our_scores - scores
        slopes = np.empty_like(lanes)
        slopes[:, :, SHARPNESS] = ((our_wins - wins) * logits).mean(1, keepdims=True)
        slopes[:, :, COMMON] = errors.mean(1, keepdims=True)
        slopes[:, :, EDGE] = errors - slopes[:, :, COMMON]
        slopes[:, :, _OWN] = slopes[:, :, EDGE, None] * _SIGNS * np.sign(lanes[:, :, _OWN])
        slopes[:, :, _FOR_RIVALS] = _of_rivals(slopes[:, :, _OWN])
        gradient = inputs.reshape(-1, len(scales)).T @ slopes.reshape(-1, len(self._gains))
        gradient -= self._means[: len(scales), None] * gradient[0]
        return np.asarray(gradient * scales / BATCH, np.float32)

    def _step(self, gradient: Floats, rate: float) -> None:
        """AdamW."""
        self._steps += 1
        used = len(gradient)
        parameters, momentum, energy = self._parameters[:used], self._momentum[:used], self._energy[:used]
        momentum += 0.1 * (gradient - momentum)
        energy += 0.002 * (gradient * gradient - energy)
        pace = np.sqrt(energy / (1 - 0.998**self._steps)) + 1e-3
        parameters -= rate * (momentum / pace + self._shrinking * parameters)


def _lanes(inputs: Floats, weights: Floats) -> Floats:
    lanes = (inputs.reshape(-1, len(weights)) @ weights).reshape(*inputs.shape[:2], -1)
    lanes[:, :, _OWN] += _of_rivals(lanes[:, :, _FOR_RIVALS])
    return lanes


def _of_rivals(by_seat: Floats) -> Floats:
    """For each seat, the average of the others."""
    return np.asarray((by_seat.sum(1, keepdims=True) - by_seat) / max(1, by_seat.shape[1] - 1), np.float32)


def _outputs(lanes: Floats, points: Floats) -> tuple[Floats, Floats, Floats]:
    edges = lanes[:, :, EDGE] + np.abs(lanes[:, :, _OWN]) @ _SIGNS
    scores = points + edges + (lanes[:, :, COMMON] - edges).mean(1, keepdims=True)
    logits = (scores - scores.max(1, keepdims=True)) * np.exp(lanes[:, :1, SHARPNESS].clip(*LOG_SHARPNESS))
    odds = np.exp(logits)
    return scores, odds / odds.sum(1, keepdims=True), logits
