"""A learner's first hour, in JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from nbhelpers.exercises import lessons
from nbhelpers.practice import progress
from tests.browser.driving import notebook, run_all, scroll_to, type_and_run, wait_for_kernel

pytestmark = pytest.mark.browser


def test_a_new_learner_works_through_a_lesson(lab, page):
    assert page.request.get(f"{lab.origin}/api/contents").status == 403
    page.goto(lab.url)
    expect(notebook(page).get_by_role("heading", name="Start here")).to_be_visible()
    scroll_to(page, "The first six lessons").get_by_role("link", name="Bayes' theorem").click()
    expect(notebook(page).get_by_role("heading", name="1. Bayes' theorem")).to_be_visible()
    wait_for_kernel(page)

    # An exercise works, and any other cell says what to do, before the cells above have run.
    first = scroll_to(page, "%%exercise both-ways")
    right = "%%exercise both-ways\nboth_ways = [21 / 28, 21 / 60]"
    expect(type_and_run(page, first, right)).to_contain_text("Correct")
    later = scroll_to(page, "plots.areas(")
    later.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+Enter")
    expect(later).to_contain_text("Run All Above Selected Cell")

    # Before anything has run, a slider is a still picture and the quiz can be read.
    expect(scroll_to(page, "base_rate_slider").locator(".jp-RenderedImage img")).to_be_visible()
    quiz = scroll_to(page, 'quiz("01')
    expect(quiz).to_contain_text("Run this cell to answer")
    run_all(page)
    expect(quiz.get_by_role("button", name="A", exact=True).first).to_be_visible()

    question = lessons()["01_bayes_theorem"].quiz[0]
    for letter, option in question.options.items():
        quiz.get_by_role("button", name=letter, exact=True).first.click()
        expect(quiz).to_contain_text(option.why)

    slider = scroll_to(page, "base_rate_slider")
    picture = slider.locator(".widget-html img")
    before = picture.get_attribute("src")
    slider.locator(".noUi-handle").first.press("ArrowRight")
    expect(picture).to_have_attribute("alt", re.compile("from 2.0% to 26.9%"))
    expect(picture).not_to_have_attribute("src", before)

    cell = scroll_to(page, "%%exercise posterior")
    expect(cell).to_contain_text("Not attempted")

    def answer(body):
        return type_and_run(page, cell, f"%%exercise posterior\ndef posterior(p, q):\n    {body}")

    expect(answer("return q / q.sum()")).to_contain_text("You left out the prior")
    expect(cell.get_by_text("Hint 2 of 3")).to_be_hidden()
    cell.get_by_text("Hint 1 of 3").click()
    expect(cell.get_by_text("Hint 2 of 3")).to_be_visible()
    expect(answer("return p * typo")).to_contain_text("at line 3, in posterior: return p * typo")
    expect(answer("return '<b>bold</b>'")).to_contain_text("'<b>bold</b>'")
    expect(answer("while True: pass")).to_contain_text("the check stopped it")
    expect(answer("return p * q / (p @ q)")).to_contain_text("Correct")
    wait_for_kernel(page)
    record = progress.read(lab.folder)["posterior"]
    assert record.passed and {"prior left out", "never finishes"} <= set(record.mistakes)
