"""Recognise a folder that came from a kit, and put back any notebook that it has lost."""

import os
from pathlib import Path
from typing import Any

from nbhelpers.course import copies, notebooks
from nbhelpers.course.workshop import kit
from nbhelpers.course.workshop.plans import PLANS, START, Plan
from nbhelpers.output import write_whole


def plan_record(folder: Path) -> dict[str, Any]:
    """What a kit wrote in its notebooks: the plan's name, and perhaps when it starts."""
    root, _ = _place_in_kit(folder)
    places = [folder, *([root, *(root / edition for edition in kit.EDITIONS)] if root else [])]
    paths = (place / path.name for place in places for path in notebooks.paths())
    stamp = next(filter(None, (copies.stamp(copies.read(path)) for path in paths)), {})
    return stamp if "workshop" in stamp else {}


def plan_of(folder: Path) -> Plan | None:
    """The plan that a folder was written for, if it comes from a kit."""
    return PLANS.get(str(plan_record(folder).get("workshop")))


def restore(folder: Path, record: dict[str, Any]) -> list[str]:
    """Write the plan's own copy of each notebook that is missing, and return their names."""
    plan, start = PLANS.get(str(record["workshop"])), record.get("start")
    if plan is None:
        return []
    root, edition = _place_in_kit(folder)
    is_root = root is not None and not edition
    homes = {x: folder / x for x in kit.EDITIONS} if is_root else {edition or "learners": folder}
    files = {}
    if is_root and not os.path.lexists(front_page := folder / f"{START}.ipynb"):
        schedule = (folder / kit.TIMETABLE).read_text(encoding="utf-8").rstrip()
        files[front_page] = kit.front_page(plan, start, schedule)
    for part in plan.parts:
        wanted = {x: home / f"{part.notebook}.ipynb" for x, home in homes.items() if home.is_dir()}
        if missing := {x: path for x, path in wanted.items() if not os.path.lexists(path)}:
            made = kit.editions_of(plan, part, start)
            files |= {path: made[x] for x, path in missing.items()}
    for path, data in files.items():
        write_whole(path, data)
    return [path.relative_to(folder).as_posix() for path in files]


def _place_in_kit(folder: Path) -> tuple[Path | None, str]:
    """The whole kit, if the folder is one or lies in one, and the edition that the folder holds."""
    folder = folder.resolve()
    if (folder / kit.TIMETABLE).is_file() and any((folder / x).is_dir() for x in kit.EDITIONS):
        return folder, ""
    if folder.name in kit.EDITIONS and (folder.parent / kit.TIMETABLE).is_file():
        return folder.parent, folder.name
    return None, ""
