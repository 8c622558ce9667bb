"""A timed coding round, in JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from nbhelpers.exercises import exercise
from tests.browser.driving import notebook, run_all, scroll_to, type_and_run

pytestmark = pytest.mark.browser


def test_a_candidate_starts_the_clock_and_passes_a_round(lab, page):
    page.goto(lab.url)
    link = scroll_to(page, "For an interview").locator('a[href*="21_coding_rounds"]')
    link.first.click()
    expect(notebook(page).get_by_role("heading", name="21. Coding rounds")).to_be_visible()
    run_all(page)

    timer = scroll_to(page, '"round-predict-proba").timer()')
    timer.get_by_role("button", name="Start the clock").click()
    expect(timer.get_by_role("button", name="Start again")).to_be_visible()

    check = "%%exercise round-predict-proba"
    solution = exercise("round-predict-proba").solved_code("predict_proba")
    output = type_and_run(page, scroll_to(page, check), f"{check}\n{solution}")
    expect(output).to_contain_text("Correct")
    expect(output).to_contain_text(re.compile(r"Time: \d:\d\d of 8 minutes, \d:\d\d to spare"))
