"""The Gaussian likelihood, for measurements.

mu_cj = the mean of feature j over the n_c rows of class c
S_cj = the sum of (x_j - mu_cj)^2 over those rows
sigma^2_cj = S_cj / (n_c - ddof)
log p(row | c) = sum over features j of log_density(x_j, mu_cj, sigma^2_cj)
"""

from typing import Any

import numpy as np

from nbhelpers.models.base import NaiveBayes
from nbhelpers.models.engine.blocks import Array, Table
from nbhelpers.models.engine.columns import ColumnError
from nbhelpers.models.engine.inputs import as_dense, close_gaps, find_missing
from nbhelpers.models.engine.labels import Labels
from nbhelpers.models.engine.parameters import non_negative

SMALLEST_VARIANCE = 1e-300  # a little further down, 1 / variance overflows
TRUSTED = 1e-9  # a class's variance stands as it is from this share of its column's upwards
ROUNDING = 4 * np.finfo(float).eps
NEAR = 300  # standard deviations; at this distance cancellation costs 5 digits of 16
HORIZON = 1e100  # standard deviations; a row further out is drawn in, so that its square is finite


def log_density(x: Array | float, mu: Array | float, variance: Array) -> Array:
    """Return the log of the Gaussian density."""
    return -0.5 * np.log(2 * np.pi * variance) - (x - mu) ** 2 / (2 * variance)


def moments(x: Array, weights: Array) -> Array:
    """Return n, the mean and S of each feature, from some rows of one class. Overwrites x.

    Measuring from one of the values, not from zero, keeps large offsets from costing precision.
    It also gives equal values an S of exactly 0.
    """
    n, origin = close_gaps(x, weights)
    x -= origin
    mean = _ratio(weights @ x, n)
    S = weights @ np.square(x, out=x) - n * mean**2
    return np.array([n, origin + mean, S])


