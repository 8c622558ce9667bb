"""One model for a table whose columns are of different kinds.

The naive assumption makes the log likelihood a sum over columns, so each column can have its own
kind of likelihood. The prior is counted once:

    log P(c, row) = log P(c) + sum over numeric columns of log p(x_j | c)
                             + sum over categorical columns of log P(x_j | c)
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pandas as pd

from nbhelpers.models.base import NaiveBayes, Scorer
from nbhelpers.models.bernoulli import BernoulliNaiveBayes
from nbhelpers.models.blocks import Array, SideBySide, Table
from nbhelpers.models.categorical import CategoricalNaiveBayes
from nbhelpers.models.columns import ColumnError, within
from nbhelpers.models.gaussian import GaussianNaiveBayes
from nbhelpers.models.inputs import column_names
from nbhelpers.models.labels import Labels
from nbhelpers.models.multinomial import MultinomialNaiveBayes
from nbhelpers.models.numeric_columns import Numbers
from nbhelpers.models.parameters import non_negative

LIKELIHOODS: dict[str, type[NaiveBayes]] = {
    "gaussian": GaussianNaiveBayes,
    "categorical": CategoricalNaiveBayes,
    "bernoulli": BernoulliNaiveBayes,
    "multinomial": MultinomialNaiveBayes,
}
FROM_NUMBERS = {
    "gaussian": Numbers.moments,
    "categorical": Numbers.categories,
    "bernoulli": Numbers.presences,
}
NUMBERS = {"integer", "floating", "mixed-integer-float", "decimal"}
TIMES = {"datetime64", "datetime", "date", "timedelta64", "timedelta", "time", "period", "complex"}


@dataclass(frozen=True)
class Group:
    """A likelihood, and the positions of the columns that it covers."""

    kind: str
    columns: tuple[int, ...]


@dataclass(frozen=True)
class GroupStatistics:
    """Each group's statistics. A column that has had no values yet is in no group."""

    groups: dict[Group, Any]

    def kinds(self) -> dict[int, str]:
        """Return the likelihood of each column."""
        return {j: group.kind for group in self.groups for j in group.columns}

    def __add__(self, other: Self) -> Self:
        ours, theirs = self.kinds(), other.kinds()
        for j in ours:
            if theirs.get(j, ours[j]) != ours[j]:
                raise ColumnError(
                    j,
                    f"is {ours[j]} in some rows and {theirs[j]} in others. "
                    "Name its likelihood in `likelihoods`, and fit again.",
                )
        merged = {group.kind: group for group in _groups(ours | theirs)}
        totals: dict[Group, Any] = {}
        for part, statistics in [*self.groups.items(), *other.groups.items()]:
            group = merged[part.kind]
            if part != group:
                places = np.searchsorted(group.columns, part.columns)
                statistics = statistics.widened(places, len(group.columns), axis=1)
            with within(group.columns):
                totals[group] = totals[group] + statistics if group in totals else statistics
        return type(self)(totals)

    def widened(self, places: Array, size: int, axis: int) -> Self:
        """Make room for more classes."""
        groups = {}
        for group, part in self.groups.items():
            with within(group.columns):
                groups[group] = part.widened(places, size, axis)
        return type(self)(groups)


