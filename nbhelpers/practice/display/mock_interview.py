"""Show a mock interview, and note how each answer went."""

import random
from collections.abc import Sequence
from functools import partial

import ipywidgets
import numpy as np

from nbhelpers.practice import progress
from nbhelpers.practice.display import markup
from nbhelpers.practice.display.questions import folded_answers
from nbhelpers.practice.exercise import Exercise
from nbhelpers.practice.feedback import Feedback
from nbhelpers.practice.interview import mock_draw
from nbhelpers.practice.interview.questions import MOCK_MINUTES, Calculation, InterviewQuestion
from nbhelpers.practice.lesson import Lesson


def show_mock_interview(
    questions: Sequence[InterviewQuestion],
    coding_tasks: Sequence[Exercise],
    lessons: Sequence[Lesson],
) -> None:
    """Display a new interview live, so that a saved notebook holds no progress and no chance."""
    folder, notices = progress.learner_folder(), []
    try:
        records = progress.read(folder) if folder else {}
    except (OSError, progress.UnreadableProgress) as error:
        records = {}
        notices = [ipywidgets.HTML(markup.verbatim(f"{error} This draw ignores your progress."))]
    weakness = mock_draw.Weakness(lessons, records)
    interview = mock_draw.draw(questions, coding_tasks, weakness, random.Random())
    widget = ipywidgets.VBox([*notices, *_steps(interview)])
    still = f"Run this cell to draw a {MOCK_MINUTES}-minute interview."
    markup.show_live(widget, still)


def _steps(interview: mock_draw.MockInterview) -> list[ipywidgets.Widget]:
    steps: list[ipywidgets.Widget] = []
    start = 0
    for question in [*interview.spoken, interview.calculation]:
        if isinstance(question, Calculation):
            how, controls = "on paper", _answer_boxes(question)
        else:
            how = "at the whiteboard" if question.topic == "derivation" else "aloud"
            controls = _own_marks(question)
        body = markup.from_markdown(question.prompt) + folded_answers(question)
        steps += [_panel(f"Minutes {start} to {start + question.minutes}: {how}", body), controls]
        start += question.minutes
    section = interview.coding[0].section
    task = f"Open {section.link} in `{section.notebook}`, and think aloud as you work."
    title = f"Minutes {start} to {MOCK_MINUTES}: at the keyboard"
    return [*steps, _panel(title, markup.from_markdown(task))]


def _own_marks(question: InterviewQuestion) -> ipywidgets.Widget:
    """Two buttons, of which one can be pressed once."""
    response = ipywidgets.HTML()
    buttons = {
        True: ipywidgets.Button(description="I knew it"),
        False: ipywidgets.Button(description="I missed it"),
    }

    def mark(knew: bool, pressed: ipywidgets.Button) -> None:
        notice = progress.record(question.id, knew)
        response.value = markup.verbatim(notice) if notice else ""
        pressed.icon = "check"
        for button in buttons.values():
            button.disabled = True

    for knew, button in buttons.items():
        button.on_click(partial(mark, knew))
    return _controls(list(buttons.values()), response)


def _answer_boxes(question: Calculation) -> ipywidgets.Widget:
    """A box for each number, checked as the exercise is."""
    task, response = question.exercise, ipywidgets.Output()
    boxes = [
        ipywidgets.Text(placeholder="a number", layout={"width": "9em"})
        for _ in range(np.size(task.answer))
    ]

    def check(_button: ipywidgets.Button) -> None:
        notice = ""
        try:
            numbers = [_number(box.value) for box in boxes]
        except (ValueError, ZeroDivisionError):
            feedback = Feedback("unattempted", "Type a number in each box, such as 0.25 or 1/4.")
        else:
            feedback = task.assess(numbers if np.ndim(task.answer) else numbers[0])
            notice = progress.record_feedback(task.id, feedback)
        _fill(response, markup.feedback_html(feedback, notice))

    button = ipywidgets.Button(description="Check")
    button.on_click(check)
    return _controls([*boxes, button], response)


def _number(text: str) -> float:
    above, line, below = text.partition("/")
    return float(above) / float(below) if line else float(above)


def _controls(row: list[ipywidgets.Widget], response: ipywidgets.Widget) -> ipywidgets.Widget:
    return ipywidgets.VBox([ipywidgets.HBox(row), response], layout={"margin": "0 0 1em 0"})


def _panel(title: str, body: str) -> ipywidgets.Output:
    return _fill(ipywidgets.Output(), markup.panel(title, body, markup.BLUE))


def _fill(output: ipywidgets.Output, html: str) -> ipywidgets.Output:
    """JupyterLab renders an Output itself, so its links open notebooks as a cell's links do."""
    output.outputs = ({"output_type": "display_data", "data": {"text/html": html}, "metadata": {}},)
    return output
