"""How a column's values lie between its two ends, in statistics that batches can add up.

A range is five arrays: the lowest value, the highest, the weight at the lowest, the weight above
it, and whether any value lies between the two.
"""

import numpy as np

from nbhelpers.models.engine.blocks import Array


def of(x: Array, weights: Array) -> Array:
    """Return the range of each column of some rows."""
    low, high = np.fmin.reduce(x), np.fmax.reduce(x)
    between = ((low < x) & (x < high)).any(axis=0)
    return np.array([low, high, weights @ (x == low), weights @ (x > low), between])


def pooled(groups: Array) -> Array:
    """Return the ranges of several groups together."""
    lows, highs = ends = np.where(groups[2] > 0, groups[:2], np.nan)  # an empty group has no ends
    low, high = np.fmin.reduce(lows), np.fmax.reduce(highs)
    between = groups[4].any(axis=0) | ((low < ends) & (ends < high)).any(axis=(0, 1))
    return np.array([low, high, *split_at(groups, low).sum(axis=1), between])


def split_at(groups: Array, low: Array) -> Array:
    """Return each group's weight at the lowest value of all, and its weight above that."""
    lows, _, n_low, n_above, _ = groups
    return np.array([n_low * (lows == low), n_low * (lows != low) + n_above])
