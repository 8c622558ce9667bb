"""Recognise a column of numbers, however they are written, and convert it."""

import re
from dataclasses import dataclass
from operator import getitem

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from nbhelpers.datasets.table.column import Column
from nbhelpers.spelling import CURRENCY, NUMBER

GROUPING = "'’ \u2009\u202f"
OTHER_MARK = {".": ",", ",": "."}
EXACT_DIGITS = 15  # a float holds no more
VALUES_GLANCED_AT = 100  # if none of so many different values is a number, the column is words


def _digits_pattern(decimal: str) -> re.Pattern[str]:
    group = f"[{OTHER_MARK[decimal]}{GROUPING}]"
    whole = rf"\d*|[1-9]\d{{0,2}}(?:{group}\d{{3}})+|[1-9]\d?(?:{group}\d\d)+{group}\d{{3}}"
    return re.compile(rf"(?:{whole})(?:[{decimal}]\d*)?(?:[eE][-+]?\d+)?")


DIGITS = {decimal: _digits_pattern(decimal) for decimal in OTHER_MARK}


@dataclass
class Shape:
    """What can be said of a number without knowing its digits."""

    digits: str
    span: slice  # where the digits are
    negative: bool
    unit: str
    decimals: set[str]  # the decimal marks under which it makes sense


def _parse(shape: str) -> Shape | None:
    match = NUMBER.fullmatch(shape)
    if not match:
        return None
    signs = [sign for sign in match.group("bracket", "sign", "late_sign", "end_sign") if sign]
    decimals = {mark for mark, pattern in DIGITS.items() if pattern.fullmatch(match["digits"])}
    if len(signs) > 1 or not decimals:
        return None
    if match["end_sign"] and match["digits"].isdigit():
        return None  # accounts write 6.00-, but 6- is as likely a grade
    unit = (match["prefix"] or "") + (match["suffix"] or "").strip()
    span = slice(*match.span("digits"))
    return Shape(match["digits"], span, signs not in ([], ["+"]), unit, decimals)


def _shapes_of(values: NDArray[np.object_]) -> tuple[NDArray[np.intp], list[Shape | None]]:
    """Write every digit but a leading zero as 1: a million numbers then have a few dozen shapes."""
    marked = re.sub(rb"0(?<![\d.,]0)", b"\xff", "\0".join(values).encode())
    masked = marked.translate(bytes.maketrans(b"\xff023456789", b"0111111111")).decode()
    which, shapes = pd.factorize(np.array(masked.split("\0"), dtype=object))
    return which, [_parse(shape) for shape in shapes]


