import math
from fractions import Fraction

from tests.exercises import random_inputs as draw


def posterior(prior, likelihood):
    joints = [Fraction(p) * Fraction(q) for p, q in zip(prior, likelihood, strict=True)]
    return tuple(joint / sum(joints) for joint in joints)


def update(prior, ratios):
    joint = prior * math.prod(ratios)
    return joint / (joint + 1 - prior)


ALTERNATIVES = {
    "both-ways": (Fraction(3, 4), Fraction(7, 20)),
    "total-probability": Fraction(12 + 3 + 9, 100),
    "posterior": posterior,
    "odds-update": update,
}


RANDOM_INPUTS = {
    "posterior": lambda r, n, d: (draw.shares(r, n), r.random(n)),
    "odds-update": lambda r, n, d: (r.random(), r.choice([0.5, 2.0, 7.0], d + 1).tolist()),
}
