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


def stamped_folder(folder: Path) -> Path | None:
    """This folder if it has a kit's notebooks, or else another of the same kit that still does."""
    root, _ = place_in_kit(folder)
    places = [folder, *([root, *(root / edition for edition in EDITIONS)] if root else [])]
    return next((place for place in places if progress.workshop_in(place)), None)
