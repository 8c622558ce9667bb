"""Any screen, either theme, the keyboard alone, and paper."""

import pytest
from playwright.sync_api import expect

from nbhelpers.lessons import lessons
from tests.web.using import FIRST, LESSON, RIGHT, WRONG, button, check, editor, live
from web.node import PACKAGES

pytestmark = pytest.mark.site

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1366, "height": 900}
SCREENS = {
    "dark phone": {"viewport": PHONE, "color_scheme": "dark"},
    "light desktop": {"viewport": DESKTOP, "color_scheme": "light"},
}
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


def serious_findings(page):
    page.add_script_tag(path=PACKAGES / "axe-core" / "axe.min.js")
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(x => x.violations)")
    serious = [x for x in found if x["impact"] in ("serious", "critical")]
    return [
        (x["id"], node["html"][:200], node["failureSummary"])
        for x in serious
        for node in x["nodes"][:3]
    ]


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("address", ["", "progress.html", "docs/api.html", "search.html?q=odds"])
def test_axe_on_other_pages(visit, screen, address):
    page = visit(address, **SCREENS[screen])
    page.wait_for_load_state("networkidle")
    assert not serious_findings(page) and page.evaluate(OVERFLOW) <= 0


@pytest.mark.parametrize("screen", SCREENS)
def test_axe_on_a_lesson_in_use(visit, screen):
    page = visit(LESSON, **SCREENS[screen])
    button(check(page, FIRST, WRONG), "Another one, with new numbers").click()
    button(quiz := live(page, "quiz"), "A").first.click()
    expect(quiz.locator("strong", has_text="A.")).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach(x => x.open = true)")
    assert not serious_findings(page) and page.evaluate(OVERFLOW) <= 0


@pytest.mark.parametrize("screen", SCREENS)
def test_axe_on_the_interview_in_use(visit, screen):
    page = visit("20_interview_questions.html", **SCREENS[screen])
    live(page, "interview_plan")
    button(live(page, "mock_interview"), "Start a mock").click()
    button(bank := live(page, "show_questions"), "I have answered").first.click()
    expect(bank.get_by_role("checkbox").first).to_be_visible()
    assert not serious_findings(page) and page.evaluate(OVERFLOW) <= 0


def test_no_lesson_is_wider_than_a_phone(site, visit):
    page = visit("", viewport=PHONE)
    for name in lessons():
        page.goto(f"{site.url}{name}.html")
        page.evaluate("document.querySelectorAll('details').forEach(x => x.open = true)")
        assert page.evaluate(OVERFLOW) <= 0, name


def tab_to(page, target):
    element = target.element_handle()
    for _ in range(150):
        page.keyboard.press("Tab")
        if element.evaluate("x => x === document.activeElement"):
            return
    raise AssertionError(f"Tab does not reach {target}")


def test_the_keyboard_alone_on_a_phone(visit):
    page = visit("", viewport=PHONE)
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    tab_to(page, page.locator(".sidebar-tree").get_by_role("link", name="6. Laplace smoothing"))
    page.keyboard.press("Enter")

    task = page.locator(f"#answer-{FIRST}")
    tab_to(page, editor(page, FIRST))
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(RIGHT)
    page.keyboard.press("Shift+Enter")
    tab_to(page, button(task, "Another one, with new numbers"))
    page.keyboard.press("Enter")
    expect(task.get_by_placeholder("a number")).to_be_focused()

    function = editor(page, "smoothed-probabilities")
    tab_to(page, function)
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(button(page.locator("#answer-smoothed-probabilities"), "Check")).to_be_focused()


def test_paper_gets_the_formulas_and_the_whole_answer_in_dark_ink(visit):
    page = visit(LESSON, color_scheme="dark")
    check(page, FIRST, RIGHT)
    page.emulate_media(media="print")
    for part in [".sidebar-drawer", ".toc-drawer", ".buttons", ".about"]:
        expect(page.locator(part).first).to_be_hidden()
    expect(editor(page, FIRST)).to_have_css("color", "rgb(0, 0, 0)")
    assert b"KaTeX_Math" in page.pdf()
