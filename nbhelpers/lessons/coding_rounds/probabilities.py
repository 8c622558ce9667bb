"""Round 1: from scores to probabilities."""

from typing import Any

import numpy as np

from nbhelpers.lessons.coding_rounds.probing import (
    NORMALISING,
    common,
    shares,
)
from nbhelpers.practice import Mistake
from nbhelpers.practice.interview.coding_round import CodingRound
from nbhelpers.practice.interview.scorecard import Probe


def predict_proba(scores: np.ndarray) -> np.ndarray:
    scaled = np.exp(scores - scores.max(axis=1, keepdims=True))
    return scaled / scaled.sum(axis=1, keepdims=True)


def _by_flat_totals(scaled: np.ndarray) -> np.ndarray:
    return scaled / scaled.sum(axis=1)


def _call(function: Any, scores: np.ndarray) -> Any:
    return function(scores)


def _probe(name: str, about: str, *tables: list[list[float]]) -> Probe:
    return Probe(name, about, _call, [(np.array(table, dtype=float),) for table in tables])


ROUND = CodingRound(
    id="round-predict-proba",
    title="a stable predict_proba",
    statement=r"""
        "My model gives log scores. Turn them into probabilities."

        Write `predict_proba(scores)`, with NumPy and the standard library alone.

        - `scores` is an array with a row for each example and a column for each class. Each
          entry is the log of a joint, $\log P(c) + \log P(x \mid c)$.
        - Return the posterior probabilities, in the same shape.
        - Scores can be of any size. Some may be `-inf`, but never a whole row.
        """,
    minutes=8,
    answer=predict_proba,
    libraries=["numpy"],
    probes=[
        _probe("Basic case", "one row", [[-1, -2]], [[-3, -1, -2.505]]),
        _probe("A batch", "each row by itself", [[-1, -2], [-5, -3]], [[-1, -2], [0, 0], [-4, 1]]),
        _probe("Underflow", "very low scores", [[-1000, -1001]], [[-1, -2], [-5003, -5000]]),
        _probe("Overflow", "very high scores, and wide gaps", [[900, 901]], [[-2000, 0, -1]]),
        _probe("Impossible class", "a score of minus infinity", [[-np.inf, -800, -801]]),
    ],
    mistakes=[
        Mistake(
            "scores divided by their sum",
            lambda scores: scores / scores.sum(axis=1, keepdims=True),
            "You divide the scores by their sum, but they are logs. Exponentiate them first.",
            NORMALISING,
        ),
        Mistake(
            "whole batch normalised",
            lambda scores: predict_proba(scores.reshape(1, -1)).reshape(scores.shape),
            "Your whole table adds up to 1. Each row should.",
            NORMALISING,
        ),
        Mistake(
            "totals broadcast along the wrong axis",
            lambda scores: _by_flat_totals(np.exp(scores - scores.max(axis=1, keepdims=True))),
            "Your row totals line up with the columns. `keepdims=True` keeps them as a column.",
            NORMALISING,
        ),
        Mistake(
            "highest scores broadcast along the wrong axis",
            lambda scores: _by_flat_totals(np.exp(scores - scores.max(axis=1))),
            "Your rows' highest scores and totals line up with the columns. `keepdims=True` "
            "keeps each as a column.",
            NORMALISING,
        ),
        common("scores not shifted", lambda scores: shares(scores, 0)),
        common("one shift for all rows", lambda scores: shares(scores, scores.max())),
        Mistake(
            "shifted by the lowest score",
            lambda scores: shares(scores, scores.min(axis=1, keepdims=True)),
            "Your shift leaves some scores large, and they overflow. Subtract the *highest*.",
            NORMALISING,
        ),
    ],
    hints=[
        "Adding the same number to every score in a row leaves its probabilities as they were.",
        "Subtract each row's highest score, exponentiate, and divide by each row's total. "
        "`keepdims=True` makes the shapes line up.",
    ],
    explanation="""
        After the shift, each row's largest term is exactly 1. So nothing overflows, and the total
        cannot be 0. A score of minus infinity needs no special case, since its exponential is 0.

        **Complexity.** $O(nK)$ time and memory, for $n$ rows and $K$ classes.

        **Follow-up.** *How would you return log probabilities?* Subtract log-sum-exp from the
        scores. The log of this result would lose every probability that underflowed.
        """,
)
