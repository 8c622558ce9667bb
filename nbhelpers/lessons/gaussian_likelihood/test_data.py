import math
import statistics

from scipy.optimize import brentq
from scipy.stats import norm

from tests.exercises import random_inputs as draw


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
