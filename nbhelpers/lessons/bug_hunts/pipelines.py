"""Hunts in code that prepares its own features. The faults are deliberate."""

import re
from collections import Counter
from typing import Any

import numpy as np

from nbhelpers.lessons import section
from nbhelpers.lessons.bug_hunts import contracts
from nbhelpers.lessons.bug_hunts.hunt import Hunt


def rate_review(messages: list, y: list, message: str) -> dict:
    counts: dict = {c: Counter() for c in sorted(set(y))}
    for text, c in zip(messages, y, strict=True):
        counts[c].update(text.split())
    vocabulary = set().union(*counts.values())
    words = [word for word in message.split() if word in vocabulary]
    scores = []
    for c, seen in counts.items():
        logs = [np.log((seen[word] + 1) / (seen.total() + len(seen))) for word in words]
        scores.append(np.log(y.count(c) / len(y)) + sum(logs))
    scaled = np.exp(np.array(scores) - max(scores))
    return dict(zip(counts, (scaled / scaled.sum()).tolist(), strict=True))


_MOODS = ["good", "bad"]
_EVEN = ["fun fun long", "fun long long long"], _MOODS

REVIEW_RATER = Hunt(
    name="review rater",
    statement="""
        A multinomial model with add-one smoothing rates film reviews. Words are whatever lies
        between spaces, exactly as typed, and unknown words are ignored. `rate_review` should
        return each label's probability.

        **Valid input:** `messages` is a list of strings, and `message` is one more string.
        """,
    example=(
        'rate_review(messages=["fun fun long", "fun long long long"], y=["good", "bad"], '
        'message="fun film")'
    ),
    input_name="review_input",
    faulty=rate_review,
    repair={"len(seen)": "len(vocabulary)"},
    validate=contracts.texts,
    harmless=[
        (*_EVEN, "fun film"),
        (*_EVEN, "film fun"),
        (*_EVEN, 900 * "fun long "),
        (["a b", "b a a", "a b b b", "b a"], [2, 0, 1, 2], "a a b"),
    ],
    exposing=[
        (["fun", "dull long slow"], _MOODS, "fun"),
        (["fun fun long", "dull long", "slow"], ["good", "bad", "bad"], "long dull film"),
    ],
    false_repairs={
        "shared words counted twice": (
            {"len(seen)": "sum(map(len, counts.values()))"},
            "A word that two classes use is counted twice in your V. Take the union.",
        ),
        "message length for V": (
            {"len(seen)": "len(words)"},
            "You add the length of the message below the line. V is the size of the vocabulary.",
        ),
        "alpha added once": (
            {"len(seen)": "1"},
            "You add 1 once below the line, but each of the V words got it.",
        ),
    },
    reading=section("laplace_smoothing#add-a-little-to-every-count"),
    input_hints=[
        "Do one class's word probabilities add up to 1 over the vocabulary?",
        "In the example both classes use the same words. Let them differ.",
    ],
    input_explanation="""
        The vocabulary has four words, but the good reviews use only one. The code gives *fun*
        a probability of 2/2 in that class, where it should be 2/5.
        """,
    repair_hints=[
        "How many words get an extra count? Is that the number added below the line?",
        "`len(seen)` counts one class's words. V counts everyone's.",
    ],
    repair_explanation="""
        Every word in the shared vocabulary gains a count, so the total gains V. A quick test is
        that each class's probabilities add up to 1.
        """,
)


def screen_message(messages: list, y: list, message: str) -> dict:
    counts: dict = {c: Counter() for c in sorted(set(y))}
    for text, c in zip(messages, y, strict=True):
        counts[c].update(re.findall("[a-z]+", text.lower()))
    vocabulary = set().union(*counts.values())
    words = [word.lower() for word in re.findall("[a-z]+", message)]
    known = [word for word in words if word in vocabulary]
    scores = []
    for c, seen in counts.items():
        logs = [np.log((seen[word] + 1) / (seen.total() + len(vocabulary))) for word in known]
        scores.append(np.log(y.count(c) / len(y)) + sum(logs))
    scaled = np.exp(np.array(scores) - max(scores))
    return dict(zip(counts, (scaled / scaled.sum()).tolist(), strict=True))


_INBOX = ["Lunch at noon?", "FREE prize, free!"], ["ham", "spam"]
_SERVED = '[word.lower() for word in re.findall("[a-z]+", message)]'

INBOX_GUARD = Hunt(
    name="inbox guard",
    statement="""
        A multinomial model with add-one smoothing screens mail. A word is a run of the letters
        a to z, in either case, and unknown words are ignored. `screen_message` should return
        each label's probability.

        **Valid input:** `messages` is a list of strings, and `message` is one more string.
        """,
    example=(
        "screen_message(\n"
        '    messages=["Lunch at noon?", "FREE prize, free!"], y=["ham", "spam"], '
        'message="a free prize"\n)'
    ),
    input_name="inbox_input",
    faulty=screen_message,
    repair={_SERVED: 're.findall("[a-z]+", message.lower())'},
    validate=contracts.texts,
    harmless=[
        (*_INBOX, "a free prize"),
        (*_INBOX, "lunch,noon: free2you"),
        (*_INBOX, ""),
        (["a b", "b a a c", "b b b", "b a"], [2, 0, 1, 2], "a z a b"),
        (*_INBOX, 900 * "free lunch "),
        (["a", "b", "b"], ["ham", "spam", "spam"], "a"),
    ],
    exposing=[(*_INBOX, "FREE PRIZE"), (*_INBOX, "Lunch? Free Cat.")],
    false_repairs={
        "split on spaces": (
            {_SERVED: "message.lower().split()"},
            "You split the new message on spaces, but training also split on punctuation.",
        ),
        "capitals kept": (
            {_SERVED: 're.findall("[A-Za-z]+", message)'},
            "You keep the capitals, but the vocabulary is in lower case, so the word is unknown.",
        ),
    },
    reading=section("multinomial_likelihood#a-bag-of-words"),
    input_hints=[
        "Text is turned into words in two places. Do they always agree?",
        "Try the same message in small letters, and then shouted.",
    ],
    input_explanation="""
        The new message is searched for small letters before it is put in lower case. Capitals
        vanish, so a message in capitals has no words and gets the prior.
        """,
    repair_hints=[
        "Compare the order of the two steps in training and in prediction.",
        "Call `.lower()` on the message first, and search it afterwards.",
    ],
    repair_explanation="""
        Features that are made one way in training and another in use are called training-serving
        skew. It raises no error, because unknown words are dropped. In real code, have both
        paths call one function.
        """,
)


