from collections import Counter
from fractions import Fraction

from tests.exercises import random_inputs as draw


def classify(X, y, query):
    joints = {}
    for label, size in Counter(y.tolist()).items():
        joints[label] = Fraction(size, len(y))
        for j, value in enumerate(query):
            matches = sum(1 for i in range(len(y)) if y[i] == label and X[i][j] == value)
            joints[label] *= Fraction(matches, size)
    best, runner_up = sorted(joints, key=joints.get, reverse=True)[:2]
    assert joints[best] > joints[runner_up], "the exercise promises no ties"
    return best


ALTERNATIVES = {
    "count-cells": (486, 30),
    "common-cause": Fraction(5, 7) * Fraction(6, 10) + Fraction(2, 7) * Fraction(1, 10),
    "weather-by-hand": 0.021164 / (0.021164 + 0.006857),
    "classify-by-counting": classify,
}


def draw_classify_by_counting(rng, n, d):
    while True:  # the exercise promises no tie
        X, y = rng.choice(list("ab"), (3 * n, d)), draw.labels(rng, 3 * n)
        query = rng.choice(list("ab"), d)
        joints = sorted((y == c).sum() * (X[y == c] == query).mean(axis=0).prod() for c in set(y))
        if joints[-1] > 1.001 * joints[-2]:
            return X, y, query


RANDOM_INPUTS = {
    "classify-by-counting": draw_classify_by_counting,
}
