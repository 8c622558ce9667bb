import itertools
import math

import numpy as np
from scipy.special import softmax

from nbhelpers.lessons.log_space import exercises
from tests.exercises import random_inputs as draw
from tests.notebooks.latex import along


def score_with_repeats(prior, likelihoods, repeats):
    total = math.log(prior)
    for likelihood, times in zip(likelihoods, repeats, strict=True):
        for _ in range(times):
            total += math.log(likelihood)
    return total


def log_sum_exp(scores):
    highest = max(scores)
    scores -= highest
    return math.log(sum(map(math.exp, scores))) + highest


QUIZ_KEYS = {"log-gap": f"{round(1 / softmax([-900, -905])[1], -1):.0f}"}

ALTERNATIVES = {
    "underflow-length": next(k for k in itertools.count() if math.prod([1e-5] * k) == 0),
    "score-with-repeats": score_with_repeats,
    "posterior-from-scores": softmax([-1000, -1001, -1003])[0],
    "log-sum-exp": log_sum_exp,
}


RANDOM_INPUTS = {
    "score-with-repeats": lambda r, n, d: (r.random(), r.random(n), draw.counts(r, n, most=900)),
    "log-sum-exp": lambda r, n, d: (r.normal(r.choice([0, 2e3, -2e3]), r.choice([1, 1e3]), d),),
}


def symbols():
    prior, each = np.array([0.7, 0.3]), np.array([[0.1, 0.5, 0.2], [0.4, 0.3, 0.6]])
    s = np.array([exercises.score_with_repeats(p, x, 1) for p, x in zip(prior, each, strict=True)])
    given = {"a": 0.3, "b": 7, "m": s.max(), "P(x)": np.exp(exercises.log_sum_exp(s))}
    given |= {"s_c": along("c", s), "s_k": along("k", s), r"P(c \mid x)": along("c", softmax(s))}
    given |= {"P(c)": along("c", prior), r"P(x_j \mid c)": along("cj", each)}
    for c, name in enumerate([r"\text{ham}", r"\text{spam}"]):
        given |= {
            f"s_{name}": s[c],
            f"P({name})": prior[c],
            rf"P(x_j \mid {name})": along("j", each[c]),
        }
    given |= {"k": 4}
    return {"": given}