def held_out_probabilities(X: list, y: list, n_train: int, k: int) -> list:
    rows, labels = np.array(X, dtype=float), np.array(y)
    gap = abs(rows[labels == 1].sum(axis=0) - rows[labels == 0].sum(axis=0))
    rows = rows[:, np.argsort(-gap, kind="stable")[:k]]
    train, test, known = rows[:n_train], rows[n_train:], labels[:n_train]
    scores = []
    for c in 0, 1:
        counts = train[known == c].sum(axis=0) + 1
        scores.append(np.log(np.mean(known == c)) + test @ np.log(counts / counts.sum()))
    scaled = np.exp(np.array(scores) - np.max(scores, axis=0))
    return (scaled[1] / scaled.sum(axis=0)).tolist()


def _valid_trial(X: Any, y: Any, n_train: Any, k: Any) -> None:
    contracts.training_set(X, y, "counts")
    contracts.row("y", y, "flags")
    contracts.require(
        isinstance(n_train, int) and 0 < n_train < len(X),
        "`n_train` must be a whole number that leaves at least one row on each side.",
    )
    contracts.require(set(y[:n_train]) == {0, 1}, "The training rows must hold both classes.")
    contracts.require(
        isinstance(k, int) and 0 < k <= len(X[0]),
        "`k` must be a whole number from 1 to the number of columns.",
    )


_GAP = "rows[labels == 1].sum(axis=0) - rows[labels == 0].sum(axis=0)"

OFFLINE_TRIAL = Hunt(
    name="offline trial",
    statement="""
        This trial should show how a filter will do on future mail. It trains on the first
        `n_train` rows, and returns the probability of class 1 for each of the rest. The filter
        keeps the `k` words whose total counts differ most between the classes, the earlier
        column winning a tie. It is multinomial, with add-one smoothing.

        **Valid input:** `X` holds rows of word counts, and `y` 0s and 1s. Both classes occur in
        the training rows, and at least one row is left over. `k` runs from 1 to the number of
        columns.
        """,
    example="""
        held_out_probabilities(X=[[4, 0, 1], [0, 3, 1], [1, 2, 0]], y=[0, 1, 1], n_train=2, k=2)
        """,
    input_name="offline_input",
    faulty=held_out_probabilities,
    repair={
        f"    gap = abs({_GAP})": (
            "    early, known = rows[:n_train], labels[:n_train]\n"
            "    gap = abs(early[known == 1].sum(axis=0) - early[known == 0].sum(axis=0))"
        ),
        "train, test, known = rows[:n_train], rows[n_train:], labels[:n_train]": (
            "train, test = rows[:n_train], rows[n_train:]"
        ),
    },
    validate=_valid_trial,
    harmless=[
        ([[4, 0, 1], [0, 3, 1], [1, 2, 0]], [0, 1, 1], 2, 2),
        ([[1, 0, 5], [1, 4, 0], [0, 1, 3], [2, 1, 0], [0, 1, 2]], [0, 1, 0, 1, 0], 3, 3),
        ([[2, 1], [1, 2], [3001, 3000], [0, 5000], [1, 0]], [0, 1, 1, 1, 0], 2, 2),
    ],
    exposing=[
        ([[4, 0, 1], [0, 3, 1], [1, 1, 9]], [0, 1, 1], 2, 2),
        (
            [[1, 0, 3, 0], [0, 2, 0, 2], [0, 1, 1, 0], [7, 1, 1, 0], [1, 0, 2, 6]],
            [1, 0, 0, 1, 0],
            3,
            2,
        ),
        (
            [[5, 0, 1], [1, 2, 5], [0, 0, 2], [5, 0, 4], [1, 2, 30]],
            [1, 1, 0, 0, 1],
            4,
            2,
        ),
    ],
    false_repairs={
        "selection removed": (
            {'np.argsort(-gap, kind="stable")[:k]': ":"},
            "You no longer choose words at all. Keep `k` of them, chosen from the training rows.",
        ),
        "chosen on the test rows": (
            {_GAP: "(2 * labels[n_train:] - 1) @ rows[n_train:]"},
            "You choose the words from the test rows. Those come *after* `n_train`.",
        ),
    },
    reading=section("evaluation#a-leak"),
    input_hints=[
        "If you changed only a test row's label, should its probability change?",
        "Make a word useless in the training rows, but very common in a test row. Keep `k` at "
        "2 or more: with a single word, every class gives it probability 1.",
    ],
    input_explanation="""
        The third word is equally common in both classes' training rows. It is chosen only because
        of the test row and its label, so the model has seen the answers.
        """,
    repair_hints=[
        "Which rows does `gap` look at?",
        "Compute `gap` from the first `n_train` rows. Then keep those columns in both parts.",
    ],
    repair_explanation="""
        Choosing words is part of fitting, so it must come after the split. To test for a leak,
        scramble the test labels. No prediction should change.
        """,
)
