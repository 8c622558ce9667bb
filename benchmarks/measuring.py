"""Timing calls fairly, and writing the results as Markdown."""

import math
from collections.abc import Callable, Iterable, Sequence
from time import perf_counter

MIN_ROUNDS = 3
MAX_ROUNDS = 200
SECONDS_PER_COMPARISON = 0.5


def best_times(*calls: Callable[[], object]) -> list[float]:
    """Return each call's best time. The calls take turns, so a busy moment hurts them alike."""
    best = [math.inf] * len(calls)
    deadline = perf_counter() + SECONDS_PER_COMPARISON
    for done in range(MAX_ROUNDS):
        if done >= MIN_ROUNDS and perf_counter() > deadline:
            break
        for position, call in enumerate(calls):
            start = perf_counter()
            call()
            best[position] = min(best[position], perf_counter() - start)
    return best


def figure(value: float) -> str:
    """Write a number to about two significant figures."""
    return f"{value:.1f}" if value < 9.95 else f"{value:,.0f}"


def duration(seconds: float) -> str:
    """Write a time in the unit that suits it."""
    unit, size = ("s", 1) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("us", 1e-6)
    return f"{figure(seconds / size)} {unit}"


def speed_up(ratio: float) -> str:
    """Write a ratio."""
    return f"{figure(ratio)}x"


def section(title: str, method: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a heading, a paragraph on the method, and a table."""
    lines = [header, ["---"] * len(header), *rows]
    table = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
    return f"## {title}\n\n{method}\n\n{table}"
