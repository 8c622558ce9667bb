"""Exercises for 21_coding_rounds, one file a round."""

from nbhelpers.lessons.coding_rounds import (
    bernoulli,
    categorical,
    gaussian,
    multinomial,
    probabilities,
    spam_filter,
    streaming,
    vectorised,
)

EXERCISES = [
    probabilities.ROUND,
    multinomial.ROUND,
    gaussian.ROUND,
    bernoulli.ROUND,
    categorical.ROUND,
    spam_filter.ROUND,
    vectorised.ROUND,
    streaming.ROUND,
]
