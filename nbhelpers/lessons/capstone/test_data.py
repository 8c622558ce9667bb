from collections import Counter
from statistics import mode

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import accuracy_score, balanced_accuracy_score
from sklearn.naive_bayes import ComplementNB
from sklearn.pipeline import make_pipeline


def in_last_speech(speakers, years):
    return pd.Series(years).groupby(speakers).transform("max") == years


def baseline(train, test):
    guesses = [mode(train)] * len(test)
    return [accuracy_score(test, guesses), balanced_accuracy_score(test, guesses)]


def build_model(texts, speakers):
    return make_pipeline(CountVectorizer(min_df=2), ComplementNB()).fit(list(texts), list(speakers))


def worst_confusion(truth, predicted):
    sizes = Counter(truth)
    errors = Counter((a, b) for a, b in zip(truth, predicted, strict=True) if a != b)
    return list(max(errors, key=lambda pair: errors[pair] / sizes[pair[0]]))


def name_speeches(texts, speakers, new):
    model = build_model(texts, speakers)
    return tuple(mode(model.predict(paragraphs)) for paragraphs in new)


ALTERNATIVES = {
    "capstone-seal": in_last_speech,
    "capstone-baseline": baseline,
    "capstone-model": build_model,
    "capstone-confusion": worst_confusion,
    "capstone-speeches": name_speeches,
}


def draw_baseline(rng, n, _d):
    train = [*rng.choice(list("ABCD"), n), *[rng.choice(list("ABCD"))] * (n + 1)]
    return rng.permutation(train), rng.choice(list("ABCD"), n)


def draw_worst_confusion(rng, n, _d):
    while True:  # the exercise promises a mistake, and no tie
        truth, named = rng.choice(list("ABCD"), (2, 3 * n))
        wrong = sorted(
            np.mean(named[truth == a] == b) for a in set(truth) for b in "ABCD" if a != b
        )
        if wrong[-1] > wrong[-2]:
            return truth, named


RANDOM_INPUTS = {
    "capstone-seal": lambda r, n, d: (r.choice(list("ABC"), n), r.integers(2000, 2004, n)),
    "capstone-baseline": draw_baseline,
    "capstone-confusion": draw_worst_confusion,
}
