import math
import statistics
from itertools import product

import numpy as np
from scipy.optimize import brentq
from scipy.stats import norm

from nbhelpers import GaussianNaiveBayes
from nbhelpers.lessons.gaussian_likelihood.exercises import gaussian_log_density as log_p
from tests.exercises import random_inputs as draw
from tests.notebooks.latex import along


def gaussian_log_density(x, mean, variance):
    spread = math.sqrt(variance)
    return [-math.log(spread * math.sqrt(math.tau)) - ((v - mean) / spread) ** 2 / 2 for v in x]


ALTERNATIVES = {
    "density-to-probability": (0.26 - 0.24) * 3.6,
    "gaussian-log-density": gaussian_log_density,
    "gaussian-by-hand": (statistics.mean([2, 3, 5, 10]), statistics.pvariance([2, 3, 5, 10])),
    "gaussian-boundary": brentq(lambda x: 0.8 * norm.pdf(x, 0, 2) - 0.2 * norm.pdf(x, 6, 2), 0, 6),
}


RANDOM_INPUTS = {
    "gaussian-log-density": lambda r, n, d: (draw.counts(r, n, most=90), r.normal(), r.random()),
}


def symbols():
    rows, x, mu, v, width = np.array([2.0, 3, 5, 10]), 4.5, 4.2, 2.5, 1e-4
    model = GaussianNaiveBayes().fit(np.c_[[*rows, 1, 2, 6]], list("AAAABBB"))
    means, variances, prior = model.theta_[:, 0], model.var_[:, 0], model.class_prior_
    densities, s = np.exp(log_p(x, means, variances)), model.predict_joint_log_proba([[x]])[0]
    in_bin = np.diff(norm.cdf([[x - width / 2], [x + width / 2]], means, variances**0.5), axis=0)[0]

    def at_best_mean(v):
        return log_p(rows, means[0], v).sum()

    given = {"x": x, r"\mu": mu, r"\sigma^2": v, "v": v, "n": 4, r"\Delta": width}
    given |= {"x_i": along("i", rows), r"\bar{x}": means[0], "S": 4 * variances[0]}
    given |= {"p(x)": np.exp(log_p(x, mu, v)), "p(x_i)": along("i", np.exp(log_p(rows, mu, v)))}
    given[r"\ell"] = norm.logpdf(rows, mu, v**0.5).sum()
    given[r"\frac{d\ell}{dv}"] = (at_best_mean(v + 1e-5) - at_best_mean(v - 1e-5)) / 2e-5
    given[r"P(\text{the bin} \mid c)"] = along("c", in_bin)
    given[r"P(c \mid \text{the bin})"] = along("c", model.predict_proba([[x]])[0])
    for index in "ck":
        given |= {
            f"P({index})": along(index, prior),
            rf"p(x \mid {index})": along(index, densities),
        }
    for c, name in enumerate("AB"):
        given |= {f"s_{name}": s[c], f"P({name})": prior[c], rf"\mu_{name}": means[c]}
        given[rf"\sigma_{name}^2"] = variances[c]
    # Every sample of four from a distribution with two values and variance v.
    samples = np.array(list(product([-(v**0.5), v**0.5], repeat=4)))
    given["E[S]"] = np.mean(4 * samples.var(axis=1))
    given[r"E[(x_i - \mu)^2]"] = np.mean(samples**2)
    given[r"E[(\bar{x} - \mu)^2]"] = np.mean(samples.mean(axis=1) ** 2)
    return {"": given, "maximum-likelihood 3": {r"\ell": at_best_mean(v)}} | {
        "maximum-likelihood inline 2": {"v": variances[0]}
    }
