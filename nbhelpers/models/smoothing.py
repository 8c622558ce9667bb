"""Arithmetic that every model of counts uses: smoothing, pooling and taking counts away."""

import numpy as np

from nbhelpers.models.blocks import Array


def remainder(total: Array, part: Array) -> Array:
    """Return total - part. Where fractional counts leave only rounding error, return exactly 0."""
    rest = total - part
    rest[rest < 1e-12 * total] = 0
    return rest


def or_pooled(count: Array, has_values: Array) -> Array:
    """Give a class that has no values in a column the counts of the column as a whole.

    Its own counts are all 0, which smoothing would read as a claim that a rare value is common.
    """
    return count if has_values.all() else np.where(has_values, count, count.sum(axis=0))


def log_smoothed(count: Array, total: Array, alpha: float, n_outcomes: int | Array) -> Array:
    """Return the log of (count + alpha) / (total + alpha * n_outcomes).

    With no data and no smoothing that is 0 / 0. We take its limit as alpha shrinks to 0, in which
    every outcome is equally likely.
    """
    pseudocount = alpha or (total == 0)
    log_theta = count + pseudocount
    np.log(log_theta, out=log_theta)
    log_theta -= np.log(total + pseudocount * n_outcomes)
    return log_theta
