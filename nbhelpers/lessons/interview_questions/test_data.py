"""The nine calculations, by counting or from a library, never by the answer's own formula."""

from itertools import product

import numpy as np
from scipy.optimize import brentq
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, GaussianNB, MultinomialNB

MESSAGES = ["win cash", "win win prize", "call mum", "call me", "cash for mum"]
WORDS = CountVectorizer().fit(MESSAGES)
MULTINOMIAL = MultinomialNB().fit(WORDS.transform(MESSAGES), [1, 1, 0, 0, 0])
QUERY = WORDS.transform(["win cash today"])


def checklists(rows, containing):
    return np.arange(rows)[:, None] < np.array(containing)


BERNOULLI = BernoulliNB().fit(
    np.vstack([checklists(8, [2, 1, 3]), checklists(8, [5, 7, 1])]), 8 * [0] + 8 * [1]
)
GAUSSIAN = GaussianNB(var_smoothing=0).fit([[1], [3], [4], [8]], ["A", "A", "B", "B"])
SHARDS = np.resize([5 - 2**0.5, 5 + 2**0.5], 10), np.resize([7.0, 11.0], 30)


def with_copies(copies):
    X = np.vstack([checklists(90, copies * [9]), checklists(10, copies * [4])])
    model = BernoulliNB(alpha=1e-12).fit(X, 90 * [0] + 10 * [1])
    return model.predict_proba([copies * [1]])[0, 1]


def fraud_given(rate_in_fraud, rate_in_honest, base_rate):
    frauds, honest = 1e6 * base_rate * rate_in_fraud, 1e6 * (1 - base_rate) * rate_in_honest
    return frauds / (frauds + honest)


LIKELIHOOD_RATIO = brentq(lambda ratio: fraud_given(ratio, 1, 0.25) - 0.9, 1, 1000)
CELLS = len(list(product([0, 1], repeat=10)))

ALTERNATIVES = {
    "interview-fraud-alert": fraud_given(0.95, 0.02, 0.002),
    "interview-count-parameters": [3 * CELLS - 1, len(list(product(range(3), range(10)))) + 2],
    "interview-classify-a-message": MULTINOMIAL.predict_proba(QUERY)[0, 1],
    "interview-bernoulli-message": BERNOULLI.predict_proba([[1, 0, 0]])[0, 1],
    "interview-gaussian-posterior": GAUSSIAN.predict_proba([[4]])[0, 0],
    "interview-copied-column": [with_copies(1), with_copies(3)],
    "interview-cost-threshold": brentq(lambda p: 40 * (1 - p) - 2 * p, 0, 1),
    "interview-new-base-rate": fraud_given(LIKELIHOOD_RATIO, 1, 0.02),
    "interview-merge-variances": [np.concatenate(SHARDS).mean(), np.concatenate(SHARDS).var()],
}
