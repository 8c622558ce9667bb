"""The question bank and a mock interview, in JupyterLab."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from nbhelpers.lessons.reviewing import bank
from nbhelpers.practice import progress
from nbhelpers.practice.interview.bank import Coding
from nbhelpers.practice.interview.questions import Calculation
from tests.browser.driving import (
    notebook,
    run_all,
    scroll_to,
    type_and_run,
    wait_for_kernel,
    wait_for_notebook,
    wait_until,
)

pytestmark = pytest.mark.browser


def test_a_candidate_unfolds_an_answer_and_sits_a_mock_interview(lab, page):
    page.goto(lab.url)
    scroll_to(page, "For an interview").get_by_role("link", name="question bank").first.click()
    expect(notebook(page).get_by_role("heading", name="Interview questions")).to_be_visible()
    wait_for_kernel(page)

    # Before anything has run, an answer unfolds with its formulas typeset.
    questions = scroll_to(page, "show_questions(1, 17)")
    expect(questions).to_contain_text("Explain Naive Bayes to me")
    answer = questions.locator("details").first
    expect(answer.get_by_text("In 30 seconds")).to_be_hidden()
    answer.get_by_text("Answer", exact=True).click()
    expect(answer.locator("mjx-container").first).to_be_visible()

    run_all(page)
    mock = scroll_to(page, "mock_interview()")
    mock.get_by_label("Minutes").select_option("15")
    mock.get_by_role("button", name="Start a mock").click()
    expect(mock.get_by_role("timer")).to_contain_text(re.compile(r"0:0[2-9] of"))
    steps = [bank().by_id[key] for key in progress.load(lab.folder).mock.steps]
    for number, step in enumerate(steps, start=1):
        if number == 2:  # the page is reloaded, and the mock's cell is run again
            expect(mock).to_contain_text("Question 2 of")
            page.on("dialog", lambda dialog: dialog.accept())
            page.reload()
            wait_for_kernel(page)
            mock = scroll_to(page, "mock_interview()")
            type_and_run(page, mock, "mock_interview()")
        expect(mock).to_contain_text(f"Question {number} of {len(steps)}")
        answer_step(mock, step, lab.folder)
        mock.get_by_role("button", name="Next").click()
    expect(mock).to_contain_text(f"You knew 2 of {len(steps)} at level 1")
    assert [len(x.attempts) for x in progress.read(lab.folder).values()] == [1] * len(steps)

    link = mock.get_by_role("link").last
    heading = re.compile(f"^{re.escape(link.text_content())} ?¶?$")  # other headings may contain it
    link.click()
    wait_for_notebook(page, "panel => !panel.context.path.includes('interview_questions')")
    expect(notebook(page).get_by_role("heading", name=heading)).to_be_in_viewport()


def answer_step(mock, step, folder):
    """Get the calculation and the code right, and make none of the spoken points."""
    if isinstance(step, Coding):
        editor = mock.locator("textarea")
        editor.fill("")
        editor.press("Tab")
        expect(editor).to_have_value("    ")
        editor.press("Shift+Tab")
        mock.get_by_role("button", name="Check", exact=True).press("x")  # elsewhere, cuts the cell
        editor.fill(code := step.task.solved_code(step.task.name))
        # An edit is held back until the kernel has answered the one before, but a click is not.
        wait_until(mock.page, lambda: progress.load(folder).mock.draft == code, "the draft")
        mock.get_by_role("button", name="Check", exact=True).click()
    elif isinstance(step, Calculation):
        boxes = mock.get_by_placeholder("a number")
        for place, number in enumerate(np.ravel(step.answer)):
            boxes.nth(place).fill(str(number))
        boxes.last.press("Enter")
    else:
        mock.get_by_role("button", name="I have answered").click()
        mock.get_by_role("button", name="Record").click()
