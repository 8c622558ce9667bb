"""Everything that the six classifiers share.

A likelihood supplies two steps. `_count` boils rows down to statistics that can be added, and
`_estimate` turns statistics into a `Scorer`. Every public method follows from those.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from operator import add
from threading import Lock
from typing import Any, Protocol, Self
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.exceptions import NotFittedError
from sklearn.utils import Tags

from nbhelpers.models import posterior
from nbhelpers.models.blocks import Array, Table, blocks, stored_width, take_rows
from nbhelpers.models.columns import naming_columns, require_room
from nbhelpers.models.explanation import Explanation, choose_rivals, name_features
from nbhelpers.models.inputs import as_numbers, as_row, as_table, column_names
from nbhelpers.models.labels import Labels, read_labels, require_known
from nbhelpers.models.parameters import same_setting, stated_priors
from nbhelpers.models.statistics import Summary
from nbhelpers.models.threads import map_shares
from nbhelpers.models.values import Finder

NO_WEIGHT = "Every sample_weight is zero. Give at least one row a weight above zero."

# A lock for each model that is learning. It is kept out of the model, which must pickle.
_turns: WeakKeyDictionary[Any, Lock] = WeakKeyDictionary()


class Scorer(Protocol):
    """A fitted likelihood, arranged for scoring rows quickly."""

    def log_likelihood(self, block: Table, relative: bool) -> Array:
        """Return log P(row | c), shaped (classes, rows).

        With `relative`, a term that all classes share may be left out. It cancels in Bayes'
        theorem, and can be large enough to drown the differences that matter.
        """

    def evidence(self, row: Table, a: int, b: int) -> Array:
        """Return log P(x_j | a) - log P(x_j | b) for each feature j of one row."""

    def cells_per_row(self, table: Table) -> int:
        """Return how many values scoring one row of this table puts in memory."""


class NaiveBayes(ClassifierMixin, BaseEstimator, ABC):
    """A Naive Bayes classifier, short of its likelihood."""

    priors: Any
    classes_: Array
    class_count_: Array
    class_prior_: Array
    class_log_prior_: Array
    _summary: Summary
    _log_prior: Array
    _scorer: Scorer
    _learns_from_types = False

    @abstractmethod
    def _count(self, X: Table, labels: Labels) -> Any:
        """Return the sufficient statistics of some rows."""

    @abstractmethod
    def _estimate(self, statistics: Any) -> Scorer:
        """Set the fitted attributes from the statistics, and return the likelihood's scorer."""

    def _read(self, table: Table, learning: bool) -> Table:
        """Return a table in the form that `_count` and the scorer take."""
        return as_numbers(table)

    # Learning

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Learn from rows X with labels y, forgetting anything learnt before.

        A row with weight 3 counts as three copies of itself, and one with weight 0 as none.
        """
        model = self._blank()._add_batch(X, y, None, sample_weight)
        if not model.__sklearn_is_fitted__():
            raise ValueError(NO_WEIGHT)
        self.__dict__ = model.__dict__
        return self

    def partial_fit(self, X: Any, y: Any, classes: Any = None, sample_weight: Any = None) -> Self:
        """Learn from one more batch. Any split into batches gives the same model as one `fit`.

        New labels are taken as they come. Once `classes` has been given, another label is an
        error, and a class with no rows yet has probability 0. Threads take turns.
        """
        with _turns.setdefault(self, Lock()):
            return self._add_batch(X, y, classes, sample_weight)

    def _add_batch(self, X: Any, y: Any, classes: Any, sample_weight: Any) -> Self:
        table = as_table(X, self._learns_from_types)
        known = getattr(self, "_summary", None)
        if known is not None:
            known.require_columns(table.shape[1], column_names(table), type(self).__name__)
            if classes is None and known.declared:
                classes = known.classes
        labels = read_labels(y, table.shape[0], sample_weight, classes)
        if len(labels.classes) == 0:  # no row has any weight
            return self
        summary = self._summarise(table, labels, declared=classes is not None)
        if known is not None:
            if summary.declared:
                require_known(known.classes, summary.classes)
            summary = replace(known + summary, declared=summary.declared)
        return self._adopt(summary)

    def merge(self, other: Self) -> Self:
        """Return a new model, as if fitted on the rows of both. Neither model changes."""
        name = type(self).__name__
        if type(other) is not type(self):
            raise ValueError(f"Cannot merge {name} with {type(other).__name__}. Use one kind.")
        ours, theirs = self._fitted_summary(), other._fitted_summary()
        for setting, value in self.get_params().items():
            if not same_setting(value, getattr(other, setting)):
                raise ValueError(
                    f"Cannot merge models with different {setting}: {value!r} and "
                    f"{getattr(other, setting)!r}. Make them agree with set_params."
                )
        ours.require_columns(theirs.n_features, theirs.columns, name)
        return clone(self)._adopt(ours + theirs)

    def _summarise(self, table: Table, labels: Labels, declared: bool) -> Summary:
        X = self._read(table, learning=True)
        require_room(len(labels.classes), table.shape[1])
        # Every share has some work to do for each class, so many classes call for larger shares.
        width = stored_width(X) / max(1, len(labels.classes) / 8)
        with naming_columns(column_names(table)), np.errstate(all="ignore"):
            shares = map_shares(
                lambda rows: self._count(take_rows(X, rows), labels[rows]), X.shape[0], width
            )
            statistics = reduce(add, shares)
        shape = table.shape[1], column_names(table)
        return Summary(statistics, labels.class_count(), labels.classes, declared, *shape)

    def _adopt(self, summary: Summary) -> Self:
        """Become the model that these statistics describe. A failure changes nothing."""
        model = self._blank()
        model._summary = summary
        model.classes_ = summary.classes
        model.class_count_ = summary.class_count
        model.n_features_in_ = summary.n_features
        if summary.columns is not None and summary.columns.inferred_type == "string":
            model.feature_names_in_ = summary.columns.to_numpy(dtype=object, copy=True)
        with naming_columns(summary.columns), np.errstate(all="ignore"):
            model.class_prior_ = model._prior(summary.class_count)
            model.class_log_prior_ = np.log(model.class_prior_)
            model._log_prior = model._log_prior_in_scores(summary.class_count)
            model._scorer = model._estimate(summary.statistics)
        self.__dict__ = model.__dict__
        return self

    def _prior(self, n_c: Array) -> Array:
        """Return P(c): n_c / n, or the stated priors shared among the classes that have rows."""
        share = (
            n_c if self.priors is None else stated_priors(self.priors, self.classes_) * (n_c > 0)
        )
        return share / (share.sum() or 1)

    def _log_prior_in_scores(self, n_c: Array) -> Array:
        return np.log(self._prior(n_c))

    def _blank(self) -> Self:
        """Return a model with the same settings, which has learnt nothing."""
        model = object.__new__(type(self))
        model.__dict__ = {
            name: value
            for name, value in vars(self).items()
            if not name.endswith("_") and name not in ("_summary", "_scorer", "_log_prior")
        }
        return model

    # Predicting

    def predict(self, X: Any) -> Array:
        """Return the most probable label for each row."""
        best = self._map_scores(X, posterior.decisions)
        return self.classes_.take(best)

    def predict_proba(self, X: Any) -> Array:
        """Return P(c | row), with a column for each class in `classes_`."""
        return self._map_scores(X, posterior.probabilities)

    def predict_log_proba(self, X: Any) -> Array:
        """Return log P(c | row), which stays finite where the probability rounds to 0."""
        return self._map_scores(X, posterior.log_probabilities)

    def predict_joint_log_proba(self, X: Any) -> Array:
        """Return log P(c) + log P(row | c): the scores before they are normalised."""
        return self._map_scores(X, posterior.joint, relative=False)

    def decision_function(self, X: Any) -> Array:
        """Return the log-odds of `classes_[1]` or, with more classes, of each against the rest."""
        odds = self._map_scores(X, posterior.log_odds)
        return odds[:, 1] if len(self.classes_) == 2 else odds

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Return the accuracy: the share of rows whose label is predicted."""
        predicted = self._map_scores(X, posterior.decisions)
        truth = read_labels(y, len(predicted), sample_weight)
        if len(truth.classes) == 0:
            raise ValueError(NO_WEIGHT)
        right = Finder(self.classes_).places(truth.classes).take(truth.codes) == predicted
        return float(np.average(right, weights=truth.weights))

    def explain(
        self, row: Any, *, feature_names: Any = None, label: Any = None, against: Any = None
    ) -> Explanation:
        """Split one row's log-odds into the prior's share and each feature's.

        The odds are of `label` (by default the predicted class) `against` another (by default
        its strongest rival). `feature_names` names the columns, such as a vectoriser's words.
        """
        known = self._fitted_summary().columns
        table = as_row(row, known)
        log_proba = self.predict_log_proba(table)[0]
        a, b = choose_rivals(self.classes_, log_proba, label, against)
        names = name_features(
            feature_names, column_names(table) if known is None else known, table.shape[1]
        )
        with np.errstate(all="ignore"):
            evidence = self._scorer.evidence(self._read(table, learning=False), a, b)
        labels = self.classes_.tolist()
        prior = float(self._log_prior[a] - self._log_prior[b])
        return Explanation(labels[a], labels[b], prior, pd.Series(evidence + 0.0, names))

    def _map_scores(self, X: Any, finish: Callable[[Array], Array], relative: bool = True) -> Array:
        """Score X block by block, and gather what `finish` makes of each block's scores."""
        summary = self._fitted_summary()
        table = as_table(X)
        summary.require_columns(table.shape[1], column_names(table), type(self).__name__)
        table = self._read(table, learning=False)
        n_rows, n_classes = table.shape[0], len(summary.classes)
        width = self._scorer.cells_per_row(table) + n_classes
        deciding = finish is posterior.decisions
        results = np.empty(n_rows, np.intp) if deciding else np.empty((n_classes, n_rows))

        def score_share(share: slice) -> None:
            part, part_results = take_rows(table, share), results[..., share]
            for rows in blocks(part.shape[0], width):
                scores = self._scorer.log_likelihood(take_rows(part, rows), relative)
                scores += self._log_prior[:, None]
                part_results[..., rows] = finish(scores)

        with naming_columns(summary.columns):
            map_shares(score_share, n_rows, width)
        return results.T

    def _fitted_summary(self) -> Summary:
        if not self.__sklearn_is_fitted__():
            raise NotFittedError(f"This {type(self).__name__} is not fitted yet. Call fit first.")
        return self._summary

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "_summary")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.input_tags.allow_nan = True
        return tags
