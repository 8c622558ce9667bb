"""Compare values by what they mean, whatever containers and number types hold them."""

import math
import reprlib
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

MOST_ITEMS = 10_000  # in one result; no exercise asks for a tenth of this
_ITEMS_SHOWN = 12

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 120
_short.maxlist = _short.maxtuple = _short.maxdict = _short.maxset = _ITEMS_SHOWN


class TooLarge(ValueError):
    """A result with more than `MOST_ITEMS` entries, or with no end."""


class Labelled(list):
    """The values of a pandas Series, which can stand for either a list or a dict."""

    labels: list[Any]


@dataclass(frozen=True)
class Opaque:
    """Any other object. Only its description is kept, so none of its code runs later."""

    text: str

    def __repr__(self) -> str:
        return self.text


def plain(value: Any) -> Any:
    """Reduce a value to floats, booleans and strings in lists, sets and dicts."""
    items = 0

    def reduced(value: Any) -> Any:
        nonlocal items
        items += 1
        shape = getattr(value, "shape", ())
        if items + (math.prod(shape) if isinstance(shape, tuple) else 0) > MOST_ITEMS:
            raise TooLarge(f"more than {MOST_ITEMS:,} entries")
        if type(value) is np.ndarray and value.dtype.kind in "fiu":  # all at once, for speed
            items += value.size
            return value.astype(float).tolist()
        if isinstance(value, type):
            return Opaque(repr(value))
        if hasattr(value, "toarray"):  # a sparse matrix
            value = value.toarray()
        elif hasattr(value, "iloc") and value.ndim == 1:
            series = Labelled(map(reduced, value))
            series.labels = list(value.index)
            return series
        elif hasattr(value, "iloc"):
            value = value.to_numpy()
        if isinstance(value, np.ndarray | np.generic):
            value = value.tolist()
        if value is None or value is ... or isinstance(value, str | bytes | bool):
            return value
        if isinstance(value, Mapping):
            return {key: reduced(item) for key, item in value.items()}
        if isinstance(value, Set):
            return set(islice(value, MOST_ITEMS))
        if isinstance(value, Iterable):
            return [reduced(item) for item in value]
        return _as_float(value)

    return reduced(value)


def _as_float(value: Any) -> float | Opaque:
    try:
        return float(value)
    except OverflowError:  # a whole number of more than 308 digits
        return math.inf if value > 0 else -math.inf
    except (TypeError, ValueError):
        return Opaque(describe(value))


def same(actual: Any, expected: Any, relative: float = 1e-6, absolute: float = 1e-9) -> bool:
    """Whether two `plain` values agree in shape and, within a tolerance, in every entry."""
    if isinstance(actual, Labelled) and isinstance(expected, dict):
        actual = dict(zip(actual.labels, actual, strict=True))
    if isinstance(expected, dict):
        if not isinstance(actual, dict) or actual.keys() != expected.keys():
            return False
        actual, expected = [actual[key] for key in expected], list(expected.values())
    if isinstance(expected, list):
        return (
            isinstance(actual, list)
            and len(actual) == len(expected)
            and all(same(a, e, relative, absolute) for a, e in zip(actual, expected, strict=True))
        )
    if isinstance(expected, float | bool) and isinstance(actual, float | bool):
        both_nan = math.isnan(actual) and math.isnan(expected)
        return both_nan or math.isclose(actual, expected, rel_tol=relative, abs_tol=absolute)
    return isinstance(actual, type(expected)) and actual == expected


def leaves(value: Any) -> list[Any]:
    """Everything inside a `plain` value that is not a list or a dict."""
    if isinstance(value, dict):
        value = list(value.values())
    return [leaf for item in value for leaf in leaves(item)] if isinstance(value, list) else [value]


def numbers_in(value: Any) -> list[float]:
    """Every number inside a `plain` value."""
    return [leaf for leaf in leaves(value) if isinstance(leaf, float)]


def shape_of(value: Any) -> tuple[int, ...]:
    """The lengths along the first entries of a `plain` value; () for a single item."""
    if not isinstance(value, list):
        return ()
    return (len(value), *shape_of(next(iter(value), None)))


def form_of(value: Any) -> str:
    """What kind of thing a `plain` value is, and of what size, in words."""
    shape = shape_of(value)
    if len(shape) > 1:
        return f"a {' × '.join(map(str, shape))} table"
    if shape:
        return f"a list or array of length {shape[0]}"
    if isinstance(value, dict | set):
        return "a dictionary" if isinstance(value, dict) else "a set"
    return "a single value"


def describe(value: Any) -> str:
    """A short, readable form of any value."""
    try:
        return _short.repr(_rounded(value, _short.maxlevel))
    except ValueError:  # Python refuses to print a whole number of thousands of digits
        return "a value too long to show"


def describe_arguments(names: Iterable[str], arguments: Iterable[Any]) -> str:
    """A line for each argument of a call, as `name = value`."""
    return "\n".join(f"{name} = {describe(x)}" for name, x in zip(names, arguments, strict=False))


def _rounded(value: Any, depth: int) -> Any:
    """As much of a value as will be shown, with its numbers rounded."""
    if isinstance(value, np.ndarray | np.generic):
        value = np.asarray(value)[(slice(_ITEMS_SHOWN + 1),) * value.ndim].tolist()
    if isinstance(value, dict) and depth:
        entries = islice(value.items(), _ITEMS_SHOWN + 1)
        return {key: _rounded(item, depth - 1) for key, item in entries}
    if isinstance(value, list) and depth:
        return [_rounded(item, depth - 1) for item in value[: _ITEMS_SHOWN + 1]]
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 1e15 else float(f"{value:.8g}")
    return value
