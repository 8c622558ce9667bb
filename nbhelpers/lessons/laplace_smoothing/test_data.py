from fractions import Fraction

import numpy as np
from scipy import special
from scipy.optimize import minimize
from scipy.stats import beta, dirichlet
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from nbhelpers.lessons.laplace_smoothing import exercises
from tests.exercises import random_inputs as draw
from tests.notebooks.latex import along


def smoothed_probabilities(counts, alpha):
    counts += alpha
    counts /= sum(counts)
    return counts


def spam_log_odds(messages, labels, new, alpha):
    model = make_pipeline(CountVectorizer(), MultinomialNB(alpha=alpha)).fit(messages, labels)
    ham, spam = model.predict_log_proba([new])[0]
    return spam - ham


_SPAM = MultinomialNB().fit([[701] + [1] * 299 + [0] * 500], [0])
QUIZ_KEYS = {"smoothing-denominator": f"1/{1 / np.exp(_SPAM.feature_log_prob_.min()):.0f}"}

ALTERNATIVES = {
    "smooth-by-hand": [Fraction(13, 25), Fraction(1, 25)],
    "smoothed-probabilities": smoothed_probabilities,
    "mean-and-mode": (dirichlet.mean([10, 6, 3])[2], 0.125),
    "whole-filter": spam_log_odds,
}


RANDOM_INPUTS = {
    "smoothed-probabilities": lambda r, n, d: (draw.counts(r, n), r.uniform(0.1, 2)),
    "whole-filter": lambda r, n, d: (*draw.mail(r, n, draw.WORDS), r.uniform(0.1, 2)),
}


def symbols():
    counts, alpha, k, N = np.array([7, 3, 0]), 2.5, 2, 9
    a, b, grid = k + alpha, N - k + alpha, (np.arange(4000) + 0.5) / 4000
    dice = np.random.default_rng(0).dirichlet([1, 1, 1], 5)

    def g(theta):
        return theta**a * (1 - theta) ** b

    given = {
        "N_{cw}": along("w", counts),
        "N_c": 10,
        "V": 3,
        r"\alpha": alpha,
        "_{w}": along("w", [1] * 3),
    }
    given[r"\theta_{cw}"] = along("w", exercises.smoothed_probabilities(counts, alpha))
    given |= {"k": k, "N": N, "a": a, "b": b, r"\theta": along("u", grid)}
    given[r"P(\text{the next word is Tokyo})"] = beta(k + 1, N - k + 1).mean()
    given[r"p(\theta \mid \text{data})"] = along("u", beta(a, b).pdf(grid))
    given["f"] = given[r"p(\theta \mid \text{data})"] * special.beta(a, b)
    given["g'"] = along("u", (g(grid + 1e-7) - g(grid - 1e-7)) / 2e-7)
    given |= {r"E[\theta]": beta(a, b).mean(), "a_w": along("w", counts + alpha)}
    given |= {
        "a_u": along("u", counts + alpha),
        r"E[\theta_{cw}]": along("w", dirichlet.mean(counts + alpha)),
    }
    peak = minimize(
        lambda z: -dirichlet.logpdf(special.softmax(z), counts + alpha), [0, 0, 0], tol=1e-9
    )
    given[r"\theta_{cw}^{\text{MAP}}"] = along("w", special.softmax(peak.x))
    any_die = {r"\theta_{cw}": along("uw", dice)}
    any_die[r"p(\theta_c \mid \text{data})"] = along("u", dirichlet.pdf(dice.T, counts + alpha))
    given |= {"g": along("u", g(grid))}
    return {"": given, "beta-and-dirichlet 3": any_die}
