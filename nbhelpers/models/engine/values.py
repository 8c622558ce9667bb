"""Sets of labels or categories: finding them, ordering them and looking values up in them.

Two values are the same when Python says so. So 1, 1.0 and True are one value, and "1" is another.
"""

from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from nbhelpers.models.engine.blocks import Array


def distinct(column: Any) -> tuple[Array, Array]:
    """Return each entry's position among the distinct values (-1 if missing), and those values."""
    if isinstance(column, pd.arrays.NumpyExtensionArray):
        column = np.asarray(column)
    try:
        codes, found = pd.factorize(column)
    except TypeError as error:
        raise TypeError(
            f"Each category or label argument must be a string, a number or the like ({error})."
        ) from error
    found = np.asarray(found)
    if found.dtype.kind in "mM":  # Timestamps compare equal whatever their unit
        return codes, pd.Series(found).to_numpy(dtype=object)
    if found.dtype == object and pd.api.types.infer_dtype(found) in ("integer", "boolean"):
        found = np.array(found.tolist())
    return codes, found


def union(*sets: Array) -> Array:
    """Return every value in any of the sets, once and in order."""
    sets = tuple(values for values in sets if len(values)) or sets[:1]
    kinds = {values.dtype.kind for values in sets}
    if kinds != {"O"} and (len(kinds) == 1 or kinds in ({"i", "f"}, {"u", "f"})):
        return np.unique(np.concatenate(sets))
    values = list(dict.fromkeys(value for values in sets for value in values.tolist()))
    if kinds == {"i", "u"}:
        return np.array(sorted(values))
    try:
        values.sort()
    except TypeError:  # numbers first, then each other type in turn
        values.sort(key=lambda v: ("", v) if isinstance(v, Real) else (type(v).__name__, str(v)))
    return np.fromiter(values, dtype=object, count=len(values))


def positions(values: Array, among: Array) -> Array:
    """Return where each value stands in `among`, or -1 if it is not there."""
    place = {value: position for position, value in enumerate(among.tolist())}
    return np.array([place.get(value, -1) for value in values.tolist()], dtype=np.intp)


class Finder:
    """Finds values among known ones, even if a file reader has given them another type.

    One file's "02134" and "True" are another's 2134 and True. Two texts must match exactly.
    """

    def __init__(self, known: Array) -> None:
        self._known = known.tolist()
        self._place = {value: position for position, value in enumerate(self._known)}
        self._all_text = all(isinstance(value, str) for value in self._known)

    def places(self, values: Array) -> Array:
        """Return where each value stands among the known ones, or -1 if it is not there."""
        place = self._place
        found = [place[v] if v in place else self._in_disguise(v) for v in values.tolist()]
        return np.array(found, dtype=np.intp)

    def _in_disguise(self, value: Any) -> int:
        is_text = isinstance(value, str)
        if is_text and self._all_text:
            return -1
        alike = self._by_meaning.get(_meaning(value), [])
        alike = [known for known in alike if not (is_text and isinstance(known, str))]
        if len(alike) > 1:
            raise ValueError(
                f"{value!r} could be {alike[0]!r} or {alike[1]!r}. "
                "Give it the type that it had in fitting."
            )
        return self._place[alike[0]] if alike else -1

    @cached_property
    def _by_meaning(self) -> dict[Any, list[Any]]:
        groups: dict[Any, list[Any]] = {}
        for value in self._known:
            groups.setdefault(_meaning(value), []).append(value)
        return groups


def _meaning(value: Any) -> Any:
    """What a value has in common with its other spellings."""
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    if isinstance(value, str):
        text = value.strip()
        value = {"true": True, "false": False}.get(text.lower(), value)
        for read in int, float, datetime.fromisoformat:
            with suppress(ValueError):
                value = read(text)
                break
    if isinstance(value, float | Decimal) and value % 1:
        return float(np.float32(value))  # 0.1 is one value, in either precision
    return datetime.combine(value, time()) if type(value) is date else value
