"""Valid inputs for each coding exercise, drawn at random and apart from its own cases."""

import random

import numpy as np


def shares(rng, *shape):
    """Probabilities that add up to 1 along the last axis."""
    return rng.dirichlet(np.ones(shape[-1]), shape[:-1])


def labels(rng, n, pools=((0, 1), (7, 3, -2), ("b", "a", "long", "c"))):
    pool = pools[rng.integers(len(pools))]
    return rng.permutation(np.resize([*pool, *rng.choice(pool, n)], n))


def counts(rng, *shape, most=6):
    return rng.integers(most, size=shape).astype(rng.choice([int, float]))


def text(rng, pool, most=6):
    return " ".join(rng.choice(pool, rng.integers(most)))


def classify_by_counting(rng, n, d):
    while True:  # the exercise promises no tie
        X, y = rng.choice(list("ab"), (3 * n, d)), labels(rng, 3 * n)
        query = rng.choice(list("ab"), d)
        joints = sorted((y == c).sum() * (X[y == c] == query).mean(axis=0).prod() for c in set(y))
        if joints[-1] > 1.001 * joints[-2]:
            return X, y, query


def worst_confusion(rng, n, _d):
    while True:  # the exercise promises a mistake, and no tie
        truth, named = rng.choice(list("ABCD"), (2, 3 * n))
        wrong = sorted(
            np.mean(named[truth == a] == b) for a in set(truth) for b in "ABCD" if a != b
        )
        if wrong[-1] > wrong[-2]:
            return truth, named


def baseline(rng, n, _d):
    train = [*rng.choice(list("ABCD"), n), *[rng.choice(list("ABCD"))] * (n + 1)]
    return rng.permutation(train), rng.choice(list("ABCD"), n)


def mail(rng, n, words):
    messages = [f"{rng.choice(words[:3])} {text(rng, words[:-2])}" for _ in range(n)]
    return messages, labels(rng, n, [["ham", "spam"]]).tolist(), text(rng, words, most=9)


def with_gaps(rng, n, d):
    y = np.tile(labels(rng, n), 2)
    X = rng.normal(size=(2 * n, d))
    X[n:][rng.random((n, d)) < 0.4] = np.nan
    return X, y


def on_counts(rng, n, d):
    X = counts(rng, n, d + 1) * rng.integers(1, 50, (n, d + 1))
    return X, labels(rng, n), counts(rng, 3, d + 1) + np.arange(d + 1) % 2, rng.uniform(0.1, 2)


def stream(rng, n, d):
    stats = {c: (int(rng.integers(1, 9)), rng.normal(size=d), rng.random(d)) for c in (1, 3)}
    return stats, counts(rng, n, d), labels(rng, n, [[0, 1], [1, 3, 7]])


_PLAIN = ["free", "lunch", "today", "an", "prize", "day", "zebra"]
_RAW = ["Free", "lunch!", "e-mail", "4u", "a_b", "FREE", "mail", "zebra?"]

