"""Other exposing inputs, and repairs on scikit-learn that share no code with the hunts."""

import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pandas as pd
from sklearn.feature_extraction import DictVectorizer
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB
from sklearn.preprocessing import OrdinalEncoder


def by_label(model, query):
    return dict(zip(model.classes_.tolist(), model.predict_proba([query])[0], strict=True))


def gaussian(X, y, query):
    model = GaussianNB(var_smoothing=0).fit(X, y)
    model.var_ += 1e-9
    return by_label(model, query)


def text_model(split):
    def classify(messages, y, message):
        bags = [Counter(split(text)) for text in [*messages, message]]
        vectoriser = DictVectorizer(sparse=False).fit(bags[:-1])
        *X, query = vectoriser.transform(bags)
        return by_label(MultinomialNB().fit(X, y), query)

    return classify


def letters(text):
    return "".join(ch if "a" <= ch <= "z" else " " for ch in text.lower()).split()


def forecast(X, y, queries):
    encoder = OrdinalEncoder().fit(X)
    return CategoricalNB().fit(encoder.transform(X), y).predict_proba(encoder.transform(queries))


class Topics:
    def fit(self, X, y):
        self.model = MultinomialNB().fit(X, y)

    def predict_proba(self, query):
        return pd.Series(by_label(self.model, query))


def trial(X, y, n_train, k):
    X, signs = np.array(X), 2 * np.array(y[:n_train]) - 1
    kept = sorted(range(X.shape[1]), key=lambda j: -abs(signs @ X[:n_train, j]))[:k]
    model = MultinomialNB().fit(X[:n_train, kept], y[:n_train])
    return model.predict_proba(X[n_train:, kept])[:, 1]


REPAIRS = {
    "ticket-router": lambda X, y, queries: MultinomialNB().fit(X, y).predict(queries),
    "engine-monitor": gaussian,
    "review-rater": text_model(str.split),
    "match-forecast": forecast,
    "news-desk": lambda X, y, query: by_label(MultinomialNB().fit(X, y), query),
    "inbox-guard": text_model(letters),
    "nightly-job": Topics,
    "symptom-form": lambda X, y, query: by_label(BernoulliNB().fit(X, y), query),
    "fruit-grader": gaussian,
    "offline-trial": trial,
}

INPUTS = {
    "ticket-router": {"X": np.eye(2), "y": ("a", "b"), "queries": [(1, 0)]},
    "engine-monitor": {"query": [Fraction(1, 2)], "X": [[0], [1], [2]], "y": [0, 1, 1]},
    "review-rater": {"messages": ("a b", "b"), "y": range(2), "message": "b"},
    "match-forecast": {
        "X": pd.DataFrame({"sky": ["a", "b", "c"]}),
        "y": pd.Series([0, 1, 1]),
        "queries": np.array([["b"], ["c"]]),
    },
    "news-desk": {"X": [[9, 0], [8, 0]], "y": [0, 1], "query": [0, 400]},
    "inbox-guard": {"messages": ["win", "hi"], "y": [True, False], "message": "Win"},
    "nightly-job": {"nights": [([[1], [2]], [0, 1]), ([[1], [2]], ["a", "b"])], "query": [1]},
    "symptom-form": {"X": [[True], [False]], "y": [0, 1], "query": [0, 0]},
    "fruit-grader": {"X": [[1], [2]], "y": [0, 1], "query": [3]},
    "offline-trial": {
        "X": [[2, 0, 0], [0, 1, 0], [1, 0, 5]],
        "y": [0, 1, 0],
        "n_train": np.int64(2),
        "k": 2,
    },
}

ALTERNATIVES = {f"hunt-{name}-input": answer for name, answer in INPUTS.items()} | {
    f"hunt-{name}-repair": answer for name, answer in REPAIRS.items()
}


def hunt_input(name, draw):
    """A valid input that mixes the triggers of all ten faults."""
    n, d = draw.randint(4, 7), draw.randint(1, 4)

    def labels():
        pool = draw.choice([[0, 1], [7, 3, -2], ["b", "a", "long"]])
        return pool[:2] + draw.choices(pool, k=n - 2)

    def table(values, rows=n, width=d):
        return [draw.choices(values, k=width) for _ in range(rows)]

    def text():
        words = draw.choices(["a", "b", "Cd", "cd", "e,", "B!"], k=draw.choice([0, 2, 5, 2000]))
        return " ".join(words)

    counts, long = table([0, 0, 1, 2, 9]), table([0, 1, 3, 2000], rows=3)
    match name:
        case "ticket router":  # large, uneven counts, so that no two classes tie
            return table(range(1, 1000)), labels(), [[x + 1 for x in row] for row in long]
        case "news desk":
            return counts, labels(), long[0]
        case "engine monitor" | "fruit grader":
            return table([0, 1, 1, 2.5, -40]), labels(), draw.choices([0, 1, 2, 90], k=d)
        case "review rater" | "inbox guard":
            return ["a"] + [text()[:30] for _ in range(n - 1)], labels(), text()
        case "match forecast":
            X = table(["a", "b", "cc"])
            return X, labels(), [[draw.choice(X)[j] for j in range(d)] for _ in range(2)]
        case "nightly job":
            return [(table([0, 1, 5]), labels()), (counts, labels())], long[0]
        case "symptom form":
            return table([0, 1]), labels(), table([0, 1], width=draw.choice([d, d, 1, 3]))[0]
        case "offline trial":
            y = [0, 1, *draw.choices([0, 1], k=n - 2)]
            return counts + long, y + [1, 0, 1], n, draw.randint(1, d)


def _drawing(name):
    return lambda rng, _n, _d: hunt_input(name, random.Random(int(rng.integers(10**6))))


RANDOM_INPUTS = {f"hunt-{key}-repair": _drawing(key.replace("-", " ")) for key in REPAIRS}
