"""The learner's progress file: which exercises and questions they tried, and how it went."""

import builtins
import hashlib
import json
import os
import re
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path

from filelock import FileLock

from nbhelpers.output import write_whole
from nbhelpers.practice.feedback import Feedback

FILE_NAME = "nbhelpers-progress.json"
FORMAT = 1
MAX_BYTES = 1_000_000  # a finished course needs a few percent of this
SETTING = "NBHELPERS_PROGRESS"  # an environment variable: the learner's folder, or "off"


@dataclass
class Record:
    """The history of one exercise or quiz question."""

    passed: bool = False
    failures: int = 0
    mistakes: list[str] = field(default_factory=list)
    standing: str = field(default="", compare=False)  # a digest of the last attempt, if it failed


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
    shell = getattr(builtins, "get_ipython", lambda: None)()
    return Path(getattr(shell, "starting_dir", ""), setting).absolute()


def read(folder: Path) -> dict[str, Record]:
    """The records in a folder, by id. A folder without a progress file has none."""
    path = folder / FILE_NAME
    if not path.exists():
        return {}
    damaged = DamagedProgress(f"{path} is damaged.")
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise damaged
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] <= FORMAT:
            standing = stored.get("standing", {})
            records = {
                key: Record(**fields, standing=standing.get(key, ""))
                for key, fields in stored["records"].items()
            }
            if not all(map(_well_formed, records.values())):
                raise damaged
            return records
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise damaged from error
    raise UnreadableProgress(f"{path} comes from a newer nbhelpers. Upgrade to use it.")


def record_feedback(item_id: str, feedback: Feedback) -> str:
    """Note one attempt, unless it is a wrong answer that was left standing and has run again."""
    if feedback.status == "unattempted":
        return ""
    # An address in memory differs on every run, and a line's number after any edit above it.
    seen = re.sub(r"0x[0-9a-fA-F]+|at line \d+", "", feedback.details or feedback.advice)
    digest = hashlib.sha256(ascii((feedback.mistake, seen)).encode()).hexdigest()[:8]
    return record(item_id, feedback.passed, feedback.mistake, "" if feedback.passed else digest)


def record(item_id: str, passed: bool, mistake: str | None = None, digest: str = "") -> str:
    """Note one attempt. Returns a notice for the learner, empty if all went well."""
    folder = learner_folder()
    if folder is None:
        return ""
    try:
        with FileLock(folder / f".{FILE_NAME}.lock", timeout=10):
            records, notice = _read_or_set_aside(folder)
            entry = records.setdefault(item_id, Record())
            entry.passed |= passed
            entry.failures += not passed and not (digest and digest == entry.standing)
            entry.standing = digest
            if mistake and mistake not in entry.mistakes:
                entry.mistakes.append(mistake)
            _write(folder, records)
    except (OSError, UnreadableProgress) as error:
        return f"This attempt was not saved to your progress: {error}"
    return notice


def _well_formed(entry: Record) -> bool:
    return (
        isinstance(entry.passed, bool)
        and isinstance(entry.failures, int)
        and entry.failures >= 0
        and isinstance(entry.mistakes, list)
        and all(isinstance(name, str) for name in entry.mistakes)
    )


def _read_or_set_aside(folder: Path) -> tuple[dict[str, Record], str]:
    try:
        return read(folder), ""
    except DamagedProgress as error:
        names = (folder / f"nbhelpers-progress.damaged-{number}.json" for number in count(1))
        kept = (folder / FILE_NAME).rename(next(name for name in names if not name.exists()))
        return {}, f"{error} It is kept as {kept.name}. Rerun your notebooks to refill the new one."


def _write(folder: Path, records: dict[str, Record]) -> None:
    fields = {key: asdict(entry) for key, entry in records.items()}
    # Readers of format 1 refuse a record with a new field, but pass over a new key beside them.
    standing = {key: digest for key, entry in fields.items() if (digest := entry.pop("standing"))}
    stored = {"format": FORMAT, "records": fields, "standing": standing}
    write_whole(folder / FILE_NAME, json.dumps(stored, indent=1).encode())
