"""A quiz, with a button for each option."""

import inspect
from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets

from nbhelpers.practice import progress
from nbhelpers.practice.display import controls, markup
from nbhelpers.practice.quiz import Question


def show_quiz(questions: Sequence[Question]) -> None:
    """Display the questions with a button for each option. The saved copy holds no answers."""
    numbered = list(enumerate(questions, start=1))
    text = "\n\n".join(
        "\n\n".join([_prompt(number, question), *_lettered(question)])
        for number, question in numbered
    )
    still = markup.from_markdown(f"{text}\n\n*Run this cell to answer.*")
    widget = ipywidgets.VBox([_question_widget(*item) for item in numbered])
    markup.show_live(widget, text, still)


def option_rows(question: Question, choose: Callable[[str], None]) -> list[ipywidgets.HBox]:
    rows = []
    for letter, option in question.options.items():
        button = controls.button(letter, partial(choose, letter))
        button.layout = {"flex": "0 0 3em"}
        rows.append(ipywidgets.HBox([button, _paragraph(option.text)]))
    return rows


def _prompt(number: int, question: Question) -> str:
    return f"**Question {number}.** {inspect.cleandoc(question.text)}"


def _lettered(question: Question) -> list[str]:
    return [f"- {letter}. {option.text}" for letter, option in question.options.items()]


def _paragraph(text: str) -> ipywidgets.HTMLMath:
    return ipywidgets.HTMLMath(_styled(markup.from_markdown(text)), layout={"flex": "1 1 auto"})


def _styled(html: str) -> str:
    html = markup.for_notebook(html)
    return f'<div style="font-size:14px;line-height:1.5;white-space:normal">{html}</div>'


def _question_widget(number: int, question: Question) -> ipywidgets.VBox:
    response = ipywidgets.HTMLMath()

    def choose(letter: str) -> None:
        feedback = question.assess(letter)
        notice = progress.record_feedback(question.id, feedback)
        response.value = _styled(markup.feedback_html(feedback, notice))

    return ipywidgets.VBox(
        [_paragraph(_prompt(number, question)), *option_rows(question, choose), response],
        layout={"margin": "0 0 1em 0", "max_width": "56em"},
    )
