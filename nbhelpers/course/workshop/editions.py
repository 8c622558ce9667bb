"""The learners' and the instructor's edition of a cut notebook."""

import copy
import inspect
from collections.abc import Sequence

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from nbhelpers.course import building
from nbhelpers.course.notebooks import exercise_in, has_tag
from nbhelpers.course.workshop import timetable
from nbhelpers.course.workshop.notes import notes
from nbhelpers.course.workshop.timetable import Slot
from nbhelpers.practice import Exercise, Question
from nbhelpers.practice.display import markup
from nbhelpers.practice.drills import Drill


def unfolded(cell: NotebookNode) -> str:
    """The text inside a cell of folded answers."""
    return cell.source.removeprefix(building.FOLD[0]).removesuffix(building.FOLD[1])


def for_learners(unsolved: NotebookNode) -> NotebookNode:
    notebook = building.without_slide_breaks(copy.deepcopy(unsolved))
    notebook.cells = [cell for cell in notebook.cells if not has_tag(cell, "answers")]
    return notebook


def for_instructor(executed: NotebookNode, slot: Slot) -> NotebookNode:
    """The solved notebook, with a note at each section, slider, exercise and quiz."""
    notebook = building.without_slide_breaks(copy.deepcopy(executed))
    cells = []
    for cell in notebook.cells:
        if has_tag(cell, "section"):
            title, _, cell.source = cell.source.partition("\n\n")
            note = _section_note(slot, cell.metadata.nbhelpers.section)
            cells += [new_markdown_cell(title), note, cell]
        elif has_tag(cell, "answers"):
            cells.append(_note("Answers, once the room has tried", unfolded(cell)))
        elif has_tag(cell, "exercise") or has_tag(cell, "drill"):
            cells += [cell, _exercise_note(slot, exercise_in(cell, slot.part.lesson))]
        elif has_tag(cell, "quiz"):
            asked = slot.part.lesson.questions(has_tag(cell, "deeper"))
            cells += [cell, _quiz_note(asked)]
        else:
            cells.append(cell)
    notebook.cells = [cell for cell in cells if cell.source]
    return notebook


def right_answer(question: Question) -> str:
    return f"**{question.letter}.** {_one_line(question.right.why)}"


def _section_note(slot: Slot, key: str) -> NotebookNode:
    teaching = slot.part.lesson.sections[key].minutes
    practice = slot.part.lesson.minutes_of(key) - teaching
    title = f"{timetable.clock(slot.start_of(key))}, about {teaching} min of teaching"
    title += f" and {practice} of exercises" if practice else ""
    if (
        note := notes(slot.part.id).get(key)
    ) is None:  # it only introduces others, or lists reading
        return _note(title, "")
    lines = {
        "Say": note.say,
        "Ask": f"{note.ask} *Expect:* {note.expect}",
        "Where people go wrong": note.wrong,
        "If late": "Drop this section." if key in slot.part.if_late else note.late,
    }
    return _note(title, "\n\n".join(f"**{name}:** {text}" for name, text in lines.items() if text))


def _exercise_note(slot: Slot, task: Exercise) -> NotebookNode:
    if isinstance(task, Drill):  # whose hints and working are of one problem alone
        usual = "; ".join(mistake.name for mistake in task.mistakes)
        text = f"Everyone has different numbers. **Where people go wrong:** {usual}."
        return _note(f"Allow about {task.minutes} min", text)
    mistakes = {mistake.name: _one_line(mistake.message) for mistake in task.mistakes}
    paragraphs = [
        f"**If the room is stuck:** {_one_line(task.hints[0])}",
        "**Where people go wrong,** as the class report names it and the check explains it:",
        "\n".join(f"- **{name}.** {message}" for name, message in mistakes.items()),
        f"**Going over it:** {inspect.cleandoc(task.explanation)}",
    ]
    if task.id in slot.part.if_late:
        paragraphs.append("**If late:** Drop this exercise.")
    return _note(f"Allow about {task.minutes} min", "\n\n".join(paragraphs))


def _quiz_note(questions: Sequence[Question]) -> NotebookNode:
    lines = []
    for number, question in enumerate(questions, start=1):
        lines.append(f"{number}. {right_answer(question)}")
        lines += [
            f"    - To those who chose {letter}: {_one_line(option.why)}"
            for letter, option in question.options.items()
            if option is not question.right
        ]
    return _note("Quiz answers", "\n".join(lines))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _note(title: str, text: str) -> NotebookNode:
    # The blank lines let JupyterLab render Markdown and formulas inside the box.
    box = markup.panel(f"Instructor: {title}", f"\n\n{text}\n\n", markup.BLUE)
    return new_markdown_cell(box, metadata={"tags": ["instructor-note"]})
