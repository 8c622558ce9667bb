"""Round 7: Gaussian prediction without a Python loop."""

import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any

import numpy as np

from nbhelpers.lessons.coding_rounds.probing import (
    common,
    probe,
    shares,
)
from nbhelpers.practice import Mistake
from nbhelpers.practice.frames import is_own, library_of, module_of
from nbhelpers.practice.interview.coding_round import CodingRound
from nbhelpers.practice.limit import Limit


def predict_batch(
    X: np.ndarray, classes: np.ndarray, priors: np.ndarray, means: np.ndarray, variances: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    squares = (X[:, None, :] - means) ** 2  # rows × classes × features
    distance = (squares / variances).sum(axis=2)
    scores = np.log(priors) - 0.5 * (np.log(variances).sum(axis=1) + distance)
    scaled = np.exp(scores - scores.max(axis=1, keepdims=True))
    return classes[scores.argmax(axis=1)], scaled / scaled.sum(axis=1, keepdims=True)


def _predicting(
    squares: Callable[..., np.ndarray] = lambda X, means: (X[:, None, :] - means) ** 2,
    width: float = 1,
    shift: Callable[..., Any] = lambda scores: scores.max(axis=1, keepdims=True),
) -> Callable[..., Any]:
    """The solution with one of its steps replaced."""

    def predict(X: Any, classes: Any, priors: Any, means: Any, variances: Any) -> Any:
        terms = width * np.log(variances) + squares(X, means) / variances
        scores = np.log(priors) - 0.5 * terms.sum(axis=2)
        return classes[scores.argmax(axis=1)], shares(scores, shift(scores))

    return predict


def _call(function: Any, X: Any, classes: Any, priors: Any, means: Any, variances: Any) -> Any:
    result = function(X, classes, priors, means, variances)
    if isinstance(result, tuple | list) and len(result) == 2:
        return {"labels": result[0], "probabilities": result[1]}
    return result


def _case(X: list, classes: list, *parameters: list) -> tuple:
    return np.array(X, float), np.array(classes), *(np.array(p, float) for p in parameters)


def _is_counted(frame: FrameType) -> bool:
    """A loop in NumPy's own Python is still a loop, unless it only prints an array."""
    callers = (module_of(caller) for caller, _ in traceback.walk_stack(frame))
    counted = is_own(frame) or library_of(module_of(frame)) == "numpy"
    return counted and "numpy._core.arrayprint" not in callers


def _growth(function: Any, rows: int, features: int) -> str:
    """Whether this much more data takes more Python steps than 4 rows of 3 features do."""

    def steps(n: int, d: int) -> int:
        X = np.random.default_rng(0).random((n, d)).tolist()
        case = _case(X, [0, 1], [0.5, 0.5], [[0] * d, [1] * d], [[1] * d, [2] * d])
        limit = Limit(watched=_is_counted)
        limit.run(lambda: function(*case))
        return limit.steps_taken

    steps(4, 3)  # a first call may import or compile something
    grows = steps(rows, features) - steps(4, 3) > max(rows, features) / 2
    return (
        f"a Python step for each {'row' if rows > features else 'feature'}" if grows else "no loop"
    )


_MODEL = [0.7, 0.3], [[0, 1, 0], [2, 2, 1]], [[1, 2, 1], [3, 1, 2]]
_X = [[0, 1, 1], [3, 2, 1], [1, 2, 0], [2, 3, 3]]

ROUND = CodingRound(
    id="round-vectorised",
    title="a vectorised predict",
    statement=r"""
        "This Gaussian model is already fitted, but predicting a row at a time is too slow.
        Vectorise it."

        Write `predict_batch(X, classes, priors, means, variances)`, with NumPy and the standard
        library alone.

        - For $n$ rows, $d$ features and $K$ classes, `X` is $n \times d$. `classes` and
          `priors` have $K$ entries, and `means` and `variances` are $K \times d$. Priors and
          variances are above 0.
        - Return a pair: the $n$ predicted labels, and the `(n, K)` probabilities with columns
          in the order of `classes`.
        - Python must not loop over rows or features. A loop over classes is fine. The check
          counts the lines that run, so a hidden loop shows up too.
        """,
    minutes=10,
    answer=predict_batch,
    libraries=["numpy"],
    probes=[
        probe("Basic case", "labels and probabilities", _case(_X, [0, 1], *_MODEL), run=_call),
        probe(
            "Labels",
            "any labels, any number, and a batch of one",
            _case(_X, [3, 7], *_MODEL),
            _case([[0.07]], [3, 7], [0.5, 0.5], [[0], [0.1]], [[0.01], [0.01]]),
            _case([[4]], ["oak", "ash", "elm"], [0.2, 0.5, 0.3], [[5], [0], [9]], [[1], [4], [9]]),
            run=_call,
        ),
        probe(
            "Underflow",
            "a distant row, and many features",
            _case([[44]], [0, 1], [0.5, 0.5], [[1], [5]], [[1], [1]]),
            _case([[2], [90]], [0, 1], [0.5, 0.5], [[1], [5]], [[1], [1]]),
            _case([[0]], [0, 1], [0.5, 0.5], [[1], [90]], [[1], [1]]),
            _case([[0] * 400], [0, 1], [0.4, 0.6], [[0] * 400] * 2, [[0.01] * 400] * 2),
            run=_call,
        ),
        probe(
            "Vectorised",
            "more rows or features take no more Python steps",
            (400, 3),
            (4, 400),
            run=_growth,
        ),
    ],
    mistakes=[
        common(
            "prior left out",
            lambda X, classes, priors, *rest: predict_batch(X, classes, priors**0, *rest),
        ),
        common("width term dropped", _predicting(width=0)),
        common(
            "position for label",
            lambda X, classes, *rest: predict_batch(X, np.arange(len(classes)), *rest),
        ),
        Mistake(
            "pair swapped",
            lambda *arguments: predict_batch(*arguments)[::-1],
            "Both results are right, but the labels come first.",
        ),
        common("scores not shifted", _predicting(shift=lambda scores: 0)),
        common("one shift for all rows", _predicting(shift=np.max)),
        Mistake(
            "loop over rows",
            _predicting(lambda X, means: np.array([(x - means) ** 2 for x in X])),
            "Your answers are right, but Python still visits each row. A comprehension, "
            "`np.vectorize` and `np.apply_along_axis` are all loops. Even the labels need none: "
            "index `classes` with the whole array of winners.",
        ),
        Mistake(
            "loop over features",
            _predicting(
                lambda X, means: np.dstack(
                    [(x[:, None] - m) ** 2 for x, m in zip(X.T, means.T, strict=True)]
                )
            ),
            "Your answers are right, but Python still visits each feature. Sum along an axis.",
        ),
    ],
    hints=[
        "You need every row minus every class's mean. What shape would hold all of those?",
        "`X[:, None, :]` has shape (n, 1, d), so subtracting the (K, d) means gives (n, K, d). "
        "Sum over the last axis.",
    ],
    explanation=r"""
        The extra axis lets NumPy pair every row with every class. The $2\pi$ is the same for all
        classes, so it is left out.

        **Complexity.** $O(ndK)$ time and memory, for $n$ rows, $d$ features and $K$ classes. The
        loops took that many steps too: they now run in C.

        **Follow-up.** *That array does not fit in memory. What now?* Work on a block of rows at a
        time. Or multiply out the square to get two matrix products, after centring the data so
        that large terms do not cancel.
        """,
)
