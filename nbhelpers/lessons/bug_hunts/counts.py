"""Hunts in multinomial classifiers. The faults are deliberate."""

from functools import partial
from itertools import product
from typing import Any

import numpy as np

from nbhelpers.lessons import section
from nbhelpers.lessons.bug_hunts import contracts
from nbhelpers.lessons.bug_hunts.hunt import Hunt


def route_tickets(X: list, y: list, queries: list) -> list:
    rows, labels = np.array(X, dtype=float), np.array(y)
    scores = []
    for c in sorted(set(y)):
        counts = rows[labels == c].sum(axis=0) + 1
        log_theta = np.log(counts / counts.sum())
        scores.append(np.log(np.mean(labels == c)) + np.array(queries) @ log_theta)
    return np.argmax(scores, axis=0).tolist()


_TWO, _THREE = [[3, 0], [0, 2]], [[4, 0, 0], [0, 3, 0], [0, 0, 5], [2, 1, 0]]
_UNEVEN = [[2, 1, 0], [9, 1, 4], [0, 2, 1], [1, 1, 0], [3, 2, 1], [2, 0, 7]]
_WINNERS = "np.argmax(scores, axis=0).tolist()"

TICKET_ROUTER = Hunt(
    name="ticket router",
    statement="""
        A help desk sends each ticket to a team, using a multinomial model with add-one
        smoothing. `route_tickets` should return the most probable label for each query.

        **Valid input:** `X` and `queries` are rows of word counts, all of one length.
        """,
    example="route_tickets(X=[[3, 0], [0, 2]], y=[0, 1], queries=[[2, 0], [0, 1]])",
    input_name="ticket_input",
    faulty=route_tickets,
    repair={_WINNERS: "np.unique(y)[np.argmax(scores, axis=0)].tolist()"},
    validate=partial(contracts.many_queries, "counts"),
    harmless=[
        (_TWO, [0, 1], [[2, 0], [0, 1]]),
        (_THREE, [2, 0, 1, 2], [[0, 4, 0], [3, 0, 0]]),
        # One label says little, so ask about every short ticket.
        (_UNEVEN, [1, 0, 2, 1, 1, 0], [list(row) for row in product(range(4), repeat=3)]),
        (_UNEVEN, [1, 0, 2, 1, 1, 0], [[9, 10, 9]]),
    ],
    exposing=[
        (_TWO, [3, 7], [[2, 0], [0, 1]]),
        (_TWO, [1, 8], [[2, 0], [0, 1]]),  # a set gives these out of order, on every run
        (_THREE, ["sales", "billing", "faults", "sales"], [[0, 4, 0], [3, 0, 0], [0, 0, 4]]),
    ],
    false_repairs={
        "position looked up in y": (
            {_WINNERS: "labels[np.argmax(scores, axis=0)].tolist()"},
            "You look the position up among the training rows, or the labels in order of first "
            "appearance. The scores are in *sorted* order of class.",
        ),
        "position looked up in a set": (
            {_WINNERS: "np.array(list(set(y)))[np.argmax(scores, axis=0)].tolist()"},
            "A set keeps no order. The scores are in *sorted* order of class.",
        ),
        "labels taken as consecutive": (
            {_WINNERS: "(np.argmax(scores, axis=0) + min(y)).tolist()"},
            "An offset works only if the labels are consecutive numbers. Look the label up.",
        ),
    },
    reading=section("naive_assumption#the-decision-rule"),
    input_hints=[
        "What does `np.argmax` return?",
        "In the example, each label happens to equal its position in sorted order.",
    ],
    input_explanation="""
        The code returns the winning class's position. With the labels 0 and 1 that is the label
        too, which is why most tutorials never notice. With 3 and 7 it is not.
        """,
    repair_hints=[
        "Only the last line needs to change.",
        "Index the sorted classes with the positions that `np.argmax` returns.",
    ],
    repair_explanation="""
        The scores are in sorted order of class, so the same order turns a position back into a
        label. Test every classifier with labels that are words.
        """,
)


def sort_article(X: list, y: list, query: list) -> dict:
    rows, labels, classes = np.array(X, dtype=float), np.array(y), sorted(set(y))
    scores = []
    for c in classes:
        counts = rows[labels == c].sum(axis=0) + 1
        theta = counts / counts.sum()
        scores.append(np.log(np.mean(labels == c)) + np.log(theta ** np.array(query)).sum())
    scaled = np.exp(np.array(scores) - max(scores))
    return dict(zip(classes, (scaled / scaled.sum()).tolist(), strict=True))


_POWER = "np.log(theta ** np.array(query)).sum()"
_ARTICLES = [[2, 1], [1, 2]], ["art", "sport"]

