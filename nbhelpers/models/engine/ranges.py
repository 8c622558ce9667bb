"""How much of a column lies at its two ends and at 0, in statistics that batches can add up.

A range is six arrays: the lowest value, the highest, the weight of all the values, and the weights
at the lowest, at the highest and at 0.
"""

import numpy as np

from nbhelpers.models.engine.blocks import Array


def of(x: Array, weights: Array) -> Array:
    """Return the range of each column of some rows."""
    low, high = np.fmin.reduce(x), np.fmax.reduce(x)
    below, above = _inner_edges(low, high)
    return np.array(
        [low, high, *(weights @ at for at in (x >= low, x <= below, x >= above, x == 0))]
    )


def pooled(groups: Array) -> Array:
    """Return the ranges of several groups together."""
    lows, highs = np.where(groups[2] > 0, groups[:2], np.nan)  # an empty group has no ends
    low, high = np.fmin.reduce(lows), np.fmax.reduce(highs)
    at_low, at_high = at_ends(groups, low, high).sum(axis=1)
    return np.array([low, high, groups[2].sum(axis=0), at_low, at_high, groups[5].sum(axis=0)])


def at_ends(groups: Array, low: Array, high: Array) -> Array:
    """Return each group's weight at the lowest value of all, and at the highest."""
    lows, highs, n, n_low, n_high, _ = groups
    below, above = _inner_edges(low, high)
    at_low = np.where(highs <= below, n, n_low * (lows <= below))
    return np.array([at_low, np.where(lows >= above, n, n_high * (highs >= above))])


def _inner_edges(low: Array, high: Array) -> tuple[Array, Array]:
    """A value that differs from an end only by rounding, as 0.1 + 0.2 from 0.3, is at that end."""
    below, above = 1e-8 * np.minimum(high - low, np.abs([low, high]))
    return low + below, high - above
