"""Write a workshop kit: all of it, or nothing."""

import json
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from nbformat.v4 import new_markdown_cell, new_notebook

from nbhelpers.course import copies, notebooks
from nbhelpers.course.classroom.keeping import digest
from nbhelpers.course.workshop import checking, cutting, editions, slides, solving, timetable
from nbhelpers.course.workshop.layout import EDITIONS, TIMETABLE
from nbhelpers.course.workshop.parts import Part
from nbhelpers.course.workshop.plans import START, Plan
from nbhelpers.output import require_writable

MANIFEST = ".nbhelpers-kit.json"  # a digest of each file, to tell an untouched kit from work
_LITTER = {".DS_Store", "Thumbs.db"}  # left by looking at a folder

_HOW_TO_PRESENT = """\
Hand out all of the folder `learners`. Its notebooks hold no answers. Keep the rest to yourself.

To present, open a lesson's slides and choose **Run > Run All Cells**, which brings the sliders to \
life. Click the title, then the deck button in the notebook's toolbar. The arrow keys, or a \
clicker, go forward and back. Click a slider, and **Left** and **Right** move that instead. \
**Escape** leaves: do so before you open the next lesson. An answer always waits for a key press \
of its own."""


def write(plan: Plan, folder: Path, start: int, report: Callable[[str], None]) -> None:
    """Write the kit for a workshop that begins `start` minutes after midnight."""
    checking.require_sound(plan)
    _refuse_other_work(folder)
    require_writable(folder)
    report(f"Of the plan's {plan.minutes} minutes, {plan.spare} are spare. Running the solutions.")
    files = contents(plan, start)
    _refuse_other_work(folder)  # running the notebooks took a while
    files[MANIFEST] = json.dumps({name: digest(data) for name, data in files.items()}).encode()
    _swap_in(files, folder)


def contents(plan: Plan, start: int) -> dict[str, bytes]:
    """Every file of the kit, by its path within it."""
    schedule = timetable.for_instructor(plan, start)
    files = {TIMETABLE: f"{schedule}\n".encode(), **plan.own_files}
    files[f"{START}.ipynb"] = front_page(plan, start, schedule)
    for (edition, notebook), data in editions_of(plan, plan.parts, start).items():
        files[f"{edition}/{notebook}.ipynb"] = data
        files |= {f"{edition}/{name}": code for name, code in plan.own_files.items()}
    return files


def editions_of(
    plan: Plan, parts: Sequence[Part], start: int | None
) -> dict[tuple[str, str], bytes]:
    """Notebooks, by edition and name. If the start is unknown, the notes count from 00:00."""
    cuts = [cutting.cut(plan, part, start) for part in parts]
    answered = solving.solve(cuts, [part.lesson for part in parts], plan.own_files)
    slots = {slot.part.id: slot for slot in timetable.slots(plan, start or 0)}
    files = {}
    for part, cut, solved in zip(parts, cuts, answered, strict=True):
        theirs = editions.for_learners(cut)
        mine = [editions.for_instructor(solved, slots[part.id]), slides.deck(cut, part.lesson)]
        for edition, notebook in zip(EDITIONS, [theirs, *mine], strict=True):
            notebook.metadata = {**notebook.metadata, **_stamp(plan, start, notebook is not theirs)}
            copies.mark_as_not_run(notebook)
            files[edition, part.notebook] = copies.as_bytes(notebook)
    return files


def _stamp(plan: Plan, start: int | None, is_instructors: bool) -> dict[str, Any]:
    """A progress file takes this stamp too, so that a class report can leave the instructor out."""
    return {"nbhelpers": plan.record(start) | ({"instructor": True} if is_instructors else {})}


def front_page(plan: Plan, start: int | None, schedule: str) -> bytes:
    """What `nbhelpers lab` opens on the kit as a whole."""
    links = [
        f"- {lesson.title}: [slides](slides/{name}.ipynb), [notes](instructor/{name}.ipynb)"
        for name, lesson in plan.lessons.items()
    ]
    texts = [f"# Workshop kit: {plan.name}\n\n{_HOW_TO_PRESENT}", "\n".join(links), schedule]
    metadata = {**notebooks.read(START).metadata, **_stamp(plan, start, True)}
    cells = [new_markdown_cell(text) for text in texts]
    return copies.as_bytes(new_notebook(cells=cells, metadata=metadata))


def _refuse_other_work(folder: Path) -> None:
    if not folder.exists():
        return
    if not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a new or empty folder for the kit.")
    try:
        ours = dict(json.loads((folder / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        ours = {}
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if path.is_symlink():
            untouched = False
        elif path.is_dir():
            untouched = any(known.startswith(f"{name}/") for known in ours)
        elif name in ours:
            untouched = ours[name] == digest(path.read_bytes())
        else:
            untouched = path.name in _LITTER or (name == MANIFEST and bool(ours))
        if not untouched:
            raise FileExistsError(
                f"{folder} holds other work, such as {name!r}. Name a new or empty folder."
            )


def _swap_in(files: dict[str, bytes], folder: Path) -> None:
    """Write beside any earlier kit, then change places. The folder itself may be in use."""
    made = [path for path in [folder, *folder.absolute().parents] if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    earlier = list(folder.iterdir())
    try:
        with tempfile.TemporaryDirectory(dir=folder, prefix=".draft-") as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            old.mkdir()
            for name, data in files.items():
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).write_bytes(data)
            moves = [(path, old / path.name) for path in earlier]
            _move_all(moves + [(path, folder / path.name) for path in new.iterdir()])
    except BaseException:
        for path in made:
            path.rmdir()
        raise


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise
