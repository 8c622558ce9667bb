"""Drills and a review, in JupyterLab."""

import pytest
from playwright.sync_api import expect

from nbhelpers.exercises import drill
from nbhelpers.practice import progress
from nbhelpers.practice.history import History, Mark
from tests.browser.driving import open_notebook, run_all, scroll_to, type_and_run

pytestmark = pytest.mark.browser


def test_a_learner_takes_a_review_and_a_drill_and_sees_the_picture(lab, page):
    history = History()
    history.add("interview-why-logs", Mark(False), progress.now() - 86_400)
    (lab.folder / progress.FILE_NAME).write_text(history.as_json(), encoding="utf-8")
    open_notebook(page, lab, "30_practice")
    run_all(page)

    cell = scroll_to(page, 'drill("unfair-coin", seed=7)')
    problem, box = drill("unfair-coin", seed=7), cell.get_by_placeholder("a number")
    box.press_sequentially(f"{problem.mistakes[0].answer:.3f}".replace(".", ","))
    box.press("Enter")
    expect(cell).to_contain_text(problem.mistakes[0].message)
    box.fill(f"{100 * problem.answer:.1f}%")
    cell.get_by_role("button", name="Check", exact=True).dblclick()
    expect(cell).to_contain_text("✓ Correct")
    assert [x.passed for x in progress.read(lab.folder)[problem.id].attempts] == [False]
    cell.get_by_role("button", name="Another one").click()
    expect(box).to_have_value("")

    review = scroll_to(page, "review()")
    for made_the_points, verdict in (False, "✗ Missed"), (True, "✓ Known"):
        review.get_by_role("button", name="I have answered").click()
        expect(review.get_by_role("checkbox")).to_have_count(3)
        for tick in review.get_by_role("checkbox").all():
            tick.set_checked(made_the_points)
        review.get_by_role("button", name="Record").dblclick()
        expect(review).to_contain_text(verdict)
        review.get_by_role("button", name="Next").click()
    expect(review).to_contain_text("Still due: 1")
    assert len(progress.read(lab.folder)["interview-why-logs"].attempts) == 3

    picture = type_and_run(page, scroll_to(page, "show_progress()"), "show_progress()")
    expect(picture).to_contain_text("1 shaky")
    expect(picture).to_contain_text("Skill: the unfair coin")


def test_a_lesson_offers_another_one_after_an_exercise(lab, page):
    open_notebook(page, lab, "01_bayes_theorem")
    cell = scroll_to(page, "%%exercise count-the-clinic")
    stub = cell.locator(".cm-line").nth(1).text_content()
    output = type_and_run(page, cell, f"%%exercise count-the-clinic\n{stub.replace('...', '1')}")
    output.get_by_role("button", name="Another one, with new numbers").click()
    output.get_by_placeholder("a number").fill("1")
    output.get_by_placeholder("a number").press("Tab")
    output.get_by_placeholder("a number").press("Enter")
    expect(output.get_by_text("✗ Not yet")).to_have_count(2)
    assert progress.read(lab.folder)["drill-count-the-flagged"].failures == 1
