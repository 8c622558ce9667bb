"""Recognise a folder that came from a kit, and put back any notebook that it has lost."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from nbhelpers.course.workshop import kit
from nbhelpers.course.workshop.layout import EDITIONS, TIMETABLE, kindred, place_in_kit
from nbhelpers.course.workshop.plans import START, Plan, from_record
from nbhelpers.lessons import own
from nbhelpers.output import write_whole


def restore(folder: Path, stamps: Sequence[Mapping[str, Any]]) -> list[str]:
    """Write the plan's own copy of each notebook that is missing, and say what was done."""
    said = []
    for stamp in stamps:
        try:
            said += (
                _restore(folder, plan, stamp.get("start")) if (plan := from_record(stamp)) else []
            )
        except (
            ValueError
        ) as error:  # which is no reason to keep someone from the rest of their work
            said.append(str(error))
    return said


def _restore(folder: Path, plan: Plan, start: int | None) -> list[str]:
    if "exercises" in plan.stored:
        places = [home / (plan.name + own.ENDING) for home in kindred(folder)]
        if (file := next(filter(Path.is_file, places), None)) is None:
            return [f"{places[0].name} is missing. Get it from whoever made the workshop."]
        plan = plan.with_own(own.read(file).tasks, file)
    root, edition = place_in_kit(folder)
    is_root = root is not None and not edition
    homes = {x: folder / x for x in EDITIONS} if is_root else {edition or "learners": folder}
    files = {
        home / name: data
        for home in [folder, *homes.values()]
        for name, data in plan.own_files.items()
    }
    if is_root:
        schedule = (folder / TIMETABLE).read_text(encoding="utf-8").rstrip()
        files[folder / f"{START}.ipynb"] = kit.front_page(plan, start, schedule)
    lost = [
        part
        for part in plan.parts
        if any(_is_lost(home / f"{part.notebook}.ipynb") for home in homes.values())
    ]
    for (name, notebook), data in kit.editions_of(plan, lost, start).items() if lost else ():
        if name in homes:
            files[homes[name] / f"{notebook}.ipynb"] = data
    files = {path: data for path, data in files.items() if _is_lost(path)}
    for path, data in files.items():
        write_whole(path, data)
    names = [path.relative_to(folder).as_posix() for path in files]
    return [f"{name} was missing, so you have a fresh copy." for name in names]


def _is_lost(path: Path) -> bool:
    return path.parent.is_dir() and not os.path.lexists(path)