NEWS_DESK = Hunt(
    name="news desk",
    statement="""
        A multinomial model with add-one smoothing files articles under topics. `sort_article`
        should return each label's probability.

        **Valid input:** `X` holds rows of word counts, and `query` is one more row.
        """,
    example='sort_article(X=[[2, 1], [1, 2]], y=["art", "sport"], query=[1, 3])',
    input_name="news_input",
    faulty=sort_article,
    repair={_POWER: "np.array(query) @ np.log(theta)"},
    validate=partial(contracts.one_query, "counts"),
    harmless=[(*_ARTICLES, [1, 3]), (_THREE, [2, 0, 1, 2], [1, 2, 0])],
    exposing=[(*_ARTICLES, [0, 1500]), (*_ARTICLES, [3001, 3000]), (*_ARTICLES, [0, 3000])],
    false_repairs={
        "floor inside the log": (
            {_POWER: "np.log(theta ** np.array(query) + 1e-300).sum()"},
            "A floor hides the `nan`, but every class hits the same floor and the evidence is "
            "lost. Do not compute the power at all.",
        ),
        "count inside the log": (
            {_POWER: "np.log(theta * np.array(query)).sum()"},
            "The log of a power is the count *times* the log. The count goes outside.",
        ),
    },
    reading=section("log_space#add-logs-instead"),
    input_hints=[
        "The code takes logs. Does it take them early enough?",
        "How small is `theta ** count` when one word occurs a few thousand times?",
    ],
    input_explanation="""
        Raised to the power 1,500, both classes' probabilities underflow to 0 before the log is
        taken. Both scores are then minus infinity, and their difference is `nan`.
        """,
    repair_hints=[
        "Use a rule of logs so that no tiny number is ever formed.",
        r"$\log(\theta^x) = x \log\theta$.",
    ],
    repair_explanation="""
        The two forms are equal on paper, but only one survives in floating point. A log protects
        only the arithmetic that comes after it.
        """,
)


class TopicModel:
    def __init__(self) -> None:
        self.log_prior: dict = {}
        self.log_theta: dict = {}

    def fit(self, X: list, y: list) -> None:
        rows, labels = np.array(X, dtype=float), np.array(y)
        for c in set(y):
            counts = rows[labels == c].sum(axis=0) + 1
            self.log_prior[c] = np.log(np.mean(labels == c))
            self.log_theta[c] = np.log(counts / counts.sum())

    def predict_proba(self, query: list) -> dict:
        classes = sorted(self.log_theta, key=str)
        scores = np.array([self.log_prior[c] + self.log_theta[c] @ query for c in classes])
        scaled = np.exp(scores - scores.max())
        return dict(zip(classes, (scaled / scaled.sum()).tolist(), strict=True))


def _fit_each(Model: Any, nights: list, query: list) -> Any:
    model = Model()
    for X, y in nights:
        model.fit(X, y)
    return model.predict_proba(query)


def _valid_nights(nights: Any, query: Any) -> None:
    contracts.require(
        isinstance(nights, list)
        and nights
        and all(isinstance(night, list) and len(night) == 2 for night in nights)
        and all(isinstance(X, list) and all(isinstance(x, list) for x in X) for X, _ in nights),
        "`nights` must be a list of `(X, y)` pairs, such as `[(X1, y1), (X2, y2)]`, where each "
        "`X` is a list of rows.",
    )
    for X, y in nights:
        contracts.one_query("counts", X, y, query)


_MONDAY, _TUESDAY = (_TWO, ["art", "sport"]), ([[1, 1], [0, 4]], ["art", "sport"])
_FIT = "        for c in set(y):"

NIGHTLY_JOB = Hunt(
    name="nightly job",
    statement="""
        A server keeps one multinomial model, with add-one smoothing, and calls `fit` each
        night. `predict_proba` should return each label's probability under the latest night's
        data.

        **Valid input:** `nights` is a list of `(X, y)` pairs, fitted in turn. Each `X` holds
        rows of word counts, and `query` is one more row. All rows have the same length.
        """,
    example="""
        model = TopicModel()
        model.fit([[3, 0], [0, 2]], ["art", "sport"])
        model.fit([[1, 1], [0, 4]], ["art", "sport"])
        model.predict_proba([1, 2])
        """,
    input_name="nightly_input",
    faulty=TopicModel,
    driver=_fit_each,
    repair={_FIT: f"        self.log_prior, self.log_theta = {{}}, {{}}\n{_FIT}"},
    validate=_valid_nights,
    harmless=[
        ([_MONDAY, _TUESDAY], [1, 2]),
        ([(_THREE, [2, 0, 1, 2])], [1, 2, 0]),
        ([_MONDAY], [2000, 3000]),
        ([_MONDAY], [3000, 0]),
    ],
    exposing=[
        ([([[3, 0], [0, 2], [1, 1]], ["art", "sport", "news"]), _TUESDAY], [1, 1]),
        ([_MONDAY, (_TWO, ["art", "news"])], [0, 1]),
    ],
    false_repairs={
        "one table cleared": (
            {_FIT: f"        self.log_prior = {{}}\n{_FIT}"},
            "You clear one dictionary, but the other still lists the old classes.",
        ),
        "cleared only when the number of classes changes": (
            {
                _FIT: "        if len(set(y)) != len(self.log_theta):\n"
                f"            self.log_prior, self.log_theta = {{}}, {{}}\n{_FIT}"
            },
            "The classes can change while their number stays the same. Always start afresh.",
        ),
    },
    reading=section("multinomial_likelihood#loading-the-dice"),
    input_hints=[
        "What is left of one night's model after the next night's `fit`?",
        "Only the classes in the new `y` are overwritten. Let a topic disappear.",
    ],
    input_explanation="""
        The second night has no news, yet news still gets a probability. `fit` overwrites the
        classes that it sees, and leaves the others as they were.
        """,
    repair_hints=[
        "When are the two dictionaries emptied?",
        "Empty both at the start of `fit`, and not only in `__init__`.",
    ],
    repair_explanation="""
        Settings belong in `__init__`, and everything learnt belongs in `fit`. To test for this,
        fit twice and compare with a new object that was fitted once.
        """,
)
