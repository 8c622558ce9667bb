"""Numbers as a statement says them, so that it can be made from the same ones as its answer."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from nbhelpers.practice.drills import HALVES_UP

_COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_SHARES = {1 / 2: "half", 1 / 3: "a third", 1 / 4: "a quarter", 1 / 5: "a fifth"}


def spelt(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else f"{count:,}"


def counted(count: int, thing: str) -> str:
    return f"{count:,} {plural(count, thing)}"


def plural(count: int, thing: str) -> str:
    return thing if count == 1 else f"{thing}s"


def share(fraction: float) -> str:
    return _SHARES.get(fraction, percent(fraction))


def percent(fraction: float) -> str:
    return f"{100 * fraction:g}%"


def listed(items: Iterable[object]) -> str:
    """Such as "2, 3 and 5"."""
    *firsts, last = map(str, items)
    return f"{', '.join(firsts)} and {last}" if firsts else last


def number(value: float | Fraction) -> str:
    """A step of some working: a fraction as it is, or else five significant figures."""
    if isinstance(value, Fraction):
        return str(value)
    rounded = float(f"{value * HALVES_UP:.5g}") or 0  # never -0
    return f"{rounded:,.10f}".rstrip("0").rstrip(".").replace("-", "−")


def times(values: Iterable[float | Fraction]) -> str:
    return " × ".join(map(_operand, values))


def plus(values: Iterable[float]) -> str:
    return " + ".join(map(_operand, values))


def table(header: Sequence[object], *rows: Sequence[object]) -> str:
    """A Markdown table, with a blank line on each side."""
    rule = [":--", *["--:"] * (len(header) - 1)]
    lines = [
        " | ".join(number(x) if isinstance(x, int | float) else str(x) for x in row)
        for row in [header, rule, *rows]
    ]
    return "\n\n" + "".join(f"| {line} |\n" for line in lines) + "\n"


def _operand(value: float | Fraction) -> str:
    return f"({number(value)})" if value < 0 else number(value)