def pooled(groups: Array) -> Array:
    """Return n, the mean and S of several groups together. S gains the spread of their means."""
    n, mean, S = groups
    origin = np.take_along_axis(mean, n.argmax(axis=0, keepdims=True), axis=0)[0]
    overall = origin + _ratio((n * (mean - origin)).sum(axis=0), n.sum(axis=0))
    gap = mean - overall
    return np.array([n.sum(axis=0), overall, (S + n * gap * gap).sum(axis=0)])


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

    def _count(self, X: Table, labels: Labels) -> Array:
        """Return n_c, the mean and S, each shaped (classes, features)."""
        return labels.summarise_by_class(X, moments, self._add)

    def _add(self, ours: Array, theirs: Array) -> Array:
        return pooled(np.stack([ours, theirs], axis=1))

    def _estimate(self, by_class: Array) -> None:
        n, column_mean, column_S = column = pooled(by_class)
        # A class with no values in a column is taken to look like the column as a whole.
        n_c, mu, S = np.where(by_class[0] > 0, by_class, column[:, None])
        # Fractional weights can bring n_c - ddof close to 0, so ddof always leaves one row.
        ddof = non_negative(self.ddof, "ddof")
        variance = _ratio(S, np.maximum(n_c - ddof, np.minimum(n_c, 1)))
        self.theta_, self.var_ = mu, _usable(variance, mu, n_c, column_mean, _ratio(column_S, n))
        self._multiply_out(self.theta_, self.var_)

    # Taking every log density in turn needs an array of rows by classes by features. Two matrix
    # products give the same sums. Measure from a centre, the mean of the column's narrowest class:
    # u = x - centre and m = mu - centre. Then x - mu = u - m, and the square multiplies out:
    #
    #     log_density(x, mu, variance) = - u^2 / (2 variance) + u m / variance
    #                                    + log_density(0, m, variance)
    #
    # Far out, the u^2 terms would drown the rest. So set aside - u^2 / (2 widest), where `widest`
    # is the column's largest variance. All classes share that term, so it cancels in Bayes'
    # theorem. What is left is A u^2 + B u + C, and summing over features is a matrix product.

    def _multiply_out(self, mu: Array, variance: Array) -> None:
        self._varies, self._dense_columns = variance.min(axis=0) > 0, mu.shape[1]
        self._centre = mu[variance.argmin(axis=0), np.arange(mu.shape[1])]
        m, widest = mu - self._centre, variance.max(axis=0)
        A = 1 / (2 * widest) - 1 / (2 * variance)
        B = m / variance
        C = log_density(0, m, variance)
        self._A, self._B, self._C = np.where(self._varies, [A, B, C], 0)
        self._shared = np.where(self._varies, -1 / (2 * widest), 0)
        self._horizon = np.where(self._varies, HORIZON * np.sqrt(widest), np.inf).clip(max=1e153)
        # Near a mean that is far from the centre, the three terms are huge and their sum is small.
        # So in such a column, values among the means are scored by `log_density` itself.
        self._far = np.flatnonzero(self._varies & (m**2 > NEAR**2 * variance).any(axis=0))
        self._among_means = 2 * np.abs(m[:, self._far]).max(axis=0)

    def _log_likelihood(self, X: Table) -> Array:
        x = as_dense(X)
        u, in_products, direct = self._distances(x)
        scores = u**2 @ self._A.T + u @ self._B.T
        scores += self._C.sum(axis=1) if in_products.all() else in_products @ self._C.T
        for j, rows in zip(self._far, direct.T, strict=True):
            scores[rows] += log_density(x[rows, j, None], self.theta_[:, j], self.var_[:, j])
        return scores

    def _shared_term(self, X: Table) -> Array:
        u, _, _ = self._distances(as_dense(X))
        return u**2 @ self._shared[:, None]

    def _evidence(self, x: Array, a: int, b: int) -> Array:
        u, in_products, direct = self._distances(x)
        terms = u**2 * self._A + u * self._B + in_products * self._C
        j = self._far[direct[0]]
        terms[:, j] = log_density(x[:, j], self.theta_[:, j], self.var_[:, j])
        return terms[[a]] - terms[[b]]

    def _distances(self, x: Array) -> tuple[Array, Array, Array]:
        """Return u, which values the products cover, and which in far columns are scored directly.

        The products skip those, and missing values, by having u = 0 there.
        """
        u = np.subtract(x, self._centre, dtype=float)
        direct = np.abs(u[:, self._far]) < self._among_means
        if not direct.any() and max(u.max(), -u.min()) < self._horizon.min():
            return u, self._varies, direct
        find_missing(x)  # refuses infinity
        in_products = self._varies & ~np.isnan(u)
        in_products[:, self._far] &= ~direct
        u[~in_products] = 0
        if max(u.max(), -u.min()) >= self._horizon.min():
            # Shrink a row's huge values together, so the larger still count for more.
            size, huge = np.abs(np.nan_to_num(u)), self._horizon / np.sqrt(HORIZON)
            shrink = (self._horizon / size).min(axis=1, keepdims=True).clip(max=1)
            u = np.copysign(np.maximum(size * shrink, np.minimum(size, huge)), u)
        return u, in_products, direct


def _usable(variance: Array, mu: Array, n_c: Array, mean: Array, overall: Array) -> Array:
    """Replace variances too close to 0 to be believed, given each column's mean and variance.

    A class with no spread would have an infinite density. It borrows the column's variance, shrunk
    by the number of rows that agree, so the units still do not matter. Trust in its own variance
    grows smoothly from there, so that no tiny change to the data makes a large one to the model.
    """
    stand_in = overall / (n_c + 1)
    trust = _ratio(variance, TRUSTED * overall).clip(0, 1)
    variance = variance.clip(min=0) ** trust * stand_in ** (1 - trust)
    # A column that varies only by rounding, as 0.1 + 0.2 does from 0.3, never varies.
    constant = (np.abs(mu - mean) + np.sqrt(variance) <= ROUNDING * np.abs(mean)).all(axis=0)
    too_small = (variance <= SMALLEST_VARIANCE) & ~constant
    if (unusable := too_small | ~np.isfinite(variance + overall)).any():
        raise ColumnError(
            unusable.any(axis=0).argmax().item(),
            "has values too large or too small to square. "
            "Change its units, so that its spread is between 1e-140 and 1e140.",
        )
    return np.where(constant, 0, variance)


def _ratio(top: Array, bottom: Array) -> Array:
    """Return top / bottom, or 0 where there is nothing to divide by."""
    return np.where(bottom > 0, top / bottom, 0)
