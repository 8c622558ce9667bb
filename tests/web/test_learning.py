"""Taking the course on the site."""

import re

import pytest
from playwright.sync_api import expect

from nbhelpers.exercises import drill, exercise
from nbhelpers.lessons import load
from tests.web.using import (
    CRASH,
    FIRST,
    LESSON,
    RIGHT,
    WRONG,
    button,
    check,
    editor,
    live,
    saved,
    write,
)

pytestmark = pytest.mark.site


def test_a_lesson_from_the_front_page_to_its_quiz_and_the_review(site, visit):
    page = visit("")
    page.locator(".cards").get_by_role("link", name="6. Laplace smoothing").click()
    task = check(page, FIRST, WRONG)
    expect(task).to_contain_text("You divided by the 7 real blocks")
    for summary in ["Hint 1 of 2", "Hint 2 of 2", "The solution"]:
        task.get_by_text(summary, exact=True).click()
    expect(task.get_by_text("meeting_and_winner = [0.5, 0.1]")).to_be_visible()
    task.get_by_role("link", name="One pretend use of every word").click()
    expect(page.locator("h2", has_text="One pretend use of every word")).to_be_in_viewport()

    expect(check(page, FIRST, RIGHT)).to_contain_text("✓ Correct")
    expect(task.locator(".passed")).to_be_visible()
    button(task, "Another one, with new numbers").click()
    task.get_by_placeholder("a number").fill("12345")
    page.keyboard.press("Enter")
    expect(task).to_contain_text("✗ Not yet")

    question = load("laplace_smoothing").questions(deeper=False)[0]
    quiz = live(page, "quiz")
    button(quiz, next(x for x in question.options if x != question.letter)).first.click()
    expect(quiz).to_contain_text("✗ Not yet")
    assert not re.search(r"\\\(|\$", quiz.inner_text())

    page.goto(f"{site.url}30_practice.html")
    review = live(page, "review")
    expect(review).to_contain_text("Question 1 of 2")
    review.get_by_role("button", name=re.compile("^(A|Show me)$")).click()
    button(review, "Next").click()
    expect(review).to_contain_text("Question 2 of")
    expect(live(page, "show_progress")).to_contain_text("Next: ")
    page.locator(".follows-progress table").get_by_role("link", name="6. Laplace").click()
    expect(page.locator("h1")).to_contain_text("6. Laplace smoothing")


def test_choosing_a_skill_and_answering_a_drill(visit):
    page = visit("30_practice.html")
    chooser = live(page, "practise")
    menu = chooser.get_by_label("Practise")
    menu.select_option(label=f"Lesson 1: {drill('two-urns').skill.title}")
    expect(chooser).to_contain_text(re.compile("friend.*rolls a fair die"))
    problem = live(page, "drill")
    problem.get_by_placeholder("a number").fill(str(drill("unfair-coin", seed=7).answer))
    button(problem, "Check").click()
    expect(problem).to_contain_text("✓ Correct")


def test_a_slider_shows_its_frames_without_python(visit):
    page = visit(LESSON, lambda context: context.route("**/worker.js*", lambda x: x.abort()))
    film = page.locator(".film").first
    image, slider = film.locator("img"), film.get_by_role("slider").first
    before = image.get_attribute("alt")
    slider.press("Home")
    expect(slider).to_have_attribute("aria-valuetext", "0")
    expect(image).to_have_attribute("src", re.compile(r"/0-0\.webp$"))
    expect(image).not_to_have_attribute("alt", before)
    page.wait_for_function("x => x.complete && x.naturalWidth", arg=image.element_handle())


def test_a_plan_a_spoken_question_and_a_mock_that_survives_a_reload(site, visit):
    page = visit("20_interview_questions.html")
    plan = live(page, "interview_plan")
    plan.get_by_label("Minutes").fill("45")
    button(plan, "Make my plan").click()
    expect(plan).to_contain_text("First, a diagnostic")

    bank = live(page, "show_questions")
    button(bank, "I have answered").first.click()
    bank.get_by_role("checkbox").first.check()
    button(bank, "Record").click()
    expect(bank).to_contain_text("You made 1 of")

    mock = live(page, "mock_interview")
    button(mock, "Start a mock").click()
    expect(mock.get_by_role("timer")).to_contain_text(re.compile(r"^0:(0[2-9]|[1-5]\d)"))
    page.reload()
    expect(live(page, "mock_interview")).to_contain_text("Question 1 of")
    assert saved(page, site)["goal"]["minutes"] == 45


