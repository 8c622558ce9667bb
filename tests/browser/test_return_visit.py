"""A learner leaves without saving, and comes back."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    menu,
    notebook,
    run_all,
    scroll_to,
    type_and_run,
    wait_for_kernel,
    wait_until,
)
from tests.released import archive

pytestmark = pytest.mark.browser

LESSON = "01_bayes_theorem.ipynb"
ANSWER = "%%exercise posterior\ndef posterior(p, q):\n    return p * q / (p @ q)"


def open_lesson(lab, page):
    page.goto(
        lab.url.replace("00_start_here.ipynb", LESSON).replace("/lab?", f"/lab/tree/{LESSON}?")
    )
    expect(notebook(page).get_by_role("heading", name="1. Bayes' theorem")).to_be_visible()
    wait_for_kernel(page)


def run_lesson(page):
    run_all(page)
    quiz = scroll_to(page, 'quiz("01')
    expect(quiz.get_by_role("button", name="A", exact=True).first).to_be_visible()


def expect_stills(page):
    expect(scroll_to(page, "base_rate_slider").locator(".jp-RenderedImage img")).to_be_visible()
    expect(scroll_to(page, 'quiz("01')).to_contain_text("Question 1.")
    expect(scroll_to(page, 'quiz("01')).to_contain_text("Run this cell to answer")
    expect(notebook(page)).not_to_contain_text(re.compile("Error displaying|Loading widget"))


def test_an_answer_survives_shutting_down_at_once(lab, page):
    open_lesson(lab, page)
    run_lesson(page)
    cell = scroll_to(page, "%%exercise posterior")
    expect(type_and_run(page, cell, ANSWER)).to_contain_text("Correct")
    page.keyboard.press("Enter")
    expect(cell.locator(".cm-content")).to_be_focused()
    page.keyboard.insert_text("  # never run")
    lab.shut_down(page)
    saved = (lab.folder / LESSON).read_text(encoding="utf-8")
    assert "# never run" in saved and "widget-view" not in saved

    lab.start()
    with page.expect_response(lambda x: x.request.method == "POST" and f"{LESSON}/check" in x.url):
        open_lesson(lab, page)
    expect(scroll_to(page, "%%exercise posterior")).to_contain_text("p * q / (p @ q)")
    expect_stills(page)
    checkpoint = next((lab.folder / ".ipynb_checkpoints").glob("01_*"))
    assert "p * q / (p @ q)" in checkpoint.read_text(encoding="utf-8")
    run_lesson(page)

    menu(page, "Kernel", "Restart Kernel…")
    page.get_by_role("button", name="Confirm Kernel Restart").click()
    expect_stills(page)

    page.goto(lab.url)
    expect(notebook(page).get_by_role("heading", name="Start here")).to_be_visible()
    run_all(page)
    expect(scroll_to(page, "show_progress()")).to_contain_text(re.compile(r"theorem\s*1 of 10"))


def test_shutting_down_waits_for_a_slow_save(lab, page):
    open_lesson(lab, page)
    page.evaluate("""() => {
        const {contents} = jupyterapp.serviceManager, save = contents.save.bind(contents);
        contents.save = (...x) => new Promise(go => setTimeout(go, 5000)).then(() => save(...x));
    }""")
    scroll_to(page, "%%exercise posterior").locator(".cm-content").click()
    page.keyboard.insert_text("#last words")
    lab.shut_down(page)
    assert "#last words" in (lab.folder / LESSON).read_text(encoding="utf-8")


def test_work_is_saved_unasked_and_saving_by_hand_as_well_raises_no_conflict(lab, page):
    open_lesson(lab, page)
    scroll_to(page, "%%exercise posterior").locator(".cm-content").click()
    for number in range(12):
        page.keyboard.insert_text(f"#{number}")
        page.wait_for_timeout(250)
        page.keyboard.press("ControlOrMeta+s")
    page.keyboard.insert_text("#unasked")
    wait_until_saved(page, lab.folder, "#11#unasked")
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_a_notebook_saved_with_the_first_release_opens_with_its_answer_and_stills(lab, page):
    (lab.folder / LESSON).write_bytes(archive.read(f"learner/{LESSON}"))
    assert "widget-view" in (lab.folder / LESSON).read_text(encoding="utf-8")
    open_lesson(lab, page)
    expect(scroll_to(page, 'exercise("posterior")')).to_contain_text("p * q / (p @ q)")
    expect_stills(page)


def test_a_new_version_of_an_edited_lesson_opens_by_itself(lab, page):
    lab.stop()
    old = nbformat.reads(archive.read(f"learner/{LESSON}").decode(), 4)
    old.metadata.nbhelpers.fingerprint = "of an earlier version"
    nbformat.write(old, lab.folder / LESSON)
    lab.start()
    page.goto(lab.url)
    expect(notebook(page)).to_contain_text("This is a new version of the lesson.")
    expect(scroll_to(page, "%%exercise posterior")).to_contain_text("p * q / (p @ q)")


def wait_until_saved(page, folder, text):
    """The notebook that holds some text, once there is one."""

    def find():  # as bytes, since a file may be half written
        return next((x for x in folder.glob("01_*.ipynb") if text.encode() in x.read_bytes()), None)

    return wait_until(page, find, f"{text!r} to be saved")


def test_two_tabs_do_not_overwrite_each_other(lab, page):
    other = page.context.browser.new_page()
    other.set_default_timeout(60_000)  # as for `page`
    for tab in page, other:
        open_lesson(lab, tab)
    for tab, text in (page, "#first"), (other, "# typed in the other tab, with spaces, and slowly"):
        scroll_to(tab, "%%exercise posterior").locator(".cm-content").click()
        tab.keyboard.type(text, delay=60)
        last = wait_until_saved(tab, lab.folder, text)
    expect(other.locator(".Toastify")).to_contain_text(last.name)
    assert wait_until_saved(page, lab.folder, "#first").name == LESSON != last.name
