"""Cut a lesson's notebook down to what a plan covers, and add what the plan brings."""

from collections.abc import Callable, Iterator
from itertools import groupby

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from nbhelpers.course import building, names, notebooks
from nbhelpers.course.notebooks import has_tag
from nbhelpers.course.workshop import timetable
from nbhelpers.course.workshop.checking import with_foundations
from nbhelpers.course.workshop.notes import notes
from nbhelpers.course.workshop.parts import Part
from nbhelpers.course.workshop.plans import START, Plan
from nbhelpers.lessons import lessons, load
from nbhelpers.lessons.source import KEY_POINTS
from nbhelpers.practice import Exercise
from nbhelpers.practice.drills import Drill

_PLANS = "nbhelpers.course.workshop.plans"


def cut(plan: Plan, part: Part, start: int | None) -> NotebookNode:
    """The notebook that all three editions are made from, with the course's saved outputs."""
    had = with_foundations(plan.assume)
    notebook = building.draft(part.id, plan.lessons, part.aim, plan.promise, had)
    notebook.metadata["nbhelpers"] = plan.record(start)
    saved = {cell.id: cell for cell in notebooks.read(part.notebook).cells}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = saved[cell.id].outputs
        _adapt(cell, plan, part)
    cells = []
    for key, section in groupby(notebook.cells, lambda cell: cell.metadata.nbhelpers.section):
        cells += [x for x in section if x.source and not {"next", "pause"} & {*x.metadata.tags}]
        cells += _additions(part, key)
    endings = [_closing(plan, part)]
    if part.notebook == START and start is not None:
        endings.insert(0, f"## Today\n\n{timetable.for_learners(plan, start)}")
    notebook.cells = [*_kept(cells, part), *map(new_markdown_cell, endings)]
    return notebook


def _kept(cells: list[NotebookNode], part: Part) -> list[NotebookNode]:
    """The cells that are taught, and any other code that they cannot run without."""
    covered = {"", *part.lesson.sections, *(task.id for task in part.lesson.exercises)}
    taught = {x.id: x for x in cells if covered >= set(x.metadata.nbhelpers.values())}
    needed = names.needed_by([*taught.values()], cells, part.lesson)
    for cell in (x for x in cells if x.id in needed and x.id not in taught):
        heading = load(part.id).sections[cell.metadata.nbhelpers.section].heading
        cell.source = f"# Later cells need this. It comes from “{heading}”.\n{cell.source}"
        cell.metadata.tags = ["imports"]
    return [cell for cell in cells if cell.id in needed]


def _adapt(cell: NotebookNode, plan: Plan, part: Part) -> None:
    """Rewrite a cell that speaks of more than the plan covers."""
    lesson, whole = part.lesson, load(part.id)
    if has_tag(cell, "progress"):
        name, found = ("plans_in", '(".")[0]') if plan.stored else ("PLANS", f'["{plan.name}"]')
        cell.source = f"from {_PLANS} import {name}\n\n{name}{found}.{cell.source}"
    elif has_tag(cell, "quiz"):
        deeper = has_tag(cell, "deeper")
        asked, offered = ([q.id for q in x.questions(deeper)] for x in (lesson, whole))
        if asked == offered:
            return
        cell.outputs = []
        if plan.stored:
            only = "".join(f'    "{key}",\n' for key in asked)
            cell.source = f"{cell.source.removesuffix(')')}, only=[\n{only}])" if asked else ""
        else:
            cell.source = f'from {_PLANS} import PLANS\n\nPLANS["{plan.name}"].{cell.source}'
    elif cell.id == f"{KEY_POINTS}-1" and lesson.core.sections.keys() != whole.core.sections.keys():
        cell.source = _key_points(part) or cell.source


def _additions(part: Part, section: str) -> Iterator[NotebookNode]:
    """What ends a section: the instructor's own exercises, and then any break."""
    for task in (x for x in part.own if x.section.id == section):
        place = {"section": section, "exercise": task.id}
        for number, (new_cell, text, tag) in enumerate(_cells_of(task), start=1):
            metadata = {"nbhelpers": place, "tags": [tag]}
            yield new_cell(text, id=f"own-{part.own.index(task)}-{number}", metadata=metadata)
    if minutes := part.breaks.get(section):
        metadata = {"nbhelpers": {"section": section, "exercise": ""}, "tags": []}
        yield new_markdown_cell(f"### A break of {minutes} minutes", metadata=metadata)


def _cells_of(task: Exercise) -> list[tuple[Callable[..., NotebookNode], str, str]]:
    if isinstance(task, Drill):
        code = f'from nbhelpers.exercises import drill\n\ndrill("{task.skill.id}")'
        heading = f"### Drill: {task.title}"
        return [(new_markdown_cell, heading, "statement"), (new_code_cell, code, "drill")]
    makers = {"markdown": new_markdown_cell, "code": new_code_cell}
    above = [(makers[kind], text, "statement") for kind, text in task.introduction()]
    return [*above, (new_code_cell, task.cell(task.stub), "exercise")]


def _key_points(part: Part) -> str:
    """The lesson's own list would sum up sections that the room has not seen."""
    known = notes(part.id)
    points = [known[key].point for key in part.lesson.core.sections if key in known]
    listed = "\n".join(f"- {point}" for point in points if point)
    return listed and f"## {load(part.id).sections[KEY_POINTS].heading}\n\n{listed}"


def _closing(plan: Plan, part: Part) -> str:
    if part is plan.parts[-1]:
        later = [x for name, x in lessons().items() if name > max(plan.lessons) and not x.optional]
        more = f", and more lessons, starting with *{later[0].title}*" if later else ""
        return (
            "**That is all for today.** The full course has the sections and exercises"
            f" that we left out{more}. To get your own copy, run `nbhelpers lab my-course` in a"
            " terminal."
        )
    following = plan.parts[plan.parts.index(part) + 1].lesson
    when = f", after a break of {part.then_break} minutes" if part.then_break else ""
    return f"Next{when}: [{following.title}]({following.notebook}.ipynb)."