def test_a_link_and_a_reload_keep_their_place_while_questions_come_to_life(visit):
    page = visit("20_interview_questions.html")
    live(page, "interview_plan")
    page.locator("article").get_by_role("link", name="a mock interview", exact=True).click()
    for _ in range(2):
        expect(button(page, "Start a mock")).to_be_in_viewport()
        page.wait_for_function("history.state?.place")
        page.reload()


def test_a_coding_round_against_the_clock(visit):
    page, task = visit("21_coding_rounds.html"), exercise("round-predict-proba")
    timer = live(page, "exercise")
    button(timer, "Start the clock").click()
    expect(timer).to_contain_text("Started.")
    write(page, task.id, task.solved_code(task.name).replace(" / ", " * "))
    box = page.locator(f"#answer-{task.id}")
    box.evaluate("""x => new MutationObserver(() => (x.early ||= x.querySelector(".searching")
        .checkVisibility())).observe(x, {attributes: true})""")
    button(box, "Check").click()
    expect(box.locator(".output")).to_contain_text("One line needs a small change")
    assert box.evaluate("x => x.early"), "The verdict comes before the search for its cause."
    expect(box.locator(".searching")).to_be_hidden()
    verdict = check(page, task.id, task.solved_code(task.name))
    expect(verdict).to_contain_text(re.compile(r"Time: \d:\d\d of 8 minutes"))


@pytest.mark.parametrize("code", ["9**9**9", CRASH])
def test_python_starts_again_after_code_that_the_checker_cannot_stop(visit, code):
    page = visit(LESSON)
    quiz = live(page, "quiz")
    check(page, FIRST, code)
    expect(page.locator("#notice-stopped")).to_be_visible()
    expect(editor(page, FIRST)).to_contain_text(code.splitlines()[-1])
    button(task := check(page, FIRST, RIGHT), "Another one, with new numbers").click()
    expect(task.get_by_placeholder("a number")).to_be_visible()
    old = quiz.locator("button").first.get_attribute("id")
    quiz.scroll_into_view_if_needed()
    expect(page.locator(f"#{old}")).to_have_count(0)
    button(quiz, "A").first.click()
    expect(quiz).to_contain_text(re.compile("✓ Correct|✗ Not yet"))


@pytest.mark.parametrize("file", ["worker.js", "interpreter.bin", "standard.zip", "course.zip"])
def test_a_failed_download_is_reported_and_can_be_tried_again(visit, file):
    page = visit(LESSON, lambda context: context.route(f"**/{file}*", lambda x: x.abort()))
    task = check(page, FIRST, RIGHT)
    expect(page.locator("#notice-unavailable")).to_be_visible()
    expect(task.get_by_text("Hint 1 of 2")).to_be_visible()
    page.context.unroute_all()
    expect(check(page, FIRST, RIGHT)).to_contain_text("✓ Correct")
    expect(page.locator("#notice-unavailable")).to_be_hidden()


def test_data_is_fetched_only_after_a_pass_and_a_failed_fetch_costs_no_verdict(visit):
    task, asked = exercise("gaussian-classifier"), []

    def refuse(route):
        asked.append(route.request.url)
        route.abort()

    page = visit("04_gaussian_likelihood.html", lambda x: x.route("**/data/*", refuse))
    check(page, task.id, task.stub)
    assert not asked
    verdict = check(page, task.id, task.solved_code(task.name))
    expect(verdict).to_contain_text(re.compile("✓ Correct.*Try it in the notebook", re.DOTALL))
    assert asked


def test_a_page_reads_without_a_script(visit):
    page = visit(LESSON, java_script_enabled=False)
    expect(page.locator(".katex-display").first).to_be_visible()
    expect(page.locator(".film img").first).to_be_visible()
    expect(page.locator(".live").first).to_contain_text("Question 1.")
    task = page.locator(f"#answer-{FIRST}")
    expect(task).to_contain_text("meeting_and_winner = [..., ...]")
    expect(button(task, "Check")).to_be_hidden()


def test_the_front_page_and_the_top_of_a_lesson_load_no_python(site, visit):
    loaded = []
    page = visit("", lambda context: context.on("request", lambda x: loaded.append(x.url)))
    page.goto(site.url + LESSON, wait_until="networkidle")
    assert not [url for url in loaded if "/python/" in url or "worker" in url]
    write(page, FIRST, "1")
    expect(page.locator("#notice-starting")).to_be_visible()


def test_search_finds_a_lesson(visit):
    page = visit("")
    page.get_by_placeholder("Search").fill("Dirichlet")
    page.keyboard.press("Enter")
    page.locator("#search-results").get_by_role("link", name="6. Laplace smoothing").first.click()
    expect(page.locator("h1")).to_contain_text("6. Laplace smoothing")
