"""Where things are in a kit."""

from pathlib import Path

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


def stamped_folder(folder: Path) -> Path | None:
    """This folder if it has a kit's notebooks, or else another of the same kit that still does."""
    return next((place for place in kindred(folder) if progress.workshops_in(place)), None)
