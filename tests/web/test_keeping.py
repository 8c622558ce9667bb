"""Answers and progress: reloads, two tabs, the progress file, and a browser that stores nothing."""

import json

import pytest
from playwright.sync_api import expect

from nbhelpers.course.cli import main
from nbhelpers.exercises import exercise
from nbhelpers.practice import progress
from tests.web.using import (
    CRASH,
    FIRST,
    LESSON,
    RIGHT,
    SECOND,
    WRONG,
    button,
    check,
    editor,
    live,
    saved,
    saved_file,
    write,
)

pytestmark = pytest.mark.site


def test_an_answer_and_a_pass_survive_a_reload(visit):
    page = visit(LESSON)
    check(page, FIRST, RIGHT)
    write(page, SECOND, "half = '<b>written'")
    page.reload()
    expect(editor(page, SECOND)).to_have_text("half = '<b>written'")
    editor(page, FIRST).scroll_into_view_if_needed()
    expect(page.locator(f"#answer-{FIRST} .passed")).to_be_visible()
    reset = button(page.locator(f"#answer-{FIRST}"), "Reset")
    reset.click()  # and the question is dismissed
    expect(editor(page, FIRST)).to_have_text(RIGHT)
    page.once("dialog", lambda dialog: dialog.accept())
    reset.click()
    expect(editor(page, FIRST)).to_have_text(exercise(FIRST).stub)
    editor(page, FIRST).press("ControlOrMeta+z")
    expect(editor(page, FIRST)).to_have_text(RIGHT)


def test_two_tabs_lose_nothing_even_when_they_check_at_once(site, visit):
    one = visit(LESSON)
    two = one.context.new_page()
    two.goto(site.url + LESSON)
    check(two, SECOND, exercise(SECOND).stub)
    check(one, FIRST, RIGHT)
    expect(editor(two, FIRST)).to_have_text(RIGHT)
    expect(two.locator(f"#answer-{FIRST} .passed")).to_be_visible()

    tabs = {FIRST: one, SECOND: two}
    for number in range(10):
        for key, page in tabs.items():
            slowly = "sum(x for x in range(50_000))"
            write(page, key, f"{slowly}\nraise ValueError({number})")
        for key, page in tabs.items():
            page.locator(f"#answer-{key} button.check").dispatch_event("click")
        for key, page in tabs.items():
            expect(page.locator(f"#answer-{key} .output")).to_contain_text(f"Error: {number}")
    records = saved(one, site)["records"]
    assert [len(records[key]["attempts"]) for key in tabs] == [11, 10]


def test_work_moves_to_jupyterlab_and_back(site, visit, learner_folder, capsys, monkeypatch):
    page = visit(LESSON)
    check(page, FIRST, WRONG)
    write(page, SECOND, "never_checked = 'é'")
    page.goto(f"{site.url}progress.html")
    assert main(["progress", str(learner_folder), "--merge", str(saved_file(page))]) == 0
    assert "New attempts: 1." in capsys.readouterr().out
    history = progress.load(learner_folder)
    assert history.records[FIRST].mistakes == ["total unchanged"]
    assert history.answers[SECOND].code == "never_checked = 'é'"

    monkeypatch.setattr(progress, "now", lambda: history.answers[SECOND].time + 1)
    task = exercise(FIRST)
    task.report(task.assess(task.answer), RIGHT)
    for new in "1", "0":
        page.get_by_label("Merge a progress file").set_input_files(
            learner_folder / progress.FILE_NAME
        )
        expect(page.locator("#merged")).to_contain_text(f"New attempts: {new}. New answers: {new}.")
    expect(live(page, "show_progress")).to_contain_text("1 of")
    page.goto(site.url + LESSON)
    lines = editor(page, FIRST).locator(".cm-line")
    expect(lines).to_have_text([RIGHT, "", "# Your earlier answer:", f"# {WRONG}"])


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "is not a progress file"),
        (b'{"cells": []}', "is not a progress file"),
        (b'{"format": 99}', "comes from a newer"),
    ],
)
def test_a_file_that_cannot_be_merged_changes_nothing(site, visit, content, reason):
    page = visit(LESSON)
    check(page, FIRST, RIGHT)
    before = saved(page, site)
    file = {"name": "<b>x.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Merge a progress file").set_input_files(file)
    expect(page.locator("#merged")).to_contain_text(f"<b>x.json {reason}")
    assert saved(page, site) == before


def test_the_editor_wins_in_a_saved_file_and_a_merge_loses_neither_answer(site, visit):
    page = visit(LESSON)
    check(page, FIRST, WRONG)
    write(page, FIRST, "typed_since = 1")
    write(page, SECOND, exercise(SECOND).stub + " ")
    assert [code for _, code, _ in saved(page, site)["answers"].values()] == ["typed_since = 1"]
    older = {"format": 2, "records": {}, "answers": {FIRST: [1, RIGHT], SECOND: [1, "old = 2"]}}
    file = {"name": "x.json", "mimeType": "application/json", "buffer": json.dumps(older).encode()}
    for new in 2, 0:
        page.get_by_label("Merge a progress file").set_input_files(file)
        expect(page.locator("#merged")).to_contain_text(f"New answers: {new}.")
    answers = saved(page, site)["answers"]
    assert answers[FIRST][1] == f"typed_since = 1\n\n# Your earlier answer:\n# {RIGHT}"
    assert answers[SECOND][1] == "old = 2"


REFUSALS = {
    "no database": "IDBFactory.prototype.open = () => { throw new Error('refused') };",
    "a full disk": "IDBObjectStore.prototype.put = function () { this.transaction.abort() };",
    "no local storage": "",
}


@pytest.mark.parametrize("refusal", REFUSALS)
def test_a_browser_that_cannot_store_says_so_and_still_offers_the_file(visit, refusal):
    def break_worker(route):
        route.fulfill(response=(real := route.fetch()), body=REFUSALS[refusal] + real.text())

    def prepare(context):
        context.route("**/worker.js*", break_worker)
        if not REFUSALS[refusal]:
            context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")

    page = visit(LESSON, prepare)
    check(page, FIRST, WRONG)
    check(page, FIRST, CRASH)
    expect(check(page, FIRST, RIGHT)).to_contain_text("✓ Correct")
    expect(page.locator("#notice-not-kept")).to_be_visible()
    stored = json.loads(saved_file(page, "Save it as a file").read_bytes())
    assert len(stored["records"][FIRST]["attempts"]) == 2 and stored["answers"][FIRST][1] == RIGHT
