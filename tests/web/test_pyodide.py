"""The site's worker gives every verdict, in the words that this Python gives."""

import html
import importlib
import inspect
import json
import re
from types import FunctionType

import pytest

from nbhelpers.exercises import exercise, skills
from nbhelpers.lessons import lessons
from nbhelpers.practice.cell import ExerciseCell
from nbhelpers.practice.variants import standalone_source
from web.browser.variables import Variables
from web.lesson_pages import is_in_page

pytestmark = pytest.mark.site

PLACES = [(x.id, task.id) for x in lessons().values() for task in x.exercises]
IN_PAGE = [place for place in PLACES if is_in_page(exercise(place[1]))]
# Their answers are tried out on a DataFrame or a vectoriser.
NEED_LIBRARIES = {"predict-with-one-product", "find-the-twins", "fit-with-gaps"}
NEED_LIBRARIES |= {"bin-likelihoods", "poisson-evidence"}

START = """url => {
    const worker = new Worker(url, { type: "module" });
    window.ask = request => new Promise(resolve => {
        worker.onmessage = ({ data }) => {
            if (data.isAnswer || data.isUnavailable) resolve(data);
        };
        worker.postMessage(request);
    });
}"""


@pytest.fixture(scope="module")
def ask(site, chromium):
    """Makes a request of the real worker, and returns the text that it would put on the page."""
    page = chromium.new_page()
    page.goto(site.url)
    page.evaluate(START, f"{site.url}script/worker.js")

    def request(action, lesson, cell, code):
        fields = {"action": action, "lesson": lesson, "cell": cell, "code": code}
        reply = page.evaluate("request => ask(request)", fields)
        shown = "".join(change.get("html", "") for change in reply["changes"])
        return html.unescape(re.sub("<[^>]+>", "", shown))

    yield request
    page.close()


def in_browser(ask, function, *arguments):
    """What a function of this file returns under Pyodide."""
    call = f"import json; print(json.dumps({function.__name__}(*{arguments!r})))"
    program = f"{inspect.getsource(function)}\n{call}"
    return json.loads(ask("run", "practice", "test", f"exec({program!r}, {{}})"))


def verdict_on_mistake(exercise_id, number):
    from nbhelpers.exercises import exercise

    task = exercise(exercise_id)
    verdict = task.assess(task.mistakes[number].answer)
    # Python's own wording, which 3.14 has shortened.
    return [verdict.mistake, verdict.message.replace("float division", "division")]


def drills_with_verdicts(skill):
    from nbhelpers.exercises import drill

    problems = [drill(skill, seed) for seed in range(3)]
    return [
        [x.statement, x.assess(x.answer).status, *(x.assess(y.answer).message for y in x.mistakes)]
        for x in problems
    ]


@pytest.mark.parametrize(("lesson", "key"), IN_PAGE)
def test_an_exercises_stub_solution_and_mistakes(ask, lesson, key):
    task = exercise(key)
    assert "○ Not attempted" in ask("check", lesson, key, task.stub)
    shown = ask("check", lesson, key, task.solved_code(task.name))
    assert "✓ Correct" in shown and "That did not run" not in shown
    for number, mistake in enumerate(task.mistakes):
        verdict = in_browser(ask, verdict_on_mistake, key, number)
        assert verdict[0] == mistake.name and verdict == verdict_on_mistake(key, number)


@pytest.mark.parametrize(("lesson", "key"), [x for x in IN_PAGE if exercise(x[1]).try_out])
def test_a_right_answer_is_tried_out_on_the_lessons_data(ask, lesson, key, capsys):
    task = exercise(key)
    shown = ask("check", lesson, key, task.solved_code(task.name))
    cell = ExerciseCell(task, Variables(lesson).read_by(task.try_out))
    assert not cell.run(f"{task.solved_code(task.name)}\n{task.try_out}", lambda x: print(repr(x)))
    expected = "Try it in the notebook" if key in NEED_LIBRARIES else capsys.readouterr().out
    assert expected and expected in shown


@pytest.mark.parametrize("lesson", dict(IN_PAGE))
def test_answers_that_are_written_another_way_pass_too(ask, lesson):
    """NumPy's default integer has 32 bits there."""
    others = importlib.import_module(f"nbhelpers.lessons.{lesson}.test_data").ALTERNATIVES
    for key, other in others.items():
        task = exercise(key)
        if is_in_page(task) and (code := standing_alone(task, other)):
            assert "✓ Correct" in ask("check", lesson, key, code), key


def standing_alone(task, answer):
    """Its code, unless that needs more than a page has."""
    code = f"{task.name} = {answer!r}"
    if isinstance(answer, FunctionType | type) and "<" not in answer.__qualname__:
        code = f"{standalone_source(answer)}\n{task.name} = {answer.__name__}"
    is_plain = not re.search("pandas|scipy|sklearn|nbhelpers", code)
    return code if is_plain and ExerciseCell(task).assess(code).passed else ""


@pytest.mark.parametrize("skill", skills())
def test_a_seed_gives_the_same_drill_and_verdicts(ask, skill):
    assert in_browser(ask, drills_with_verdicts, skill) == drills_with_verdicts(skill)


@pytest.mark.parametrize(("lesson", "key"), sorted(set(PLACES) - set(IN_PAGE)))
def test_an_exercise_is_left_to_the_notebook_only_if_it_must_be(ask, lesson, key):
    task = exercise(key)
    assert "use the lesson's notebook" in ask("check", lesson, key, task.solved_code(task.name))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("print(ham + spam)", "[6 6 1 3]"),
        ("print(sorted(inbox_vocabulary))", "['free', 'lunch', 'prize', 'today']"),
        ("ham += 1", "does not set it"),
        ("print(ham)", "[1 5 0 2]"),
        ("print(len(train))", "Only the notebook has train."),
        ("meeting_and_winner = ...0.5", "Delete the three dots"),
        ("import pandas", "use the lesson's notebook"),
        ("%%exercise add-one-by-hand\nmeeting_and_winner = [0.5, 0.1]", "✓ Correct"),
        ("while True: pass", "stopped"),
        ("def f(n): return f(n + 1)\nf(0)", "RecursionError"),
        ("np.ones(10**12)", "✗ Not yet"),
        ("input()", "✗ Not yet"),
        ("exit()", "✗ Not yet"),
        ("print('<a href=\"01_a.ipynb\">$x$')", '<a href="01_a.ipynb">$x$'),
    ],
)
def test_what_a_cell_can_do(ask, code, expected):
    assert expected in ask("check", "laplace_smoothing", "add-one-by-hand", code)
