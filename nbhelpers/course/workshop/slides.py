"""Deal a notebook out into slides for jupyterlab-deck. Each key press reveals one more step.

A heading starts a slide, and so does each break that the lesson's source marks.
"""

import copy
import inspect
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path

from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_markdown_cell

from nbhelpers.course.building import SLIDE_BREAK
from nbhelpers.course.notebooks import exercise_in, has_tag
from nbhelpers.course.workshop.editions import right_answer, unfolded
from nbhelpers.course.workshop.repeats import Repeats
from nbhelpers.practice import Exercise, Lesson, Question

_LONG = 600  # characters of explanation, beyond which it cannot share a slide with its code


class _Deck:
    def __init__(self) -> None:
        self.cells: list[NotebookNode] = []
        self.heading = ""  # what a slide that has none of its own is a part of
        self.is_due = False  # the next step starts a new slide

    def add(self, cell: NotebookNode, kind: str = "fragment") -> None:
        if cell.cell_type == "markdown" and cell.source.startswith("#"):
            kind, self.heading = "slide", cell.source.partition("\n")[0].lstrip("# ")
        elif self.is_due and cell.cell_type == "markdown":
            kind, cell.source = "slide", f"#### {self.heading}\n\n{cell.source}"
        elif self.is_due and kind != "skip":
            self.add(new_markdown_cell(f"#### {self.heading}"))
        cell.metadata["slideshow"] = {"slide_type": kind}
        self.cells.append(cell)
        self.is_due &= kind == "skip"

    def add_text(self, text: str) -> None:
        for number, step in enumerate(text.split(SLIDE_BREAK)):
            self.is_due |= number > 0
            if step.strip():
                self.add(new_markdown_cell(step.strip()))


def deck(unsolved: NotebookNode, lesson: Lesson) -> NotebookNode:
    """The slides of a cut notebook. An answer always comes a key press after its question."""
    notebook, slides, section = copy.deepcopy(unsolved), _Deck(), ""
    repeats = Repeats(lesson.notebook)
    for cell in notebook.cells:
        repeats.fill_in(cell)
        # A plan's own closing words may follow any section, however full its last slide.
        slides.is_due |= "nbhelpers" not in cell.metadata
        if has_tag(cell, "answers"):
            slides.add_text("### Compare your answers")
            for answer in re.split(r"(?m)^(?=\d+\. )", unfolded(cell)):
                slides.add_text(answer)
        elif cell.cell_type == "markdown":
            slides.add_text(cell.source)
        elif has_tag(cell, "exercise"):
            _add_exercise(slides, exercise_in(cell, lesson))
        elif has_tag(cell, "quiz"):
            _add_quiz(slides, lesson.questions(has_tag(cell, "deeper")))
        elif has_tag(cell, "progress"):
            slides.add_text("Run the cell under this heading in your own notebook.")
        else:
            slides.is_due |= has_tag(cell, "slide")
            slides.add(cell, "skip" if has_tag(cell, "imports") else "fragment")
        if has_tag(cell, "section"):
            section = slides.heading
        elif has_tag(cell, "answers") or has_tag(cell, "exercise"):
            slides.heading, slides.is_due = section, True  # back to the lesson
    # Notebook metadata for jupyterlab-fonts, which comes with jupyterlab-deck. It needs no trust.
    style = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    notebook.metadata["@deathbeds/jupyterlab-fonts"] = from_dict({"styles": {":root": style}})
    notebook.metadata["nbhelpers-slides"] = True  # for keys.js
    notebook.cells = [*map(repeats.with_pictures, slides.cells)]
    return notebook


def _add_exercise(slides: _Deck, task: Exercise) -> None:
    """The room works in its own notebooks, so the stub and the solution are only text here."""
    turn = f"**Your turn, in your own notebook: about {task.minutes} min.**"
    stub = f"```python\n{task.stub}\n```\n\n{turn}"
    if slides.cells[-1].cell_type == "markdown":
        slides.cells[-1].source += f"\n\n{stub}"
    else:
        slides.add_text(stub)
    slides.add_text(f"### Solution: {task.title}")
    solution = f"```python\n{task.solved_code(task.name)}\n```"
    explanation = inspect.cleandoc(task.explanation)
    slides.add_text(f"{solution}\n\n{SLIDE_BREAK * (len(explanation) > _LONG)}{explanation}")


def _add_quiz(slides: _Deck, questions: Sequence[Question]) -> None:
    for number, question in enumerate(questions, start=1):
        options = [f"**{letter}.** {option.text}" for letter, option in question.options.items()]
        prompt = " ".join(question.text.split())
        slides.add_text("\n\n".join([f"### Question {number}", prompt, *options]))
        slides.add_text(f"Answer: {right_answer(question)}")
