"""What a fitted model remembers of its rows, and how two such memories are added together."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np
import pandas as pd

from nbhelpers.models.blocks import Array, Table
from nbhelpers.models.columns import naming_columns, require_room
from nbhelpers.models.labels import Labels
from nbhelpers.models.values import positions, union


@dataclass(frozen=True)
class Statistics:
    """Sufficient statistics: arrays with a row for each class and a column for each feature."""

    def __add__(self, other: Self) -> Self:
        """Return the statistics of both sets of rows. Counts simply add."""
        return type(self)(*(a + b for a, b in zip(self._arrays(), other._arrays(), strict=True)))

    def widened(self, places: Array, size: int, axis: int) -> Self:
        """Make room for `size` classes (axis 0) or features (axis 1), with ours at `places`."""
        return type(self)(*(widened(array, places, size, axis) for array in self._arrays()))

    def take(self, places: Any, axis: int) -> Self:
        """Keep some of the classes (axis 0) or features (axis 1)."""
        return type(self)(*(array.take(places, axis) for array in self._arrays()))

    @classmethod
    def by_class(cls, X: Table, labels: Labels, summarise: Callable[[Array, Array], Self]) -> Self:
        """Build the arrays a class at a time. `summarise` gets some of its rows, with weights."""
        found: dict[int, Self] = {}
        for c, x, weights in labels.by_class(X):
            part = summarise(x, weights)
            found[c] = found[c] + part if c in found else part
        arrays = np.zeros((len(fields(cls)), len(labels.classes), X.shape[1]))
        for c, part in found.items():
            for array, values in zip(arrays, part._arrays(), strict=True):
                array[c] = values
        return cls(*arrays)

    def _arrays(self) -> list[Array]:
        return [getattr(self, field.name) for field in fields(self)]


def widened(array: Array, places: Array, size: int, axis: int = 0) -> Array:
    """Return zeros with `size` entries along an axis, holding `array` at `places`."""
    wider = np.zeros((*array.shape[:axis], size, *array.shape[axis + 1 :]))
    wider.swapaxes(0, axis)[places] = array.swapaxes(0, axis)
    return wider


@dataclass(frozen=True)
class Summary:
    """A likelihood's statistics, with the classes and columns that they describe."""

    statistics: Any
    class_count: Array
    classes: Array
    declared: bool  # the user listed the classes, so any other label is a mistake
    n_features: int
    columns: pd.Index | None

    def __add__(self, other: "Summary") -> "Summary":
        classes = union(self.classes, other.classes)
        columns = other.columns if self.columns is None else self.columns
        require_room(len(classes), self.n_features)
        # Overflow is reported when the model is estimated.
        with naming_columns(columns), np.errstate(all="ignore"):
            ours, theirs = self._with_classes(classes), other._with_classes(classes)
            statistics = ours.statistics + theirs.statistics
        return Summary(
            statistics,
            ours.class_count + theirs.class_count,
            classes,
            self.declared and other.declared,
            self.n_features,
            columns,
        )

    def _with_classes(self, classes: Array) -> "Summary":
        if self.classes.tolist() == classes.tolist():
            return self
        places = positions(self.classes, classes)
        return replace(
            self,
            statistics=self.statistics.widened(places, len(classes), axis=0),
            class_count=widened(self.class_count, places, len(classes)),
        )

    def require_columns(self, n_features: int, columns: pd.Index | None, model: str) -> None:
        """Refuse columns other than those that were counted. Unnamed columns go by position."""
        if self.columns is not None and columns is not None and not self.columns.equals(columns):
            missing = self.columns.difference(columns, sort=False)[:5].tolist()
            unseen = columns.difference(self.columns, sort=False)[:5].tolist()
            faults = [f"{missing} missing"] * bool(missing) + [f"{unseen} new"] * bool(unseen)
            raise ValueError(
                "The feature names should match those that were passed during fit, but the "
                f"columns differ: {' and '.join(faults) or 'they are reordered or repeated'}. "
                "Select the same columns in the same order, as in X[model.feature_names_in_]."
            )
        if n_features != self.n_features:
            raise ValueError(
                f"X has {n_features} features, but {model} is expecting {self.n_features} features "
                "as input. Pass the same columns as in fitting; for text, use the same vectoriser."
            )
