"""Write a workshop kit: all of it, or nothing."""

import hashlib
import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat.v4 import new_markdown_cell, new_notebook

from nbhelpers.course import copies, notebooks
from nbhelpers.course.workshop import cutting, editions, slides, timetable
from nbhelpers.course.workshop.plans import START, Part, Plan
from nbhelpers.output import require_writable

EDITIONS, TIMETABLE = ("learners", "instructor", "slides"), "timetable.md"
MANIFEST = ".nbhelpers-kit.json"  # a digest of each file, to tell an untouched kit from work
_LITTER = {".DS_Store", "Thumbs.db"}  # left by looking at a folder

_HOW_TO_PRESENT = """\
Hand out the folder `learners`. It holds no answers. Keep the rest to yourself.

To present, open a lesson's slides and choose **Run > Run All Cells**, which brings the sliders to \
life. Click the title, then the deck button in the notebook's toolbar. The **Down** and **Up** \
keys go forward and back, as do the arrows in the corner, and the button between those arrows \
leaves. Leave before you open the next lesson, as the menus are hidden until you do. \
After using a slider, click on its figure to give the keys back to the slides. An \
answer always waits for a key press of its own."""


def write(plan: Plan, folder: Path, start: int, report: Callable[[str], None]) -> None:
    """Write the kit for a workshop that begins `start` minutes after midnight."""
    _refuse_other_work(folder)
    require_writable(folder)
    files = contents(plan, start, report)
    _refuse_other_work(folder)  # running the notebooks took a while
    files[MANIFEST] = json.dumps({name: _digest(data) for name, data in files.items()}).encode()
    _swap_in(files, folder)


def contents(plan: Plan, start: int, report: Callable[[str], None]) -> dict[str, bytes]:
    """Every file of the kit, by its path within it."""
    schedule = timetable.for_instructor(plan, start)
    files = {TIMETABLE: f"{schedule}\n".encode()}
    files[f"{START}.ipynb"] = front_page(plan, start, schedule)
    for number, part in enumerate(plan.parts, start=1):
        report(f"[{number}/{len(plan.parts)}] Running {part.notebook} with its solutions")
        for edition, data in editions_of(plan, part, start).items():
            files[f"{edition}/{part.notebook}.ipynb"] = data
    return files


def editions_of(plan: Plan, part: Part, start: int | None) -> dict[str, bytes]:
    """One lesson in each edition. If the start is unknown, the notes count from 00:00."""
    cut = cutting.cut(plan, part, start)
    solved = notebooks.solved(cut)
    try:
        notebooks.execute(solved)
    except (CellExecutionError, CellTimeoutError, DeadKernelError, RuntimeError) as error:
        reason = getattr(error, "ename", type(error).__name__)
        raise ValueError(
            f"{part.notebook} did not run ({reason}), so nothing was written. "
            "Try `nbhelpers doctor`."
        ) from error
    unsolved = editions.with_outputs(cut, solved)
    slot = next(slot for slot in timetable.slots(plan, start or 0) if slot.part == part)
    made = [
        editions.for_learners(unsolved),
        editions.for_instructor(solved, slot),
        slides.deck(unsolved, part.lesson),
    ]
    return dict(zip(EDITIONS, map(copies.as_bytes, made), strict=True))


def front_page(plan: Plan, start: int | None, schedule: str) -> bytes:
    """What `nbhelpers lab` opens on the kit as a whole."""
    links = [
        f"- {lesson.title}: [slides](slides/{name}.ipynb), [notes](instructor/{name}.ipynb)"
        for name, lesson in plan.lessons.items()
    ]
    texts = [f"# Workshop kit: {plan.name}\n\n{_HOW_TO_PRESENT}", "\n".join(links), schedule]
    metadata = {**notebooks.read(START).metadata, "nbhelpers": plan.record(start)}
    cells = [new_markdown_cell(text) for text in texts]
    return copies.as_bytes(new_notebook(cells=cells, metadata=metadata))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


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
            untouched = ours[name] == _digest(path.read_bytes())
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
