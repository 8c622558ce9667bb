"""Find a class's progress files, however they were collected, and put a name to each."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from nbhelpers.course.classroom.collecting import File, files_in
from nbhelpers.course.classroom.roster import Roster, folded
from nbhelpers.course.workshop.layout import place_in_kit
from nbhelpers.output import printable
from nbhelpers.practice import progress
from nbhelpers.practice.history import History, Record
from nbhelpers.practice.merging import merge

_OUR_NAME = re.compile(r"(?i)[ _-]*nbhelpers[-_ ]progress[ _-]*|\.(json|txt|zip)\b")
_OUR_FOLDERS = re.compile(r"(learners|my-course)( \(\d+\))?")
_OUR_START = re.compile(rb'\s*\{\s*"format": \d+,\s*"records"')


@dataclass
class Learner:
    name: str
    history: History

    @property
    def records(self) -> dict[str, Record]:
        return self.history.records

    @property
    def workshops(self) -> list[dict[str, Any]]:
        """The stamps of their kits."""
        return self.history.workshops


@dataclass
class Collected:
    learners: list[Learner] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # each file or person not counted, and why


def collect(sources: Sequence[Path], roster: Roster | None, without: Sequence[str]) -> Collected:
    collected = Collected()
    found = _histories(sources, collected.left_out)
    labels = _labels([file for file, _ in found])
    people: dict[object, Learner] = {}
    unwanted, used, heard_from = {folded(name): name for name in without}, set(), set()
    for (file, history), label in zip(found, labels, strict=True):
        who, name = _identity(file, label, roster)
        heard_from.add(who)
        if asked := unwanted.keys() & {folded(x) for x in [name, label, *label.split("/")]}:
            collected.left_out.append(f"{name}, as you asked.")
            used |= asked
        elif who is None:
            collected.left_out.append(f"{name} is not on the roster, or fits several people on it.")
        elif who in people:  # with a file for each week, or one sent twice
            merge(people[who].history, history)
        else:
            people[who] = Learner(name, history)
    if unknown := sorted(unwanted.keys() - used):
        raise ValueError(f"Nobody is called {unwanted[unknown[0]]!r}, so check --without.")
    absent = [x for x in roster.students if x not in heard_from] if roster else []
    collected.left_out += [
        f"{student} has handed in no file that can be read." for student in absent
    ]
    collected.learners = sorted(people.values(), key=lambda learner: learner.name.casefold())
    return collected


def _histories(sources: Sequence[Path], left_out: list[str]) -> list[tuple[File, History]]:
    found: list[tuple[File, History]] = []
    uploads: dict[str, File] = {}  # one for each person who uploaded anything
    have_progress = set()
    for file in files_in(sources):
        if file.sender:
            uploads[file.sender.id] = file
        if not _is_progress(file):
            continue
        have_progress.add(file.sender and file.sender.id)
        shown = printable(file.source.joinpath(*file.path), 300)
        try:
            history = progress.parse(file.read(), shown)
        except progress.UnreadableProgress as error:
            left_out.append(str(error))
        except ValueError as error:
            left_out.append(f"{shown} {error}.")
        else:
            folder = file.on_disk.parent if file.on_disk else None
            history.add_workshops(progress.workshops_in(folder) if folder else [])
            if _is_instructors(history, folder):
                left_out.append(f"{shown} is the instructor's.")
            else:
                found.append((file, history))
    left_out += [
        f"{x} is not a progress file." for key, x in uploads.items() if key not in have_progress
    ]
    return found


def _is_progress(file: File) -> bool:
    """Whether a file is one, under any name, or is a zip or folder that might have held one."""
    name = file.path[-1].lower()
    if file.is_closed:
        return True
    if ".json" not in name or ".damaged-" in name:
        return False
    try:
        return bool(re.search("nbhelpers.progress", name) or _OUR_START.match(file.read()))
    except ValueError:
        return False


def _is_instructors(history: History, folder: Path | None) -> bool:
    root, edition = place_in_kit(folder) if folder else (None, "")
    is_stamped = any(stamp.get("instructor") for stamp in history.workshops)
    return is_stamped or bool(root and edition != "learners")


def _labels(files: Sequence[File]) -> list[str]:
    """What tells each file's path from the rest, such as the user's name in a home folder."""
    paths = [_names_on_path(file) for file in files]
    in_common = Counter(place for path in paths for place in enumerate(path))
    own = [[x for at, x in enumerate(path) if in_common[at, x] < len(paths)] for path in paths]
    return ["/".join(parts or path[-1:]) for parts, path in zip(own, paths, strict=True)]


def _identity(file: File, label: str, roster: Roster | None) -> tuple[object, str]:
    """What all one person's files share, or None for someone not on the roster, and their name."""
    sender = file.sender
    name = printable(f"{sender.name} ({sender.id})" if sender else label, 80)
    if roster is None:
        return (sender.id if sender else label), name
    names = [*label.split("/"), *reversed(_names_on_path(file))]
    students = roster.matching(sender) if sender else roster.named_in(names)
    return (students[0], str(students[0])) if len(students) == 1 else (None, name)


def _names_on_path(file: File) -> list[str]:
    names = (_OUR_NAME.sub("", x) for x in [*file.source.absolute().parts[1:], *file.path])
    return [name for name in names if name and not _OUR_FOLDERS.fullmatch(name)]
