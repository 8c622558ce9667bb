"""The Gaussian likelihood, for measurements.

    mu_cj = the mean of feature j over the n_c rows of class c
    sigma^2_cj = sum of (x_j - mu_cj)^2 over those rows / (n_c - ddof)
    log p(x_j | c) = - log(2 pi sigma^2_cj) / 2 - (x_j - mu_cj)^2 / (2 sigma^2_cj)

This file estimates the means and variances. quadratic.py adds up the log densities.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from nbhelpers.models.base import NaiveBayes
from nbhelpers.models.blocks import Array, Table
from nbhelpers.models.columns import ColumnError
from nbhelpers.models.inputs import close_gaps
from nbhelpers.models.labels import Labels
from nbhelpers.models.parameters import non_negative
from nbhelpers.models.quadratic import GaussianScorer
from nbhelpers.models.statistics import Statistics

SMALLEST_VARIANCE = 1e-300  # a little further down, 1 / variance overflows
TRUSTED = 1e-9  # a class's variance stands as it is from this share of its column's upwards
ROUNDING = 4 * np.finfo(float).eps


@dataclass(frozen=True)
class Moments(Statistics):
    """For each feature: how many values there were, their mean, and their spread about it."""

    n: Array
    mean: Array
    squares: Array  # the sum of (x - mean)^2

    @classmethod
    def of(cls, x: Array, weights: Array) -> Self:
        """Summarise some rows of one class, overwriting them.

        Measuring from one of the values, not from zero, keeps large offsets from costing
        precision. It also gives equal values a spread of exactly 0.
        """
        n, origin = close_gaps(x, weights)
        x -= origin
        shift = _ratio(weights @ x, n)  # from the origin to the mean
        x *= x
        return cls(n, origin + shift, weights @ x - n * shift**2)

    def __add__(self, other: Self) -> Self:
        """Pool two groups. The spread is their own spreads, plus that between their means."""
        n = self.n + other.n
        ours, theirs = _ratio(self.n, n), _ratio(other.n, n)
        gap = other.mean - self.mean
        # Both forms give the weighted mean. Starting from the larger group rounds less.
        mean = np.where(ours > theirs, self.mean + gap * theirs, other.mean - gap * ours)
        between = (gap * ours) * (gap * theirs) * n
        return type(self)(n, mean, self.squares + other.squares + between)

    def overall(self) -> Self:
        """Pool all the classes."""
        n = self.n.sum(axis=0)
        origin = self.mean[self.n.argmax(axis=0), np.arange(len(n))]
        mean = origin + _ratio((self.n * (self.mean - origin)).sum(axis=0), n)
        gap = self.mean - mean
        return type(self)(n, mean, (self.squares + self.n * gap * gap).sum(axis=0))


def _ratio(top: Array, bottom: Array) -> Array:
    """Return top / bottom, or 0 where there is nothing to divide by."""
    return np.where(bottom > 0, top / bottom, 0)


class GaussianNaiveBayes(NaiveBayes):
    """Naive Bayes for measurements. NaN is a missing value, and gives no evidence.

    Parameters
    ----------
    priors : sequence or mapping, optional
        P(c), in the order of `classes_` or by label. By default, each class's share of the rows.
    ddof : float, default=0
        Variances divide by n_c - ddof: 0 gives maximum likelihood, and 1 the unbiased estimate.

    Attributes
    ----------
    theta_ : array of shape (classes, features)
        The means, mu_cj.
    var_ : array of shape (classes, features)
        The variances, sigma^2_cj. A column that never varies has 0, and gives no evidence.

    Examples
    --------
    >>> model = GaussianNaiveBayes().fit([[0], [2], [4], [6]], ["low", "low", "high", "high"])
    >>> model.predict([[1.5], [44]]).tolist()
    ['low', 'high']
    """

    def __init__(self, priors: Any = None, ddof: float = 0) -> None:
        self.priors = priors
        self.ddof = ddof

    def _count(self, X: Table, labels: Labels) -> Moments:
        return Moments.by_class(X, labels, Moments.of)

    def _estimate(self, statistics: Moments) -> GaussianScorer:
        ddof = non_negative(self.ddof, "ddof")
        column = statistics.overall()
        column_variance = _ratio(column.squares, column.n)

        # A class with no values in a column is taken to look like the column as a whole.
        has_values = statistics.n > 0
        n_c = np.where(has_values, statistics.n, column.n)
        mu = np.where(has_values, statistics.mean, column.mean)
        S = np.where(has_values, statistics.squares, column.squares)
        # Fractional weights can bring n_c - ddof close to 0, so ddof always leaves one row.
        variance = _ratio(S, np.maximum(n_c - ddof, np.minimum(n_c, 1)))
        variance = _with_stand_in(variance, column_variance, n_c)

        # A column that varies only by rounding, as 0.1 + 0.2 does from 0.3, never varies.
        reach = np.abs(mu - column.mean) + np.sqrt(variance)
        constant = (reach <= ROUNDING * np.abs(column.mean)).all(axis=0)
        too_small = (variance <= SMALLEST_VARIANCE) & ~constant
        if (unusable := too_small | ~np.isfinite(variance + column_variance)).any():
            raise ColumnError(
                unusable.any(axis=0).argmax().item(),
                "has values too large or too small to square. "
                "Change its units, so that its spread is between 1e-140 and 1e140.",
            )
        self.theta_, self.var_ = mu, np.where(constant, 0, variance)
        return GaussianScorer(self.theta_, self.var_)


def _with_stand_in(variance: Array, column_variance: Array, n_c: Array) -> Array:
    """Replace variances that are 0, or too close to 0 to be believed.

    A class with no spread would have an infinite density. It borrows the column's variance, shrunk
    by the number of rows that agree, so the units still do not matter. Trust in its own variance
    grows smoothly from there, so that no tiny change to the data makes a large one to the model.
    """
    stand_in = column_variance / (n_c + 1)
    trust = _ratio(variance, TRUSTED * column_variance).clip(0, 1)
    return variance.clip(min=0) ** trust * stand_in ** (1 - trust)
