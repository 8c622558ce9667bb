"""What an instructor should know about each section. A note must hold in every plan."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True, kw_only=True)
class Note:
    # What it cannot be followed without: "section", or "lesson#section" in another lesson.
    needs: Sequence[str] = ()
    say: str
    ask: str
    expect: str  # the answer to `ask`
    wrong: str = ""  # an exercise's named mistakes are listed beside the exercise
    late: str
    point: str = ""  # the section's line in the key points of a lesson that is cut


@cache
def notes(lesson_id: str) -> dict[str, Note]:
    """A lesson's notes, by section id."""
    path = files("nbhelpers.lessons") / lesson_id / "teaching.toml"
    stored = tomllib.loads(path.read_text(encoding="utf-8"))
    return {key: Note(**fields) for key, fields in stored.items()}
