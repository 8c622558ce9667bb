"""Tell who uploaded a file, from the name that Canvas or Moodle gives to its download."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

CANVAS, MOODLE = "Canvas", "Moodle"

_PREFIXES = {
    # Ada Lovelace_12_assignsubmission_file/work.ipynb, or all in one name
    MOODLE: re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?"),
    # lovelaceada_LATE_1001_5001_work.ipynb, where 5001 numbers the file; but not a date
    CANVAS: re.compile(
        r"(?!\D*_20\d\d_[01]?\d_[0-3]?\d[_.])"
        r"(?P<name>[^ .-]+?)_(?P<late>(?i:late)_)?(?P<id>[1-9]\d*)_[1-9]\d*_(?=.*\.)"
    ),
}


@dataclass(frozen=True)
class Sender:
    system: str
    id: str
    name: str
    is_late: bool
    prefix: str  # what the system put before the file's own name


def sender_of(path: Sequence[str]) -> Sender | None:
    """The outermost name counts, since a student chooses those within it."""
    for part in path:
        for system, pattern in _PREFIXES.items():
            if found := pattern.match(part):
                is_late = bool(found.groupdict().get("late"))
                return Sender(system, found["id"], found["name"], is_late, found[0])
    return None
