"""From scores to probabilities, odds and decisions, without leaving log space early.

Every function takes the scores s_c, shaped (rows, classes), and may overwrite them.
"""

import numpy as np

from nbhelpers.models.engine.blocks import Array

TIE = 1e-14  # a matrix product can round two equal scores apart, by less than this share


def probabilities(scores: Array) -> Array:
    """Return P(c | row) = exp(s_c) / sum over k of exp(s_k)."""
    shares = _exp(_best_at_zero(scores))
    shares /= shares.sum(axis=1, keepdims=True)
    return shares


def log_probabilities(scores: Array) -> Array:
    """Return log P(c | row), by the log-sum-exp trick."""
    scores = _best_at_zero(scores)
    return scores - np.log(_exp(scores).sum(axis=1, keepdims=True))


def decisions(scores: Array) -> Array:
    """Return the position of the most probable class. A tie goes to the first."""
    scores, best = _with_best(scores)
    return (scores >= best - TIE * np.abs(best)).argmax(axis=1)


def log_odds(scores: Array) -> Array:
    """Return log P(c | row) - log P(not c | row), even where P rounds to 0 or 1."""
    scores = _best_at_zero(scores)
    shares = _exp(scores)
    odds = scores - np.log(shares.sum(axis=1, keepdims=True) - shares)
    # The winner's rivals may all round to nothing beside it, so add them up on their own scale.
    winners = np.arange(len(scores)), scores.argmax(axis=1)
    scores[winners] = -np.inf
    second = scores.max(axis=1).clip(min=np.finfo(float).min)
    odds[winners] = -second - np.log(_exp(scores - second[:, None]).sum(axis=1))
    return odds


def _best_at_zero(scores: Array) -> Array:
    """Subtract each row's best score, so that `exp` can neither overflow nor vanish."""
    scores, best = _with_best(scores)
    return np.subtract(scores, best, out=scores)


def _with_best(scores: Array) -> tuple[Array, Array]:
    """Return the scores and each row's best, which is finite."""
    scores = np.asfortranarray(scores)  # stored class by class, sums over classes are far quicker
    best = scores.max(axis=1, keepdims=True)
    if not np.isfinite(best).all():
        if not settle_infinities(scores).all():
            raise ValueError(
                "A row of X is impossible in every class: alpha=0 or a prior of 0 rules each one "
                "out, or its counts are too large to add up. Use an alpha above 0, such as 1."
            )
        best = scores.max(axis=1, keepdims=True)
    return scores, best


def settle_infinities(scores: Array) -> Array:
    """Let a score of +inf rule out every other class. Return which rows still have a class.

    The complement model gives +inf when alpha is 0 and no other class has used a word.
    """
    certain = scores == np.inf
    scores[np.isnan(scores) | (certain.sum(axis=1, keepdims=True) > certain)] = -np.inf
    scores[scores == np.inf] = 0
    return scores.max(axis=1) > -np.inf


def _exp(scores: Array) -> Array:
    """Return e^scores, with 0 below e^-700. NumPy is several times slower where it underflows."""
    if scores.min() > -700:
        return np.exp(scores)
    return np.exp(np.maximum(scores, -700)) * (scores > -700)
