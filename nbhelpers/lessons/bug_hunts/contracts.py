"""What counts as a valid input in the hunts. Each check raises `InvalidInput` with the reason."""

from typing import Any

from nbhelpers.practice.interview.bug_hunt import InvalidInput

LARGEST = 1_000_000


def require(condition: object, reason: str) -> None:
    if not condition:
        raise InvalidInput(reason)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and abs(value) <= LARGEST


def is_count(value: Any) -> bool:
    return is_number(value) and value >= 0 and value % 1 == 0


def is_text(value: Any) -> bool:
    return isinstance(value, str)


_ENTRIES = {
    "counts": (is_count, "whole numbers from 0 to a million"),
    "measurements": (is_number, "numbers between minus a million and a million"),
    "flags": (lambda value: is_number(value) and value in (0, 1), "0s and 1s"),
    "strings": (is_text, "strings"),
}


def row(name: str, value: Any, kind: str) -> None:
    allowed, words = _ENTRIES[kind]
    require(isinstance(value, list) and value, f"`{name}` must be a list that is not empty.")
    require(not any(isinstance(x, list) for x in value), f"`{name}` has too many brackets.")
    require(all(map(allowed, value)), f"`{name}` must hold only {words}.")


def table(name: str, value: Any, kind: str) -> None:
    require(
        isinstance(value, list) and value and all(isinstance(x, list) and x for x in value),
        f"`{name}` must be a list of rows, and each row a list that is not empty.",
    )
    require(len(set(map(len, value))) == 1, f"The rows of `{name}` must have the same length.")
    row(name, [entry for entries in value for entry in entries], kind)


def labels(y: Any, rows: list) -> None:
    require(isinstance(y, list) and len(y) == len(rows), "`y` must have one label for each row.")
    require(
        all(map(is_text, y)) or all(map(is_number, y)),
        "The labels must be all strings, or all numbers up to a million.",
    )
    require(len(set(y)) >= 2, "There must be at least two classes.")


def training_set(X: Any, y: Any, kind: str) -> None:
    table("X", X, kind)
    labels(y, X)


def one_query(kind: str, X: Any, y: Any, query: Any) -> None:
    training_set(X, y, kind)
    row("query", query, kind)
    require(len(query) == len(X[0]), "`query` must be as long as a row of `X`.")


def many_queries(kind: str, X: Any, y: Any, queries: Any) -> None:
    training_set(X, y, kind)
    table("queries", queries, kind)
    require(len(queries[0]) == len(X[0]), "Each query must be as long as a row of `X`.")


def texts(messages: Any, y: Any, message: Any) -> None:
    row("messages", messages, "strings")
    labels(y, messages)
    require(is_text(message), "`message` must be one string.")
