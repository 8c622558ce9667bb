"""How the rounds call a classifier, and the probes and remarks that several of them share."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

import numpy as np

from nbhelpers.lessons import section
from nbhelpers.practice import Mistake
from nbhelpers.practice.interview.scorecard import Probe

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


def common(name: str, answer: Any) -> Mistake:
    """One of the mistakes that several rounds share."""
    return Mistake(name, answer, *_REMARKS[name])


def overriding(Model: Any, **methods: Callable[..., Any]) -> Any:
    """A round's solution with some of its methods replaced."""
    return type(Model.__name__, (Model,), methods)


def refitted(Model: Any, name: str, estimate: Callable[..., Any]) -> Any:
    """A round's solution that fits one attribute wrongly, as `estimate(model, X, y)`."""

    def fit(model: Any, X: Any, y: Any) -> None:
        Model.fit(model, X, y)
        setattr(model, name, estimate(model, X, y))

    return overriding(Model, fit=fit)


def rescored(Model: Any, log_likelihood: Callable[[np.ndarray], np.ndarray]) -> Any:
    """A round's solution whose log likelihoods pass through one more step."""

    def scores(model: Any, X: np.ndarray) -> np.ndarray:
        return model.log_prior + log_likelihood(Model.scores(model, X) - model.log_prior)

    return overriding(Model, scores=scores)


def underflowing(logs: np.ndarray) -> np.ndarray:
    """What comes of multiplying first, and taking the log afterwards."""
    return np.log(np.exp(logs))


def shares(scores: np.ndarray, shift: Any) -> np.ndarray:
    scaled = np.exp(scores - shift)
    return scaled / scaled.sum(axis=1, keepdims=True)


def classifier_mistakes(Model: Any) -> list[Mistake]:
    """The mistakes that any of the four model classes can make in its last few lines."""
    faulty = {
        "prior left out": refitted(Model, "log_prior", lambda model, X, y: 0 * model.log_prior),
        "position for label": overriding(Model, predict=lambda m, X: m.scores(X).argmax(axis=1)),
        "scores not shifted": overriding(Model, predict_proba=lambda m, X: shares(m.scores(X), 0)),
        "one shift for all rows": overriding(
            Model, predict_proba=lambda m, X: shares(m.scores(X), m.scores(X).max())
        ),
    }
    return [common(name, answer) for name, answer in faulty.items()]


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
