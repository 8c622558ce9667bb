"""Lining up two sets of statistics whose classes or categories differ, so that they can be added.

Statistics are arrays whose last two axes are (classes, features), or tuples and dicts of those.
"""

from typing import Any

import numpy as np

from nbhelpers.models.engine.blocks import Array
from nbhelpers.models.engine.columns import require_room_for_categories
from nbhelpers.models.engine.values import positions, union

CLASSES, FEATURES = -2, -1


class CategoryCounts(dict[int, tuple[Array, Array]]):
    """By a column's position: its categories, and a (classes, categories) table of counts."""

    def __add__(self, other: "CategoryCounts") -> "CategoryCounts":
        """Add the tables, each first given room for the categories that only the other has."""
        total = CategoryCounts(self | other)
        shared = {j: union(self[j][0], other[j][0]) for j in self.keys() & other.keys()}
        n_classes = max((len(counts) for _, counts in total.values()), default=0)
        require_room_for_categories(n_classes, {j: len(shared.get(j, total[j][0])) for j in total})
        for j, categories in shared.items():
            ours, theirs = (
                widened(counts, positions(own, categories), len(categories), FEATURES)
                for own, counts in (self[j], other[j])
            )
            total[j] = categories, ours + theirs
        return total


def widened(statistics: Any, places: Array, size: int, axis: int) -> Any:
    """Make room for `size` classes or features, with ours at `places` and zeros elsewhere."""
    if isinstance(statistics, CategoryCounts):
        if axis == FEATURES:
            return CategoryCounts({int(places[j]): column for j, column in statistics.items()})
        require_room_for_categories(size, {j: len(own) for j, (own, _) in statistics.items()})
    if isinstance(statistics, dict):
        parts = widened(tuple(statistics.values()), places, size, axis)
        return type(statistics)(zip(statistics, parts, strict=True))
    if isinstance(statistics, tuple):
        return tuple(widened(part, places, size, axis) for part in statistics)
    if np.ndim(statistics) < -axis:  # names, such as categories, which all classes share
        return statistics
    shape = list(statistics.shape)
    shape[axis] = size
    wider = np.zeros(shape)
    wider.swapaxes(0, axis)[places] = statistics.swapaxes(0, axis)
    return wider


def of_columns(statistics: Any, columns: Array) -> Any:
    """Return the statistics of some of the features."""
    if isinstance(statistics, CategoryCounts):
        return CategoryCounts(enumerate(statistics[j] for j in columns))
    return np.asarray(statistics)[..., columns]