@dataclass
class Numerals:
    """A column whose every value is a number, though its decimal mark may still be in doubt."""

    column: Column
    shapes: list[Shape]
    which: NDArray[np.intp]  # each value's place in `shapes`

    @property
    def decimals(self) -> set[str]:
        """The decimal marks under which every value makes sense."""
        return set.intersection(*(shape.decimals for shape in self.shapes))

    def cite(self, shape: Shape) -> str:
        return self.column.cite(np.argmax(self.which == self.shapes.index(shape)))

    def needing(self, decimal: str) -> Shape:
        return next(shape for shape in self.shapes if shape.decimals == {decimal})

    def are_codes(self) -> bool:
        """Whether these are identifiers, such as 02134, whose digits conversion would lose."""
        if not all(shape.digits.isdigit() and not shape.unit for shape in self.shapes):
            return False
        lengths = {len(shape.digits) for shape in self.shapes}
        padded = [shape for shape in self.shapes if re.match(r"0\d", shape.digits)]
        too_long = max(lengths) > EXACT_DIGITS
        if len(lengths) == 1 and (padded or too_long):
            return True
        if too_long and any(len(v.rstrip("0")) > EXACT_DIGITS for v in self.column.values):
            return True
        if padded:
            raise self.column.doubt(
                f"may be codes or numbers: it has {self.cite(padded[0])}, but its values differ "
                "in length. If they are numbers, remove the leading zeros."
            )
        return False

    def unit(self) -> str:
        """The one unit in which the values are written, or "" for none."""
        units = {shape.unit: shape for shape in reversed(self.shapes)}
        if any(re.fullmatch(CURRENCY, unit) for unit in units):
            units.pop("", None)  # people leave the currency sign off some prices
        if len(units) > 1:
            first, second = sorted(units.values(), key=self.shapes.index)[:2]
            raise self.column.doubt(
                f"mixes units: {self.cite(first)} and {self.cite(second)}. Write them all one way."
            )
        return next(iter(units))

    def convert(self, decimal: str) -> NDArray:
        """One number for each row: integers if all are written so and there is no gap."""
        spans = np.array([shape.span for shape in self.shapes])[self.which]
        digits = "\0".join(map(getitem, self.column.values, spans))
        plain = digits.translate(str.maketrans(decimal, ".", OTHER_MARK[decimal] + GROUPING))
        signs = np.array([-1 if shape.negative else 1 for shape in self.shapes])[self.which]
        numbers = signs * np.array(plain.split("\0"), dtype=float)
        if np.isinf(numbers).any():
            raise self.column.doubt(
                f"has {self.column.cite(np.isinf(numbers).argmax())}, which is too large."
            )
        if not any(mark in plain for mark in ".eE") and abs(numbers).max() < 10**EXACT_DIGITS:
            numbers = numbers.astype(np.int64)
        return self.column.spread(numbers)


def find_numerals(column: Column, known: bool = False) -> Numerals | None:
    """The column as numbers, or None for words and codes, unless it is `known` to be numbers."""
    first = column.values[:VALUES_GLANCED_AT]
    if not len(first) or (
        len(first) == VALUES_GLANCED_AT and not known and not any(map(NUMBER.fullmatch, first))
    ):
        return None
    which, shapes = _shapes_of(column.values)
    is_number = np.array([shape is not None for shape in shapes])[which]
    if not is_number.all():
        mostly = is_number.mean() > 0.5 or np.average(is_number, weights=column.counts()) >= 0.5
        if not mostly and not known:
            return None
        stray = is_number.argmin()
        raise column.doubt(
            f"{'should be' if known else 'is mostly'} numbers, but has {column.cite(stray)}. "
            f"Correct that or, if it marks a gap, pass missing=[{column.values[stray][:60]!r}]."
        )
    numerals = Numerals(column, [shape for shape in shapes if shape], which)
    if not known and numerals.are_codes():
        return None
    numerals.unit()
    if not numerals.decimals:
        raise column.doubt(
            f"mixes decimal marks: {numerals.cite(numerals.needing('.'))} and "
            f"{numerals.cite(numerals.needing(','))}. Write them all one way."
        )
    return numerals


def choose_decimal(numerals: Numerals, stated: str | None, shown: set[str], separator: str) -> str:
    """A column's decimal mark: as stated, as it shows itself, or as the other columns show."""
    if stated and stated not in numerals.decimals:
        odd = numerals.cite(numerals.needing(OTHER_MARK[stated]))
        raise numerals.column.doubt(f"has {odd}, which does not fit decimal={stated!r}.")
    # Between commas, 1.234 is how programs write a fraction. A "1,2" elsewhere, which may be
    # a list, is enough to put that in doubt but not to overrule it.
    doubtful = "," if separator == "," and "," not in shown else "[.,]"
    if separator == "," and "," in shown:
        shown = set()
    for marks in ({stated} if stated else set(), numerals.decimals, shown):
        if len(marks) == 1:
            return next(iter(marks))
    for shape in numerals.shapes:
        if re.search(doubtful, shape.digits):
            raise numerals.column.doubt(
                f"has {numerals.cite(shape)}, where the mark could "
                "separate thousands or decimals. Say which mark this file uses for decimals: "
                "pass decimal='.' or decimal=','."
            )
    return "."
