"""Parts from which each lesson's test_data.py draws valid inputs at random."""

import numpy as np

WORDS = ["free", "lunch", "today", "an", "prize", "day", "zebra"]


def shares(rng, *shape):
    """Probabilities that add up to 1 along the last axis."""
    return rng.dirichlet(np.ones(shape[-1]), shape[:-1])


def labels(rng, n, pools=((0, 1), (7, 3, -2), ("b", "a", "long", "c"))):
    pool = pools[rng.integers(len(pools))]
    return rng.permutation(np.resize([*pool, *rng.choice(pool, n)], n))


def counts(rng, *shape, most=6):
    return rng.integers(most, size=shape).astype(rng.choice([int, float]))


def text(rng, pool, most=6):
    return " ".join(rng.choice(pool, rng.integers(most)))


def mail(rng, n, words):
    messages = [f"{rng.choice(words[:3])} {text(rng, words[:-2])}" for _ in range(n)]
    return messages, labels(rng, n, [["ham", "spam"]]).tolist(), text(rng, words, most=9)


def on_counts(rng, n, d):
    X = counts(rng, n, d + 1) * rng.integers(1, 50, (n, d + 1))
    return X, labels(rng, n), counts(rng, 3, d + 1) + np.arange(d + 1) % 2, rng.uniform(0.1, 2)
