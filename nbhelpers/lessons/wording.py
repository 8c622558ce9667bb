"""Numbers as a statement says them, so that it can be made from the same ones as its answer."""

from collections.abc import Iterable

_COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_SHARES = {1 / 2: "half", 1 / 3: "a third", 1 / 4: "a quarter", 1 / 5: "a fifth"}


def spelt(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else f"{count:,}"


def share(fraction: float) -> str:
    return _SHARES.get(fraction, percent(fraction))


def percent(fraction: float) -> str:
    return f"{100 * fraction:g}%"


def listed(items: Iterable[object]) -> str:
    """Such as "2, 3 and 5"."""
    *firsts, last = map(str, items)
    return f"{', '.join(firsts)} and {last}" if firsts else last