# Each takes a generator, a number of rows (5 to 9) and a number of columns (1 to 4).
DRAW = {
    "posterior": lambda r, n, d: (shares(r, n), r.random(n)),
    "odds-update": lambda r, n, d: (r.random(), r.choice([0.5, 2.0, 7.0], d + 1).tolist()),
    "classify-by-counting": classify_by_counting,
    "score-with-repeats": lambda r, n, d: (r.random(), r.random(n), counts(r, n, most=900)),
    "log-sum-exp": lambda r, n, d: (r.normal(r.choice([0, 2e3, -2e3]), r.choice([1, 1e3]), d),),
    "gaussian-log-density": lambda r, n, d: (counts(r, n, most=90), r.normal(), r.random()),
    "bag-of-words": lambda r, n, d: (
        text(r, [*_PLAIN, "Free"], 12),
        r.permutation(_PLAIN).tolist(),
    ),
    "spammiest-words": lambda r, n, d: (shares(r, 2, 7), np.array(_PLAIN), d),
    "smoothed-probabilities": lambda r, n, d: (counts(r, n), r.uniform(0.1, 2)),
    "whole-filter": lambda r, n, d: (*mail(r, n, _PLAIN), r.uniform(0.1, 2)),
    "coin-probabilities": lambda r, n, d: (counts(r, n, d, most=3), labels(r, n), r.random()),
    "classify-by-complement": lambda r, n, d: (
        *on_counts(r, n, d)[:2],
        counts(r, d + 1) + 1,
        r.uniform(0.1, 20),
    ),
    "precision-and-recall": lambda r, n, d: (*(labels(r, n, [[7, 3, 0]]) for _ in "ab"), 3),
    "cheapest-action": lambda r, n, d: (shares(r, d + 1), r.random((n, d + 1))),
    "calibration-error": lambda r, n, d: (r.random(n), counts(r, n, most=2), np.sort(r.random(d))),
    "shift-prior": lambda r, n, d: (shares(r, n, d + 1), shares(r, d + 1), shares(r, d + 1)),
    "bernoulli-weights": lambda r, n, d: (shares(r, 2), r.random((2, d))),
    "ratio-features": lambda r, n, d: (
        counts(r, n, d, most=3),
        labels(r, n, [[0, 1]]),
        counts(r, 3, d, most=3),
    ),
    "combine-posteriors": lambda r, n, d: (shares(r, n), shares(r, d, n)),
    "fit-with-gaps": with_gaps,
    "pool-batches": lambda r, n, d: (counts(r, d) + 1, counts(r, d), counts(r, d)),
    "bucket-counts": lambda r, n, d: (r.integers(-9, 20, n), d + 1),
    "em-learn-prior": lambda r, n, d: (
        r.normal(size=(n, 3)) * r.choice([1, 1e3]) - r.choice([0, 2e3], (n, 1)),
        shares(r, 3),
        d,
    ),
    "em-gaussian-m-step": lambda r, n, d: (counts(r, n), r.random(n)),
    "capstone-seal": lambda r, n, d: (r.choice(list("ABC"), n), r.integers(2000, 2004, n)),
    "capstone-baseline": baseline,
    "capstone-confusion": worst_confusion,
    "round-predict-proba": lambda r, n, d: (r.normal(size=(n, d + 1)) * r.choice([1, 1e3]),),
    "round-multinomial": on_counts,
    "round-gaussian": lambda r, n, d: (
        r.normal(size=(4 * n, d)) * 9,
        np.tile(labels(r, n), 4),
        r.normal(size=(3, d)) * r.choice([9, 900]),
    ),
    "round-bernoulli": lambda r, n, d: (
        counts(r, 9 * n, 9, most=3),
        labels(r, 9 * n),
        counts(r, 3, 9, most=3),
        r.uniform(0.1, 2),
    ),
    "round-categorical": lambda r, n, d: (
        r.choice(list("abc"), (9 * n, d)),
        labels(r, 9 * n),
        np.c_[r.choice(list("abcz"), (3, d - 1)), list("abc")],
        r.uniform(0.1, 2),
    ),
    "round-spam-filter": lambda r, n, d: mail(r, n, _RAW),
    "round-vectorised": lambda r, n, d: (
        r.normal(size=(n, d)) * r.choice([1, 90]),
        np.array([7, 3, 5]),
        shares(r, 3),
        r.normal(size=(3, d)),
        r.uniform(0.1, 2, (3, d)),
    ),
    "round-streaming": stream,
}


def inputs_for(task, count=40):
    if task.id.startswith("hunt-"):
        draw, name = random.Random(0), task.title.removeprefix("repair the ")
        return [hunt_input(name, draw) for _ in range(count)]
    rng = np.random.default_rng(0)
    sizes = zip(
        rng.integers(5, 10, count).tolist(), rng.integers(1, 5, count).tolist(), strict=True
    )
    return [DRAW[task.id](rng, n, d) for n, d in sizes]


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