class MixedNaiveBayes(NaiveBayes):
    """Naive Bayes for a table of numbers and categories, with or without gaps.

    Strings, booleans, pandas categories and any column with just two values are categorical.
    Other numbers are Gaussian, or Bernoulli if they are 0 in 95% of the rows and never below.

    Parameters
    ----------
    likelihoods : mapping, optional
        Overrides that choice, from a column's name (its position, if columns have no names) to
        "gaussian", "categorical", "bernoulli" or "multinomial". The multinomial columns together
        form one bag of counts.
    alpha : float, default=1.0
        The smoothing of every column that is not Gaussian.
    priors : sequence or mapping, optional
        P(c), in the order of `classes_` or by label. By default, each class's share of the rows.
    ddof : float, default=0
        Gaussian variances divide by n_c - ddof.

    Attributes
    ----------
    likelihoods_ : dict
        The likelihood of each column, or None if it has had no values.
    parts_ : dict
        For each likelihood in use, a fitted model of its columns alone.
    theta_, var_ : arrays of shape (classes, Gaussian columns)
    categories_, category_count_, feature_log_prob_ : lists, one entry for each categorical column

    Examples
    --------
    >>> rows = [[0, "a"], [2, "a"], [4, "b"], [3, "b"], [5, "b"]]
    >>> MixedNaiveBayes().fit(rows, [0, 0, 0, 1, 1]).likelihoods_
    {0: 'gaussian', 1: 'categorical'}
    """

    _learns_from_types = True
    _scorer: "MixedScorer"

    def __init__(
        self,
        likelihoods: Mapping[Any, str] | None = None,
        alpha: float = 1.0,
        priors: Any = None,
        ddof: float = 0,
    ) -> None:
        self.likelihoods = likelihoods
        self.alpha = alpha
        self.priors = priors
        self.ddof = ddof

    def _read(self, table: Table, learning: bool) -> SideBySide:
        groups = _groups(self._kinds_to_count(table)) if learning else self._scorer.scorers
        parts = {
            group: LIKELIHOODS[group.kind]()._read(_select(table, group.columns), learning)
            for group in groups
        }
        return SideBySide(parts, table.shape)

    def _kinds_to_count(self, table: Table) -> dict[int, str]:
        """Return what was stated for each column, or else what it was before, or else its type."""
        kinds, names = {}, column_names(table)
        if self.__sklearn_is_fitted__():
            kinds = self._summary.statistics.kinds()
            names = self._summary.columns if names is None else names
        kinds |= self._stated_kinds(pd.RangeIndex(table.shape[1]) if names is None else names)
        undecided = [j for j in range(table.shape[1]) if j not in kinds]
        return kinds | {j: kind for j in undecided if (kind := _kind_of(table, j))}

    def _stated_kinds(self, names: pd.Index) -> dict[int, str]:
        stated = {} if self.likelihoods is None else self.likelihoods
        if not isinstance(stated, Mapping):
            raise ValueError("likelihoods must be a mapping, such as {'year': 'categorical'}.")
        keys = list(names)
        for key, kind in stated.items():
            if key not in keys:
                raise ValueError(f"likelihoods names the column {key!r}. Choose from {keys[:20]}.")
            if kind not in list(LIKELIHOODS):
                raise ValueError(f"likelihoods has {kind!r}. Choose from {list(LIKELIHOODS)}.")
        return {j: stated[key] for j, key in enumerate(keys) if key in stated}

    def _count(self, X: SideBySide, labels: Labels) -> GroupStatistics:
        groups = {}
        for group, x in X.parts.items():
            with within(group.columns):
                if group.kind == "gaussian":  # until `_settled` has seen what suits them
                    groups[group] = Numbers.by_class(x, labels, Numbers.of)
                else:
                    groups[group] = LIKELIHOODS[group.kind]()._count(x, labels)
        return GroupStatistics(groups)

    def _settled(self, statistics: GroupStatistics, stated: dict[int, str]) -> GroupStatistics:
        """Move each column of numbers to the likelihood that suits all its values so far."""
        groups = statistics.groups
        settled = GroupStatistics({g: part for g, part in groups.items() if g.kind != "gaussian"})
        for group in groups.keys() - settled.groups.keys():
            numbers: Numbers = groups[group]
            suited = zip(group.columns, numbers.kinds(), strict=True)
            for moved in _groups({j: "gaussian" if j in stated else kind for j, kind in suited}):
                part = numbers.take(np.searchsorted(group.columns, moved.columns), axis=1)
                settled += GroupStatistics({moved: FROM_NUMBERS[moved.kind](part)})
        return settled

    def _estimate(self, statistics: GroupStatistics) -> "MixedScorer":
        alpha, ddof = non_negative(self.alpha, "alpha"), non_negative(self.ddof, "ddof")
        summary = self._summary
        names = pd.RangeIndex(summary.n_features) if summary.columns is None else summary.columns
        statistics = self._settled(statistics, self._stated_kinds(names))
        kinds = statistics.kinds()
        self.likelihoods_ = {name: kinds.get(j) for j, name in enumerate(names)}
        self.parts_: dict[str, Any] = {}
        for group, counted in statistics.groups.items():
            setting = {"ddof": ddof} if group.kind == "gaussian" else {"alpha": alpha}
            columns = names.take(group.columns)
            self.parts_[group.kind] = LIKELIHOODS[group.kind](priors=self.priors, **setting)._adopt(
                replace(summary, statistics=counted, n_features=len(group.columns), columns=columns)
            )
        if numbers := self.parts_.get("gaussian"):
            self.theta_, self.var_ = numbers.theta_, numbers.var_
        if words := self.parts_.get("categorical"):
            self.categories_, self.category_count_ = words.categories_, words.category_count_
            self.feature_log_prob_ = words.feature_log_prob_
        scorers = {group: self.parts_[group.kind]._scorer for group in statistics.groups}
        return MixedScorer(scorers, len(self.classes_))


@dataclass(frozen=True)
class MixedScorer:
    """Adds up the log likelihoods of the groups."""

    scorers: dict[Group, Scorer]
    n_classes: int

    def log_likelihood(self, block: SideBySide, relative: bool) -> Array:
        scores = np.zeros((self.n_classes, block.shape[0]))
        for group, scorer in self.scorers.items():
            with within(group.columns):
                scores += scorer.log_likelihood(block.parts[group], relative)
        return scores

    def evidence(self, row: SideBySide, a: int, b: int) -> Array:
        evidence = np.zeros(row.shape[1])
        for group, scorer in self.scorers.items():
            evidence[list(group.columns)] = scorer.evidence(row.parts[group], a, b)
        return evidence

    def cells_per_row(self, table: SideBySide) -> int:
        widths = (scorer.cells_per_row(table.parts[g]) for g, scorer in self.scorers.items())
        return max(widths, default=1)


def _kind_of(table: Table, j: int) -> str | None:
    """Choose a column's likelihood from its type. A column with no values leaves it open."""
    if not isinstance(table, pd.DataFrame | np.ndarray):
        return "categorical" if table.dtype == bool else "gaussian"
    column = table.iloc[:, j] if isinstance(table, pd.DataFrame) else table[:, j]
    values = column.array if isinstance(column, pd.Series) else column
    if pd.isna(values[:1])[0] and pd.isna(values).all():
        return None
    contents = pd.api.types.infer_dtype(column)
    if contents in ("mixed", "mixed-integer"):  # perhaps only because of how gaps are marked
        contents = pd.api.types.infer_dtype(column[~pd.isna(column)])
    if contents in TIMES:
        raise ValueError(
            f"Column {getattr(column, 'name', j)!r} holds {contents} values. Convert it to "
            "numbers, drop it, or name it as 'categorical' in `likelihoods`."
        )
    return "gaussian" if contents in NUMBERS else "categorical"


def _groups(kinds: dict[int, str]) -> list[Group]:
    groups = (
        Group(kind, tuple(j for j in sorted(kinds) if kinds[j] == kind)) for kind in LIKELIHOODS
    )
    return [group for group in groups if group.columns]


def _select(table: Table, columns: tuple[int, ...]) -> Table:
    if len(columns) == table.shape[1]:
        return table
    return table.take(columns, axis=1) if isinstance(table, pd.DataFrame) else table[:, columns]
