"""The learner's progress file: which exercises and questions they tried, and how it went."""

import hashlib
import json
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock

from nbhelpers.output import write_whole
from nbhelpers.practice.feedback import Feedback
from nbhelpers.practice.history import FORMAT, PASSED, History, Mark, Record, from_stored
from nbhelpers.practice.merging import merge
from nbhelpers.practice.shell import running_shell

FILE_NAME = "nbhelpers-progress.json"
LESSONS = "[0-9][0-9]_*.ipynb"  # the notebooks that lie beside it
MAX_BYTES = 50_000_000  # a year of daily review needs under 1% of this
SETTING = "NBHELPERS_PROGRESS"  # an environment variable: the learner's folder, or "off"


class UnreadableProgress(ValueError):
    """A progress file that this release cannot use."""


class DamagedProgress(UnreadableProgress):
    """A file that no release could have written."""


def learner_folder() -> Path | None:
    """Where progress is kept, or None if keeping it is switched off."""
    setting = os.environ.get(SETTING, "")
    if setting == "off":
        return None
    # A kernel starts in its notebook's folder, wherever a cell may have moved it since.
    return Path(getattr(running_shell(), "starting_dir", ""), setting).absolute()


def read(folder: Path) -> dict[str, Record]:
    """The records in a folder, by id."""
    return load(folder).records


def load(folder: Path | None) -> History:
    """All that is kept in a folder. Without a progress file, that is nothing."""
    if folder is None or not (path := folder / FILE_NAME).exists():
        return History()
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise DamagedProgress(f"{path} is damaged.")
    return parse(path.read_bytes(), str(path))


def parse(data: bytes, name: str) -> History:
    """The history in a progress file's bytes. Errors call the file by this name."""
    try:
        stored = json.loads(data)
        if stored["format"] <= FORMAT:
            return from_stored(stored)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise DamagedProgress(f"{name} is damaged.") from error
    raise UnreadableProgress(f"{name} comes from a newer nbhelpers. Upgrade to use it.")


def workshops_in(folder: Path) -> list[dict[str, Any]]:
    """What kits wrote in a folder's notebooks about their plans. Each week may bring another."""
    stamps: list[dict[str, Any]] = []
    for path in sorted(folder.glob(LESSONS)):
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            stamp = dict(json.loads(path.read_bytes())["metadata"]["nbhelpers"])
            if not (stamps or "workshop" in stamp):  # it is a copy of the whole course
                break
            stamps += [stamp] * ("workshop" in stamp and stamp not in stamps)
    return stamps


def load_or_explain(folder: Path | None) -> tuple[History, str]:
    """The history or, if it cannot be read, an empty one and the reason."""
    try:
        return load(folder), ""
    except DamagedProgress as error:
        return History(), f"{error} Your next check will set it aside and start a new one."
    except (OSError, UnreadableProgress) as error:
        return History(), str(error)


def now() -> int:
    return int(time.time())


def record_feedback(item_id: str, feedback: Feedback, cells: int = 1, code: str = "") -> str:
    """Note one attempt, unless it is an answer that was left standing and has run again."""
    if feedback.status == "unattempted":
        return ""
    # An address in memory differs on every run, and a line's number after any edit above it.
    seen = re.sub(r"0x[0-9a-fA-F]+|at line \d+", "", feedback.details or feedback.advice)
    digest = hashlib.sha256(ascii((feedback.mistake, seen)).encode()).hexdigest()[:8]
    # Each of a skill's problems is a new attempt, and is told from the others by its details.
    is_plain_pass = feedback.passed and not feedback.details
    mark, digest = Mark(feedback.passed, feedback.mistake), PASSED if is_plain_pass else digest

    def note(history: History) -> None:
        history.add(item_id, mark, now(), digest, cells)
        if code:
            history.add_answer(item_id, code, now(), feedback.passed)

    return change(note)


def record(item_id: str, passed: bool, mistake: str | None = None) -> str:
    """Note one attempt. Returns a notice for the learner, empty if all went well."""
    return change(lambda history: history.add(item_id, Mark(passed, mistake), now()))


def load_other(file: Path, name: str) -> History:
    """A progress file that is to be merged. Errors call it by this name."""
    try:
        if file.stat().st_size > MAX_BYTES:
            raise DamagedProgress
        return parse(file.read_bytes(), name)
    except DamagedProgress:
        raise DamagedProgress(f"{name} is not a progress file, or is damaged.") from None


def merge_into(folder: Path, other: History) -> str:
    """Add another history to a folder's. Says what was done."""
    added: list[int] = []
    notice = _change(folder, lambda history: added.append(merge(history, other)))
    return f"{notice} Merged. New attempts: {added[0]}.".strip()


def change(edit: Callable[[History], object]) -> str:
    """Edit the learner's history. Returns a notice, as `record` does."""
    folder = learner_folder()
    try:
        return _change(folder, edit) if folder else ""
    except (OSError, UnreadableProgress) as error:
        return f"This attempt was not saved to your progress: {error}"


def _change(folder: Path, edit: Callable[[History], object]) -> str:
    """Read, edit and write the file while no one else can."""
    with FileLock(folder / f".{FILE_NAME}.lock", timeout=10):
        history, notice = _load_or_set_aside(folder)
        before = len(history.records)
        edit(history)
        if len(history.records) > before:  # so that the plan is known wherever the file is sent
            history.add_workshops(workshops_in(folder))
        path, edited = folder / FILE_NAME, history.as_json().encode()
        if not path.exists() or path.read_bytes() != edited:  # Run All repeats old answers
            write_whole(path, edited)
    return notice


def _load_or_set_aside(folder: Path) -> tuple[History, str]:
    try:
        return load(folder), ""
    except DamagedProgress as error:
        names = (folder / f"nbhelpers-progress.damaged-{number}.json" for number in count(1))
        kept = (folder / FILE_NAME).rename(next(name for name in names if not name.exists()))
        advice = "Rerun your notebooks to refill the new one."
        return History(), f"{error} It is kept as {kept.name}. {advice}"
