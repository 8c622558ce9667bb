"""What a learner does after the cells have run. Each function is called in Colab's kernel."""

import os
import subprocess
import sys
from pathlib import Path

import ipywidgets
import numpy as np
import pandas as pd
from IPython.utils.capture import capture_output
from using import answer, answer_and_go_on, button, card_in, text, within

from nbhelpers.datasets import load_penguins, load_table
from nbhelpers.exercises import drill, lessons, quiz, review, show_progress
from nbhelpers.exercises.interview_questions import interview_plan, mock_interview
from nbhelpers.plots.laplace_smoothing import beta_slider
from nbhelpers.practice import progress
from nbhelpers.practice.shell import WIDGET_VIEW

os.environ[progress.SETTING] = ""  # as in Colab, where it is kept beside the notebook


def live(show):
    """The widget that an output names."""
    with capture_output() as captured:
        if (result := show()) is not None:
            result._ipython_display_()
    return ipywidgets.Widget.widgets[captured.outputs[0].data[WIDGET_VIEW]["model_id"]]


def take_a_quiz():
    lesson = lessons()["03_log_space"]
    boxes = live(lambda: quiz(lesson.notebook)).children
    responses = []
    for box, question in zip(boxes, lesson.questions(deeper=False), strict=True):
        for letter in question.options:
            button(box, letter).click()
            responses.append(box.children[-1].value)
            assert ("✓ Correct" in responses[-1]) == (letter == question.letter)
    assert "<math" in "".join(responses)


def answer_a_drill():
    drilling = live(lambda: drill("base-rate", seed=1))
    answer(card := card_in(drilling), rightly=False)
    assert f'href="{os.environ["NBHELPERS_SITE"]}' in card.response.outputs[0]["data"]["text/html"]
    assert not card.mark.passed
    button(drilling, "Another one").click()
    answer(card_in(drilling))
    assert "✓ Correct" in text(drilling)


def move_a_slider():
    explorer = live(beta_slider)
    (image,) = within(explorer, ipywidgets.HTML)
    before = image.value
    within(explorer, ipywidgets.SelectionSlider)[0].index += 1
    assert image.value != before and image.value.startswith("<img")


def review_a_week_later():
    take_a_quiz()
    later = progress.now() + 7 * 86_400
    progress.now = lambda: later
    due = live(review)
    assert card_in(due)
    while card_in(due):
        assert answer_and_go_on(due).mark.passed
    assert "✓ Done for today" in text(due)
    assert "3. Log space" in text(live(show_progress))


def sit_a_mock_interview():
    mock = live(mock_interview)
    button(mock, "Start a mock").click()
    while card_in(mock):
        assert answer_and_go_on(mock).mark.passed
    assert "Scorecard" in text(mock)


def plan_for_an_interview():
    coach = live(interview_plan)
    button(coach, "Make my plan").click()
    button(coach, "Start the diagnostic").click()
    while card_in(coach):
        answer_and_go_on(coach, rightly=False)
    assert "Your plan for level 1" in text(coach)


def write_flashcards():
    subprocess.run([sys.executable, "-m", "nbhelpers", "flashcards", "deck.apkg"], check=True)
    assert Path("deck.apkg").read_bytes().startswith(b"PK")


def read_own_files():
    penguins = load_penguins()
    penguins.to_csv("mine.csv", index=False)
    penguins.to_excel("mine.xlsx", index=False)
    for file in "mine.csv", "mine.xlsx":
        X, y = load_table(file, label="species")
        pd.testing.assert_frame_equal(X, penguins.drop(columns="species"))
        assert np.array_equal(y, penguins["species"])


def name_an_encoding_that_is_not_unicode():
    file, rows = Path("mine.csv"), "town,label\nZürich,a\nOrléans,b\n"
    for encoding in "utf-8", "utf-8-sig", "utf-16":
        file.write_text(rows, encoding=encoding)
        assert list(load_table(file, label="label")[0]["town"]) == ["Zürich", "Orléans"]
    file.write_text(rows, encoding="cp1252")
    try:
        load_table(file, label="label")
    except ValueError as error:
        assert "name its encoding" in str(error)
    else:
        raise AssertionError("The encoding was guessed.")
    X, _ = load_table(file, label="label", encoding="cp1252")
    assert list(X["town"]) == ["Zürich", "Orléans"]
