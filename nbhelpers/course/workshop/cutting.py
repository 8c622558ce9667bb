"""Cut a lesson's notebook down to what a plan covers, and mend the joins."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from nbhelpers.course import notebooks
from nbhelpers.course.workshop import timetable
from nbhelpers.course.workshop.notes import notes
from nbhelpers.course.workshop.plans import KEY_POINTS, START, Part, Plan
from nbhelpers.exercises import lessons

_ELSEWHERE = "(in the full course)"
_REFERENCE = re.compile(
    r"\[(?P<text>[^\]]+)\]\((?P<notebook>\w+\.ipynb|(?=#))(?:#(?P<anchor>[^)]+))?\)"
    r"|\b[Ll]esson (?P<number>\d+)"
)


def heading_of(cell: NotebookNode) -> str | None:
    """The section that a cell opens, if it opens one."""
    found = cell.cell_type == "markdown" and re.match("## (.+)", cell.source)
    return found[1] if found else None


def exercise_of(cell: NotebookNode) -> str | None:
    """The id of the exercise that a cell checks, if it checks one."""
    found = cell.cell_type == "code" and notebooks.CHECK.search(cell.source)
    return found["id"] if found else None


def opens_exercise(cell: NotebookNode) -> bool:
    return cell.cell_type == "markdown" and cell.source.startswith("### Exercise")


def holds_answers(cell: NotebookNode) -> bool:
    """Whether a cell is the folded answers to the questions on a slider."""
    return cell.cell_type == "markdown" and cell.source.startswith("<details>")


def is_quiz(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and bool(re.search(r'\bquiz\("\w+"\)\Z', cell.source))


def unfolded(cell: NotebookNode) -> str:
    """The text inside a cell of folded answers."""
    return re.sub(r"<details>\s*<summary>.*?</summary>|</details>", "", cell.source).strip()


def cut(plan: Plan, part: Part, start: int | None) -> NotebookNode:
    """The notebook that all three editions are made from. It still has its folded answers."""
    notebook = notebooks.read(part.notebook)
    notebook.metadata["nbhelpers"] = plan.record(start)
    lesson, whole = part.lesson, lessons()[part.notebook]
    *body, _link_to_next = notebook.cells
    notebook.cells = cells = list(_covered(body, part))
    for cell in cells:
        if heading_of(cell) == KEY_POINTS and lesson.sections != whole.sections:
            cell.source = _key_points(part)
        elif cell.cell_type == "markdown":
            cell.source = _REFERENCE.sub(lambda found: _mend(found, plan, part), cell.source)
        elif cell.source == "show_progress()" or (is_quiz(cell) and lesson.quiz != [*whole.quiz]):
            cell.source = _ask_plan(plan, cell.source)
    cells[0].source = _opening(cells[0].source, plan, part)
    if part.notebook == START and start is not None:
        cells.append(new_markdown_cell(f"## Today\n\n{timetable.for_learners(plan, start)}"))
    cells.append(new_markdown_cell(_closing(plan, part)))
    return notebook


def _covered(cells: list[NotebookNode], part: Part) -> Iterator[NotebookNode]:
    """An exercise runs from its heading to its check, and a section to the next section."""
    in_plan, kept = True, {task.id for task in part.lesson.exercises}
    statement: list[NotebookNode] = []
    for cell in cells:
        if heading := heading_of(cell):
            in_plan = heading in part.lesson.sections
        if exercise_id := exercise_of(cell):
            if exercise_id in kept:
                yield from [*statement, cell]
            statement = []
        elif statement or opens_exercise(cell):
            statement.append(cell)
        elif in_plan:
            yield cell


def _mend(found: re.Match[str], plan: Plan, part: Part) -> str:
    """Keep a link or a mention of a lesson if it is in the plan, and otherwise say where it is."""
    if found["number"]:
        covered = any(name.startswith(found["number"].zfill(2)) for name in plan.lessons)
        return found[0] if covered else f"{found[0]} {_ELSEWHERE}"
    lesson = plan.lessons.get(found["notebook"].removesuffix(".ipynb") or part.notebook)
    anchors = ["", *(name.replace(" ", "-") for name in lesson.sections)] if lesson else []
    return (
        found[0] if unquote(found["anchor"] or "") in anchors else f"{found['text']} {_ELSEWHERE}"
    )


def _ask_plan(plan: Plan, call: str) -> str:
    return f'from nbhelpers.course.workshop.plans import PLANS\n\nPLANS["{plan.name}"].{call}'


def _key_points(part: Part) -> str:
    """The lesson's own list would sum up sections that the room has not seen."""
    points = [notes()[part.notebook][heading].point for heading in part.lesson.sections]
    return f"## {KEY_POINTS}\n\n" + "\n".join(f"- {point}" for point in points if point)


def _opening(text: str, plan: Plan, part: Part) -> str:
    if part.notebook == START:
        title, question, *_ = text.split("\n\n")
        how = "To run a cell of code, click on it and press **Shift+Enter**. Run them in order."
        time = f"**Time:** about {part.lesson.minutes} minutes."
        return "\n\n".join([title, question, f"They can. {plan.promise}", time, how])
    if part.aim:
        text = re.sub("(By the end you will be able to ).*", lambda x: x[1] + part.aim, text)
    return re.sub(r"about \d+ minutes", f"about {part.lesson.minutes} minutes", text)


def _closing(plan: Plan, part: Part) -> str:
    if part == plan.parts[-1]:
        rest = next(x for name, x in lessons().items() if name not in plan.lessons)
        return (
            "**That is the end of the workshop.** The full course has the sections and exercises"
            f" that we left out, and more lessons, starting with *{rest.title}*. To get your own"
            " copy, run `nbhelpers lab my-course` in a terminal."
        )
    following = plan.parts[plan.parts.index(part) + 1].lesson
    when = f", after a break of {part.then_break} minutes" if part.then_break else ""
    return f"Next{when}: [{following.title}]({following.notebook}.ipynb)."
