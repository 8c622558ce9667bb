"""Hunts in categorical and Bernoulli classifiers. The faults are deliberate."""

from typing import Any

import numpy as np

from nbhelpers.lessons import section
from nbhelpers.lessons.bug_hunts import contracts
from nbhelpers.lessons.bug_hunts.hunt import Hunt


def forecast_matches(X: list, y: list, queries: list) -> list:
    classes, class_of_row, sizes = np.unique(y, return_inverse=True, return_counts=True)
    scores = np.tile(np.log(sizes / len(y)), (len(queries), 1))
    for column, asked in zip(np.array(X).T, np.array(queries).T, strict=True):
        values, codes = np.unique(column, return_inverse=True)
        counts = np.ones((len(values), len(classes)))
        np.add.at(counts, (codes, class_of_row), 1)  # count each (value, class) pair
        asked_codes = np.unique(asked, return_inverse=True)[1]
        scores += np.log(counts / counts.sum(axis=0))[asked_codes]
    scaled = np.exp(scores - scores.max(axis=1, keepdims=True))
    return (scaled / scaled.sum(axis=1, keepdims=True)).tolist()


def _valid_matches(X: Any, y: Any, queries: Any) -> None:
    contracts.many_queries("strings", X, y, queries)
    for column, asked in zip(zip(*X, strict=True), zip(*queries, strict=True), strict=True):
        contracts.require(
            set(asked) <= set(column), "Each value in a query must occur in that column of `X`."
        )


_SKIES = [["rain"], ["rain"], ["sun"], ["rain"], ["sun"], ["sun"]], ["off"] * 3 + ["on"] * 3
_DAYS = [["sun", "hot"], ["fog", "cold"], ["rain", "cold"], ["sun", "cold"]], [2, 0, 1, 2]
_RECODED = "np.unique(asked, return_inverse=True)[1]"

_WIDE = [["sun", "hot", "calm"], ["rain", "hot", "windy"], ["sun", "cold", "windy"]]

MATCH_FORECAST = Hunt(
    name="match forecast",
    statement="""
        A categorical model with add-one smoothing says whether matches will go ahead.
        `forecast_matches` should return a row of probabilities for each query, with the classes
        in sorted order.

        **Valid input:** `X` and `queries` are rows of strings, all of one length. Each value in
        a query occurs in the same column of `X`.
        """,
    example="""
        forecast_matches(
            X=[["rain"], ["rain"], ["sun"], ["rain"], ["sun"], ["sun"]],
            y=["off", "off", "off", "on", "on", "on"],
            queries=[["rain"], ["sun"]],
        )
        """,
    input_name="match_input",
    faulty=forecast_matches,
    repair={_RECODED: "np.searchsorted(values, asked)"},
    validate=_valid_matches,
    harmless=[(*_SKIES, [["rain"], ["sun"]]), (*_DAYS, _DAYS[0]), (_WIDE, [0, 1, 1], _WIDE)],
    exposing=[(*_SKIES, [["sun"]]), (*_DAYS, [["sun", "hot"], ["rain", "hot"]])],
    false_repairs={
        "codes in order of appearance": (
            {_RECODED: "[list(dict.fromkeys(column)).index(value) for value in asked]"},
            "You number the values in the order in which they first appear. The rows of `counts` "
            "follow `values`, which is sorted.",
        ),
        "row number for code": (
            {_RECODED: "[list(column).index(value) for value in asked]"},
            "You find each value's row in the training column. You need its place in `values`.",
        ),
    },
    reading=section("naive_assumption#a-classifier-by-counting"),
    input_hints=[
        "A row's forecast should not depend on the other rows in the batch. Does it?",
        "Ask about a sunny day by itself.",
    ],
    input_explanation="""
        The queries are numbered afresh, from their own values. Alone in its batch, *sun* gets
        the code 0, which in training meant *rain*.
        """,
    repair_hints=[
        "The codes of the queries must come from the training column's `values`.",
        "`list(values).index(value)` finds one code, and `np.searchsorted` finds them all.",
    ],
    repair_explanation="""
        An encoding is part of the fitted model. Calling `fit_transform` on test data is the same
        fault. To catch it, predict each row alone and compare with the batch.
        """,
)


def triage(X: list, y: list, query: list) -> dict:
    rows, labels, classes = np.array(X, dtype=float), np.array(y), sorted(set(y))
    scores = []
    for c in classes:
        theta = (rows[labels == c].sum(axis=0) + 1) / (np.sum(labels == c) + 2)
        likelihoods = np.where(np.array(query) == 1, theta, 1 - theta)
        scores.append(np.log(np.mean(labels == c)) + np.log(likelihoods).sum())
    scaled = np.exp(np.array(scores) - max(scores))
    return dict(zip(classes, (scaled / scaled.sum()).tolist(), strict=True))


def _valid_form(X: Any, y: Any, query: Any) -> None:
    contracts.training_set(X, y, "flags")
    contracts.row("query", query, "flags")


def _refusing(condition: str) -> dict[str, str]:
    refusal = 'raise ValueError("The form must have one answer for each question.")'
    return {"    scores = []": f"    if {condition}:\n        {refusal}\n    scores = []"}


_FORMS = [[1, 1, 0, 1], [1, 0, 0, 1], [0, 0, 1, 0]], ["flu", "flu", "cold"]
_ONE_QUESTION = [[1], [1], [0]], ["flu", "flu", "cold"]

SYMPTOM_FORM = Hunt(
    name="symptom form",
    statement="""
        A Bernoulli model with add-one smoothing reads a form of yes-or-no questions. `triage`
        should return each label's probability, or raise `ValueError` if the query is not a
        complete answer to the same form.

        **Valid input:** `X` holds rows of 0s and 1s. `query` is any list of 0s and 1s that is
        not empty.
        """,
    example=(
        'triage(X=[[1, 1, 0, 1], [1, 0, 0, 1], [0, 0, 1, 0]], y=["flu", "flu", "cold"], '
        "query=[1, 0, 0, 1])"
    ),
    input_name="symptom_input",
    faulty=triage,
    repair=_refusing("len(query) != rows.shape[1]"),
    validate=_valid_form,
    harmless=[
        (*_FORMS, [1, 0, 0, 1]),
        (*_FORMS, [1, 0]),
        (*_ONE_QUESTION, [1]),
        ([[1, 0], [0, 1], [1, 1]], [2, 0, 1], [1, 0]),
    ],
    exposing=[(*_FORMS, [1]), (*_ONE_QUESTION, [1, 0, 1])],
    false_repairs={
        "only short queries refused": (
            _refusing("len(query) < rows.shape[1]"),
            "You refuse a query that is too short. One that is too long can broadcast as well.",
        ),
        "every single answer refused": (
            _refusing("len(query) == 1"),
            "A form may really have one question. Compare the query's length with the rows'.",
        ),
    },
    reading=section("bernoulli_and_complement#a-coin-for-every-word"),
    input_hints=[
        "The code has no `raise`. It relies on NumPy to complain. Does NumPy always?",
        "NumPy stretches an array of length 1 to match any other.",
    ],
    input_explanation="""
        NumPy broadcasts the one answer across all four questions, so the patient is scored as
        having every symptom. Two or three answers would have raised the error.
        """,
    repair_hints=[
        "Do not leave the check to NumPy.",
        "Compare `len(query)` with the number of columns, and raise `ValueError` if they differ.",
    ],
    repair_explanation="""
        Broadcasting turns a wrong shape into a confident answer. Check the width yourself,
        before any arithmetic. A crash is better than a plausible wrong result.
        """,
)
