"""Which likelihood suits a column of numbers.

A bell curve misreads a column that takes two values, or that is nearly always 0. A small class
that happens never to vary gets a tall, narrow curve, and wins every ordinary row.

A later batch may bring a third value, so the choice is made from statistics that can be added.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from nbhelpers.models.bernoulli import PresenceCounts
from nbhelpers.models.blocks import Array
from nbhelpers.models.categorical import CategoryCounts
from nbhelpers.models.gaussian import Moments
from nbhelpers.models.smoothing import remainder
from nbhelpers.models.statistics import Statistics

NEARLY_ALWAYS = 0.95 - 1e-9  # a share of exactly 95% counts, however its weights were summed


@dataclass(frozen=True)
class Numbers(Statistics):
    """For each feature: its moments, its two ends, and how its values lie between them."""

    n: Array
    mean: Array
    squares: Array
    low: Array
    high: Array
    n_low: Array  # how many values equal `low`
    between: Array  # whether any value is neither `low` nor `high`

    @classmethod
    def of(cls, x: Array, weights: Array) -> Self:
        """Summarise some rows of one class, overwriting them."""
        low, high = np.fmin.reduce(x), np.fmax.reduce(x)
        ends = low, high, weights @ (x == low), ((low < x) & (x < high)).any(axis=0)
        moments = Moments.of(x, weights)
        return cls(np.broadcast_to(moments.n, low.shape), moments.mean, moments.squares, *ends)

    def __add__(self, other: Self) -> Self:
        both = type(self)(*map(np.stack, zip(self._arrays(), other._arrays(), strict=True)))
        moments = self.moments() + other.moments()
        return type(self)(moments.n, moments.mean, moments.squares, *both._pooled_ends())

    def kinds(self) -> list[str]:
        """Return the likelihood that suits each feature."""
        low, high, n_low, between = self._pooled_ends()
        exact = np.maximum(-low, high) < 2**53  # larger codes have been rounded
        two_values = (low < high) & ~between & exact
        mostly_zero = (low == 0) & (high > 0) & (n_low >= NEARLY_ALWAYS * self.n.sum(axis=0))
        kinds = np.select([two_values, mostly_zero], ["categorical", "bernoulli"], "gaussian")
        return kinds.tolist()

    def moments(self) -> Moments:
        """Return the statistics of the Gaussian likelihood."""
        return Moments(self.n, self.mean, self.squares)

    def presences(self) -> PresenceCounts:
        """Return those of the Bernoulli likelihood, for features whose lowest value is 0."""
        return PresenceCounts(remainder(self.n, self.n_low * (self.low == 0)), self.n)

    def categories(self) -> CategoryCounts:
        """Return those of the categorical likelihood, for features with two values."""
        low, high, _, _ = self._pooled_ends()
        n_low = self.n_low * (self.low == low)
        counts = np.stack([n_low, remainder(self.n, n_low)]).T
        return CategoryCounts(list(np.stack([low, high]).T), list(counts))

    def _pooled_ends(self) -> tuple[Array, Array, Array, Array]:
        """Return `low`, `high`, `n_low` and `between` over the whole of the first axis."""
        lows, highs = np.where(self.n > 0, [self.low, self.high], np.nan)
        low, high = np.fmin.reduce(lows), np.fmax.reduce(highs)
        inside = ((low < lows) & (lows < high)) | ((low < highs) & (highs < high))
        between = np.logical_or(self.between, inside).any(axis=0)
        return low, high, (self.n_low * (lows == low)).sum(axis=0), between
