from fractions import Fraction

import numpy as np

from tests.exercises import random_inputs as draw


def pool(sizes, means, variances):
    n = mean = squares = 0
    for size, batch_mean, variance in zip(sizes, means, variances, strict=True):
        gap = batch_mean - mean
        squares += size * variance + gap**2 * n * size / (n + size)
        n += size
        mean += gap * size / n
    return [mean, squares / n]


def bucket_counts(hashes, buckets):
    hashes %= buckets
    return np.bincount(hashes, minlength=buckets)


ALTERNATIVES = {
    "merge-word-counts": Fraction(3 + 4 + 1, 6 + 30 + 4),
    "pool-batches": pool,
    "bucket-counts": bucket_counts,
    "cluster-break-even": 6 / (1 / 12_000 - 1 / 48_000),
}


RANDOM_INPUTS = {
    "pool-batches": lambda r, n, d: (draw.counts(r, d) + 1, draw.counts(r, d), draw.counts(r, d)),
    "bucket-counts": lambda r, n, d: (r.integers(-9, 20, n), d + 1),
}
