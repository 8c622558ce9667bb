"""How the rounds call a classifier, and the probes and remarks that several of them share."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

import numpy as np

from nbhelpers.lessons import section
from nbhelpers.practice import Mistake
from nbhelpers.practice.interview.scorecard import Probe
from nbhelpers.practice.variants import Variant

DECISION = section("naive_assumption#the-decision-rule")
LOGS = section("log_space#add-logs-instead")
NORMALISING = section("log_space#back-to-probabilities")
BELL_CURVE = section("gaussian_likelihood#the-bell-curve")
SMOOTHING = section("laplace_smoothing#add-a-little-to-every-count")
UNKNOWN = section("laplace_smoothing#unseen-is-not-unknown")

# The remark and the reading for each mistake that can be made in more than one round.
_REMARKS = {
    "prior left out": ("You leave out the prior. Each score starts from log P(c).", DECISION),
    "position for label": (
        "You return the winning class's position. Use it to look up the class's label.",
        DECISION,
    ),
    "product underflows": (
        "A likelihood or a product of them underflows to 0. Take logs first, and then add.",
        LOGS,
    ),
    "scores not shifted": (
        "Your scores underflow when you exponentiate them. Subtract each row's highest first.",
        NORMALISING,
    ),
    "one shift for all rows": (
        "You subtract the highest score of the whole batch. Each row needs its own.",
        NORMALISING,
    ),
    "always adds one": ("You always add 1. Use the `alpha` that you are given.", SMOOTHING),
    "width term dropped": (
        "You leave out the log of the variance. It differs between classes, so it does not cancel.",
        BELL_CURVE,
    ),
}


def common(name: str, solution: Any, edits: dict[str, str]) -> Mistake:
    """One of the shared mistakes, made by editing a round's solution."""
    return Mistake(name, Variant(solution, edits), *_REMARKS[name])


def classifier_mistakes(solution: type) -> list[Mistake]:
    """The mistakes that any of the four model classes can make in its last few lines."""
    shift = "scores - scores.max(axis=1, keepdims=True)"
    winner = "self.scores(X).argmax(axis=1)"
    return [
        common("prior left out", solution, {"self.log_prior + ": ""}),
        common("position for label", solution, {f"self.classes[{winner}]": winner}),
        common("scores not shifted", solution, {shift: "scores"}),
        common("one shift for all rows", solution, {shift: "scores - scores.max()"}),
    ]


def arrays(X: Any, y: Any, queries: Any, *settings: float) -> tuple[Any, ...]:
    """One case, with its numbers in float arrays so that editing them in place works."""
    return np.array(X, dtype=float), np.array(y), np.array(queries, dtype=float), *settings


def predictions(model: Any, queries: Any) -> dict[str, Any]:
    return {
        "predict": model.predict(deepcopy(queries)),
        "predict_proba": model.predict_proba(deepcopy(queries)),
    }


def fit_and_predict(Model: Any, X: Any, y: Any, queries: Any, alpha: float | None = None) -> Any:
    model = Model() if alpha is None else Model(alpha)
    model.fit(X, y)
    return predictions(model, queries)


def _fit_twice(
    Model: Any, first_X: Any, first_y: Any, X: Any, y: Any, queries: Any, alpha: Any = None
) -> Any:
    model = Model() if alpha is None else Model(alpha)
    model.fit(first_X, first_y)
    model.fit(X, y)
    return predictions(model, queries)


def probe(
    name: str, about: str, *cases: Sequence[Any], run: Callable[..., Any] = fit_and_predict
) -> Probe:
    return Probe(name, about, run, cases)


def second_fit(first: Sequence[Any], second: Sequence[Any]) -> Probe:
    """Fit on the rows of one case, and then go through another with the same object."""
    return probe("Second fit", "forgets the first", (*first[:2], *second), run=_fit_twice)
