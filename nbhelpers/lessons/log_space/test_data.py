import itertools
import math

from scipy.special import softmax

from tests.exercises import random_inputs as draw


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
