from fractions import Fraction

from scipy.stats import dirichlet
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from tests.exercises import random_inputs as draw


def smoothed_probabilities(counts, alpha):
    counts += alpha
    counts /= sum(counts)
    return counts


def spam_log_odds(messages, labels, new, alpha):
    model = make_pipeline(CountVectorizer(), MultinomialNB(alpha=alpha)).fit(messages, labels)
    ham, spam = model.predict_log_proba([new])[0]
    return spam - ham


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
