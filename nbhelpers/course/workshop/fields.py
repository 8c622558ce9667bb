"""What a plan's file may say. docs/teaching.md describes each field."""

from collections.abc import Callable, Mapping
from typing import Any

from nbhelpers.lessons import require

LONGEST = 24 * 60  # minutes

Kind = tuple[Callable[[Any], bool], str]  # a test of a value, and what it asks for


def _is_minutes(value: Any) -> bool:
    return type(value) is int and 0 <= value <= LONGEST


def _list_of(*kinds: type) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and all(type(x) in kinds for x in value)


_MINUTES: Kind = _is_minutes, f"a whole number of minutes, up to {LONGEST}"
_TEXT: Kind = (lambda value: isinstance(value, str)), "text in quotes"
_IDS: Kind = _list_of(str), 'a list of ids, such as ["the-veto"]'

_PLAN: dict[str, Kind] = {
    "minutes": _MINUTES,
    "promise": _TEXT,
    "assume": (_list_of(int, str), "a list of lessons, such as [4, 6]"),
    "exercises": _TEXT,
    "parts": (lambda value: bool(value) and _list_of(dict)(value), "a [[parts]] for each lesson"),
}
_PART: dict[str, Kind] = {
    "lesson": (lambda value: type(value) in (int, str), "a lesson's number or name"),
    "sections": (lambda value: bool(value) and _list_of(str)(value), _IDS[1]),
    "without": _IDS,
    "if_late": _IDS,
    "aim": _TEXT,
    "then_break": _MINUTES,
    "breaks": (
        lambda value: isinstance(value, dict) and all(map(_is_minutes, value.values())),
        "the minutes after a section, such as { the-veto = 10 }",
    ),
}


def check(stored: Mapping[str, Any]) -> None:
    """Raise ValueError for a field that is unknown, missing or of the wrong kind."""
    for part in stored["parts"] if _list_of(dict)(stored.get("parts")) else []:
        if misplaced := part.keys() & _PLAN.keys():
            raise ValueError(f"Move `{min(misplaced)}` above the first [[parts]].")
        _check_table(part, _PART, "lesson")
    _check_table(stored, _PLAN, "minutes", "parts")


def _check_table(table: Mapping[str, Any], kinds: Mapping[str, Kind], *needed: str) -> None:
    for name in [*table, *needed]:
        require(name, kinds, "field")
        is_valid, wanted = kinds[name]
        if not is_valid(table.get(name)):
            found = f"is {table[name]!r}" if name in table else "is missing"
            raise ValueError(f"`{name}` {found}. Give {wanted}.")
