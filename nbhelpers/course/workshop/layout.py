"""Where things are in a kit."""

from pathlib import Path
from typing import Any

from nbhelpers.practice import progress

EDITIONS, TIMETABLE = ("learners", "instructor", "slides"), "timetable.md"


def place_in_kit(folder: Path) -> tuple[Path | None, str]:
    """The whole kit, if the folder is one or lies in one, and the edition that the folder holds."""
    folder = folder.resolve()
    if (folder / TIMETABLE).is_file() and any((folder / x).is_dir() for x in EDITIONS):
        return folder, ""
    if folder.name in EDITIONS and (folder.parent / TIMETABLE).is_file():
        return folder.parent, folder.name
    return None, ""


def kindred(folder: Path) -> list[Path]:
    """A folder and then, if it lies in a whole kit, every folder of that."""
    root, _ = place_in_kit(folder)
    return [folder, *([root, *(root / edition for edition in EDITIONS)] if root else [])]


def stamps_for(folder: Path) -> list[dict[str, Any]]:
    """Those in this folder's notebooks, or else in another of the same kit that still has some."""
    return next(filter(None, map(progress.workshops_in, kindred(folder))), [])
