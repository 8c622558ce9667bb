"""Naive Bayes by the textbook, in exact fractions and plain loops. It shares no code with ours.

Rows are lists, with None for a missing value. Results follow the sorted labels.
"""

import math
from fractions import Fraction


def _classes(rows, labels, weights):
    """Return each class's (row, weight) pairs."""
    weights = [1] * len(rows) if weights is None else weights
    kept = [entry for entry in zip(rows, labels, weights, strict=True) if entry[2] > 0]
    return [
        [(row, Fraction(weight)) for row, label, weight in kept if label == c]
        for c in sorted({label for _, label, _ in kept})
    ]


def _smoothed(count, total, alpha, outcomes):
    below = total + alpha * outcomes
    return Fraction(count + alpha) / below if below else Fraction(1, outcomes)


def _bag_of_words(members, query, alpha):
    counts = [sum(weight * row[w] for row, weight in members) for w in range(len(query))]
    thetas = (_smoothed(count, sum(counts), alpha, len(query)) for count in counts)
    return math.prod(theta**x for theta, x in zip(thetas, query, strict=True))


def _one_column(members, classes, j, value, alpha, outcomes, read=lambda x: x):
    if all(row[j] is None for row, _ in members):
        members = [member for group in classes for member in group]
    seen = [(read(row[j]), weight) for row, weight in members if row[j] is not None]
    agreeing = sum(weight for x, weight in seen if x == read(value))
    return _smoothed(agreeing, sum(weight for _, weight in seen), alpha, outcomes)


def discrete_posterior(kind, rows, labels, query, alpha=1, weights=None):
    """Return P(c | query) as fractions, or None if the query is impossible in every class."""
    alpha, classes, joint = Fraction(alpha), _classes(rows, labels, weights), []
    for members in classes:
        score = sum(weight for _, weight in members)
        if kind == "multinomial":
            score *= _bag_of_words(members, query, alpha)
        elif kind == "complement":
            others = [member for group in classes if group is not members for member in group]
            score = 1 / _bag_of_words(others, query, alpha)
        for j, value in enumerate(query):
            known = {row[j] for group in classes for row, _ in group} - {None}
            if kind == "bernoulli" and value is not None:
                score *= _one_column(members, classes, j, value, alpha, 2, read=lambda x: x > 0)
            if kind == "categorical" and value in known:
                score *= _one_column(members, classes, j, value, alpha, len(known))
        joint.append(score)
    return [score / sum(joint) for score in joint] if sum(joint) else None


def _moments(members, j):
    seen = [(Fraction(row[j]), weight) for row, weight in members if row[j] is not None]
    n = sum(weight for _, weight in seen)
    mean = sum(weight * x for x, weight in seen) / n if n else 0
    return n, mean, sum(weight * (x - mean) ** 2 for x, weight in seen)


def gaussian_posterior(rows, labels, query, ddof=0, weights=None):
    """Return P(c | query). Everything is exact but the logs of the priors and the variances."""
    classes = _classes(rows, labels, weights)
    everyone = [member for group in classes for member in group]
    scores = []
    for members in classes:
        score = Fraction(math.log(sum(weight for _, weight in members)))
        for j, x in enumerate(query):
            overall = _moments(everyone, j)
            if x is None or overall[2] == 0:
                continue
            n, mean, squares = own if (own := _moments(members, j))[0] else overall
            variance, whole = squares / max(n - ddof, min(n, 1)), overall[2] / overall[0]
            if (trust := variance / whole * 10**9) < 1:
                variance = Fraction(variance**trust * (whole / (n + 1)) ** (1 - trust))
            score -= Fraction(math.log(variance)) / 2 + (Fraction(x) - mean) ** 2 / (2 * variance)
        scores.append(score)
    shares = [math.exp(max(score - max(scores), -1000)) for score in scores]
    return [share / sum(shares) for share in shares]
