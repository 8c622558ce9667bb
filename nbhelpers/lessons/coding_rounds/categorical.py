"""Round 5: the categorical classifier."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np

from nbhelpers.lessons.coding_rounds import probing
from nbhelpers.lessons.coding_rounds.probing import common, overriding, probe, refitted, rescored
from nbhelpers.practice import Mistake
from nbhelpers.practice.interview.coding_round import CodingRound


class CategoricalModel:
    def __init__(self, alpha: float) -> None:
        self.alpha = alpha

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        self.classes, sizes = np.unique(y, return_counts=True)
        self.log_prior = np.log(sizes / len(y))
        self.tables = []  # for each feature: value -> its log likelihood in each class
        for column in X.T:
            values, pairs = set(column), Counter(zip(column, y, strict=True))
            counts = {v: np.array([pairs[v, c] for c in self.classes]) for v in values}
            totals = sizes + self.alpha * len(values)
            self.tables.append({v: np.log((counts[v] + self.alpha) / totals) for v in values})

    def scores(self, X: np.ndarray) -> np.ndarray:
        logs = [sum(self.tables[j].get(v, 0) for j, v in enumerate(row)) for row in X]
        return np.array([self.log_prior + row for row in logs])

    def predict(self, X: np.ndarray) -> np.ndarray:
        return self.classes[self.scores(X).argmax(axis=1)]

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        scores = self.scores(X)
        scaled = np.exp(scores - scores.max(axis=1, keepdims=True))
        return scaled / scaled.sum(axis=1, keepdims=True)


def _counting(outcomes: Callable[..., int], unknown: Callable[..., float] = lambda *_: 0) -> Any:
    """The solution with `outcomes(column, own)` below the line, and `unknown` for a new value."""

    def log_likelihood(value: str, column: np.ndarray, own: np.ndarray, alpha: float) -> float:
        log_theta = np.log(
            (np.sum(own == value) + alpha) / (len(own) + alpha * outcomes(column, own))
        )
        return log_theta if value in column else unknown(value, log_theta)

    def scores(model: Any, queries: np.ndarray) -> np.ndarray:
        X, y = model.rows
        logs = [
            [
                sum(
                    log_likelihood(v, x, x[y == c], model.alpha)
                    for v, x in zip(row, X.T, strict=True)
                )
                for c in model.classes
            ]
            for row in queries
        ]
        return model.log_prior + np.array(logs)

    return overriding(refitted(CategoricalModel, "rows", lambda model, X, y: (X, y)), scores=scores)


def _refuse(value: str, _log_theta: float) -> float:
    raise KeyError(value)


def _case(rows: list[str], y: list, queries: list[str], alpha: float = 1.0) -> tuple:
    X, asked = (np.array([row.split() for row in table]) for table in (rows, queries))
    return X, np.array(y), asked, alpha


_X = ["sun hot", "sun hot", "sun cold", "rain hot", "rain cold", "rain cold", "sun hot"]
_QUERIES = ["sun hot", "rain cold"]
_BASIC = _case(_X, [0, 0, 0, 0, 1, 1, 1], _QUERIES)
_THREE = _case(
    list("abababaabb"),
    2 * ["walk"] + 2 * ["bus"] + 2 * ["car"] + ["walk"] * 2 + ["bus"] * 2,
    ["a", "b"],
)
_WIDE = [first + 500 * f" {rest}" for first in "ab" for rest in "xxxxxxxxxy"], [0] * 10 + [1] * 10
_GAPS = ["sun yes", "fog yes", "sun no", "rain no"], [0, 0, 0, 1], ["rain no", "fog yes"]

ROUND = CodingRound(
    id="round-categorical",
    title="a categorical classifier",
    statement="""
        "My features are categories, such as *sun* and *rain*. Build me a classifier."

        Write a class `CategoricalModel(alpha)`. Give it `fit(X, y)`, `predict(X)` and
        `predict_proba(X)`, as in [round 2](lesson:#round-2).

        - `X` is a two-dimensional array of strings, with a column for each feature. `y` is an
          array of any labels.
        - A feature's possible values are those in its column of the training rows. Smooth with
          the pseudo-count `alpha`, above 0, for each.
        - Any other value gives no evidence: leave that feature out for that row.
        - The prior is each class's share of the rows. Columns of probabilities follow the
          sorted labels.
        """,
    minutes=20,
    answer=CategoricalModel,
    probes=[
        probe("Basic case", "labels and probabilities", _BASIC),
        probe(
            "Labels", "any labels, any number", _case(_X, [7, 7, 7, 7, 3, 3, 3], _QUERIES), _THREE
        ),
        probe(
            "Underflow",
            "many features",
            _case(*_WIDE, ["b" + 500 * " y"]),
            _case(*_WIDE, ["a" + 500 * " x", "b" + 500 * " y"]),
        ),
        probe(
            "Unseen values",
            "missing from one class, shared by two columns, any `alpha`",
            _case(["a", "a", "b", "b"], [0, 0, 1, 1], ["b"]),
            _case(["a b", "a b", "b a"], [0, 0, 1], ["a b", "b a"]),
            _case(["a b c", "a b a", "b a b"], [0, 0, 1], ["a a c"]),
            _case(*_GAPS),
            _case(*_GAPS, alpha=0.2),
        ),
        probe(
            "Unknown values",
            "missing from all the training rows",
            _case(["a x", "b x", "b y"], [0, 0, 1], ["c y", "c z", "x x"]),
        ),
        probing.second_fit(_THREE, _BASIC),
    ],
    mistakes=[
        *probing.classifier_mistakes(CategoricalModel),
        Mistake(
            "alpha added once",
            _counting(lambda column, own: 1),
            "You added α once below the line, but each of the feature's values got it.",
            probing.SMOOTHING,
        ),
        Mistake(
            "each class has its own vocabulary",
            _counting(lambda column, own: len(set(own))),
            "You count only the values that a class has seen. Count those of the whole column.",
            probing.SMOOTHING,
        ),
        Mistake(
            "unknown value raises",
            _counting(lambda column, own: len(set(column)), _refuse),
            "You look up a value that no training row had. Leave that feature out for this row.",
            probing.UNKNOWN,
        ),
        Mistake(
            "unknown value smoothed",
            _counting(lambda column, own: len(set(column)), lambda value, smoothed: smoothed),
            "You smooth a value that no class has seen, which favours the smallest class. "
            "This round asks you to leave it out.",
            probing.UNKNOWN,
        ),
        common("always adds one", lambda alpha: CategoricalModel(1)),
        common("product underflows", rescored(CategoricalModel, probing.underflowing)),
    ],
    hints=[
        "Treat each column by itself. What must you store to score one value in every class?",
        "For each column, keep a dictionary from value to an array of log likelihoods, one for "
        "each class. `table.get(value, 0)` then leaves an unknown value out.",
    ],
    explanation="""
        Each feature has its own dictionary, built from the training rows alone. A value that is
        not in it adds 0 to every score, which is no evidence.

        **Complexity.** Take $n$ rows, $d$ features, $K$ classes and at most $V$ values a feature.
        Counting takes $O(nd)$ time, and the tables $O(KdV)$ time and memory. Predicting takes
        $O(ndK)$.

        **Follow-up.** *Why not one-hot encode and use the Bernoulli model?* The columns made from
        one feature are not independent, so its evidence would be counted more than once.
        """,
)
