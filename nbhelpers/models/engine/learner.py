"""Fitting, fitting in batches and merging, for any model whose statistics can be added."""

from abc import ABC, abstractmethod
from threading import Lock
from typing import Any, NamedTuple, Self
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, clone
from sklearn.exceptions import NotFittedError

from nbhelpers.models.engine.blocks import Array, Table
from nbhelpers.models.engine.columns import naming_columns, require_columns, require_room
from nbhelpers.models.engine.inputs import as_numbers, as_table, column_names
from nbhelpers.models.engine.labels import NO_WEIGHT, Labels, read_labels, require_known
from nbhelpers.models.engine.parameters import same_setting
from nbhelpers.models.engine.statistics import CLASSES, widened
from nbhelpers.models.engine.values import positions, union

# A lock for each model that is learning. It is kept out of the model, which must pickle.
_turns: WeakKeyDictionary[Any, Lock] = WeakKeyDictionary()


class Summary(NamedTuple):
    """All that a model remembers: its statistics, and the classes and columns they describe."""

    statistics: Any
    class_count: Array
    classes: Array
    declared: bool  # the user listed the classes, so any other label is a mistake
    n_features: int
    columns: pd.Index | None


class Learner(BaseEstimator, ABC):
    """A model that counts rows into statistics, adds those up, and estimates from the total."""

    _summary: Summary
    _learns_from_types = False

    @abstractmethod
    def _count(self, X: Table, labels: Labels) -> Any:
        """Return the sufficient statistics of some rows."""

    @abstractmethod
    def _estimate(self, statistics: Any) -> None:
        """Set the likelihood's fitted attributes from the statistics."""

    @abstractmethod
    def _estimate_prior(self, n_c: Array) -> None:
        """Set the prior's fitted attributes from the number of rows in each class."""

    def _add(self, ours: Any, theirs: Any) -> Any:
        """Return the statistics of two sets of rows together. Counts simply add."""
        return ours + theirs

    def _read(self, table: Table) -> Table:
        """Return a table in the form that the model counts and scores."""
        return as_numbers(table)

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Learn from rows X with labels y, forgetting anything learnt before.

        A row with weight 3 counts as three copies of itself, and one with weight 0 as none.
        """
        table = as_table(X, self._learns_from_types)
        labels = read_labels(y, table.shape[0], sample_weight)
        if len(labels.classes) == 0:
            raise ValueError(NO_WEIGHT)
        return self._adopt(self._blank()._summarise(table, labels))

    def partial_fit(self, X: Any, y: Any, classes: Any = None, sample_weight: Any = None) -> Self:
        """Learn from one more batch. Any split into batches gives the same model as one `fit`.

        New labels are taken as they come. Once `classes` has been given, another label is an
        error, and a class with no rows yet has probability 0. Threads take turns.
        """
        with _turns.setdefault(self, Lock()):
            table = as_table(X, self._learns_from_types)
            if known := getattr(self, "_summary", None):
                self._require_columns(table.shape[1], column_names(table))
                classes = known.classes if classes is None and known.declared else classes
            labels = read_labels(y, table.shape[0], sample_weight, classes)
            if len(labels.classes) == 0:  # no row has any weight
                return self
            summary = self._summarise(table, labels)
            if known:
                if classes is not None:
                    require_known(known.classes, summary.classes)
                summary = self._combine(known, summary)
            return self._adopt(summary._replace(declared=classes is not None))

    def merge(self, other: Self) -> Self:
        """Return a new model, as if fitted on the rows of both. Neither model changes."""
        if type(other) is not type(self):
            raise ValueError(
                f"Cannot merge {type(self).__name__} with {type(other).__name__}. Use one kind."
            )
        ours, theirs = self._fitted_summary(), other._fitted_summary()
        for setting, value in self.get_params().items():
            if not same_setting(value, getattr(other, setting)):
                raise ValueError(
                    f"Cannot merge models with different {setting}: {value!r} and "
                    f"{getattr(other, setting)!r}. Make them agree with set_params."
                )
        self._require_columns(theirs.n_features, theirs.columns)
        return clone(self)._adopt(self._combine(ours, theirs))

    def _summarise(self, table: Table, labels: Labels) -> Summary:
        n_features, columns = table.shape[1], column_names(table)
        require_room(len(labels.classes), n_features)
        with naming_columns(columns), np.errstate(all="ignore"):
            statistics = self._count(self._read(table), labels)
        return Summary(statistics, labels.class_count(), labels.classes, False, n_features, columns)

    def _combine(self, ours: Summary, theirs: Summary) -> Summary:
        classes = union(ours.classes, theirs.classes)
        columns = theirs.columns if ours.columns is None else ours.columns
        require_room(len(classes), ours.n_features)
        n_c, parts = np.zeros(len(classes)), []
        with naming_columns(columns), np.errstate(all="ignore"):  # `_estimate` reports overflow
            for side in ours, theirs:
                places, part = positions(side.classes, classes), side.statistics
                n_c[places] += side.class_count
                lined_up = np.array_equal(places, range(len(classes)))
                parts.append(part if lined_up else widened(part, places, len(classes), CLASSES))
            total = self._add(*parts)
        declared = ours.declared and theirs.declared
        return Summary(total, n_c, classes, declared, ours.n_features, columns)

    def _adopt(self, summary: Summary) -> Self:
        """Become the model that these statistics describe. A failure changes nothing."""
        model = self._blank()
        model._summary = summary
        model.classes_, model.class_count_ = summary.classes, summary.class_count
        model.n_features_in_ = summary.n_features
        if summary.columns is not None and summary.columns.inferred_type == "string":
            model.feature_names_in_ = summary.columns.to_numpy(dtype=object, copy=True)
        with naming_columns(summary.columns), np.errstate(all="ignore"):
            model._estimate_prior(summary.class_count)
            model._estimate(summary.statistics)
        self.__dict__ = model.__dict__
        return self

    def _blank(self) -> Any:
        """Return an unfitted model with the same settings."""
        model = object.__new__(type(self))
        model.__dict__ = {k: v for k, v in vars(self).items() if k[-1] != "_" and k != "_summary"}
        return model

    def _require_columns(self, n_features: int, columns: pd.Index | None) -> None:
        known = self._fitted_summary()
        require_columns(known.columns, columns)
        if n_features != known.n_features:
            raise ValueError(
                f"X has {n_features} features, but {type(self).__name__} is expecting "
                f"{known.n_features} features as input. Pass the same columns as in fitting; "
                "for text, use the same vectoriser."
            )

    def _fitted_summary(self) -> Summary:
        if not hasattr(self, "_summary"):
            raise NotFittedError(f"This {type(self).__name__} is not fitted yet. Call fit first.")
        return self._summary
