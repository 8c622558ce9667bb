"""The things that a person does on the site."""

import json

from playwright.sync_api import expect

LESSON = "06_laplace_smoothing.html"
FIRST, SECOND = "add-one-by-hand", "after-the-veto"
RIGHT, WRONG = "meeting_and_winner = [5 / 10, 1 / 10]", "meeting_and_winner = [5 / 7, 1 / 7]"
CRASH = "import functools\nf = functools.cache(lambda n: f(n + 1))\nf(0)"  # the browser's stack


def editor(page, key):
    return page.locator(f"#answer-{key} .cm-content")


def write(page, key, code):
    editor(page, key).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def check(page, key, code):
    write(page, key, code)
    task = page.locator(f"#answer-{key}")
    task.locator("button.check").click()
    expect(task).to_have_attribute("aria-busy", "false")
    return task


def live(page, call):
    """The cell that makes this call, once Python has brought it to life."""
    cell = page.locator(f'.live[data-code^="{call}"]').first
    cell.scroll_into_view_if_needed()
    expect(cell.locator("[id^=widget-]").first).to_be_attached()
    return cell


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def saved_file(page, name="Save my progress as a file"):
    with page.expect_download() as download:
        button(page, name).click()
    assert download.value.suggested_filename == "nbhelpers-progress.json"
    return download.value.path()


def saved(page, site):
    page.goto(f"{site.url}progress.html")
    return json.loads(saved_file(page).read_bytes())
