import random
from collections import Counter

import ipywidgets
import pytest

from nbhelpers.exercises import exercise, lessons
from nbhelpers.exercises.interview_questions import QUESTIONS, mock_interview
from nbhelpers.practice import progress
from nbhelpers.practice.display import markup
from nbhelpers.practice.interview import mock_draw
from nbhelpers.practice.progress import Record

BY_ID = {question.id: question for question in QUESTIONS}
CODING_NOTEBOOKS = ["21_coding_rounds", "22_bug_hunts"]
CODING = [task for name in CODING_NOTEBOOKS for task in lessons()[name].exercises]
TAUGHT = [lesson for name, lesson in lessons().items() if name < "20"]
FAILED, KNOWN = Record(failures=1), Record(passed=True)


def draws(records, count=400):
    weakness, chance = mock_draw.Weakness(TAUGHT, records), random.Random(0)
    return [mock_draw.draw(QUESTIONS, CODING, weakness, chance) for _ in range(count)]


def appearances(records):
    return Counter(
        item.id
        for mock in draws(records)
        for item in [*mock.spoken, mock.calculation, *mock.coding]
    )


@pytest.fixture(scope="module")
def usual():
    return appearances({})


def test_every_draw_is_mixed_and_fills_half_an_hour():
    for mock in draws({}):
        minutes = sum(question.minutes for question in mock.spoken) + mock.calculation.minutes
        assert minutes + sum(task.minutes for task in mock.coding) in (29, 30)
        assert len(set(mock.spoken)) == len(mock.spoken)
        assert len({question.topic for question in mock.spoken} - {"calculation"}) >= 3
        assert mock.coding == [task for task in CODING if task.section == mock.coding[0].section]


def test_everything_can_be_drawn(usual):
    assert set(usual) == {item.id for item in QUESTIONS + CODING}


@pytest.mark.parametrize("item", ["interview-xor", "interview-fraud-alert", CODING[-1].id])
def test_what_was_missed_comes_up_more_often(usual, item):
    assert appearances({item: FAILED})[item] > 2.5 * usual[item]


def test_what_was_known_comes_up_less_often(usual):
    assert appearances({"interview-xor": KNOWN})["interview-xor"] < usual["interview-xor"] / 2


@pytest.mark.parametrize("failed", ["log-sum-exp", lessons()["03_log_space"].quiz[0].id])
def test_trouble_in_a_lesson_brings_up_its_questions(usual, failed):
    assert appearances({failed: FAILED})["interview-why-logs"] > 1.7 * usual["interview-why-logs"]


def test_trouble_in_a_lesson_brings_up_the_coding_tasks_that_rest_on_it():
    weakness = mock_draw.Weakness(TAUGHT, {"gaussian-by-hand": FAILED})
    favoured = {task.section.heading for task in CODING if weakness.weight(task) > 1}
    assert "Round 3: measurements" in favoured and "Round 2: word counts" not in favoured


def test_a_later_pass_softens_a_failure():
    records = [FAILED, Record(passed=True, failures=1), Record(), KNOWN]
    question = BY_ID["interview-xor"]
    weights = [mock_draw.Weakness(TAUGHT, {question.id: r}).weight(question) for r in records]
    assert weights == sorted(set(weights), reverse=True)


@pytest.fixture
def shown(monkeypatch):
    """Run a mock interview, and return its stand-ins and a way to find its widgets."""

    def descend(widget):
        return [widget, *(w for child in getattr(widget, "children", ()) for w in descend(child))]

    def run():
        calls = []
        monkeypatch.setattr(markup, "show_live", lambda *arguments: calls.append(arguments))
        mock_interview()
        ((widget, *still),) = calls
        return still, lambda kind: [w for w in descend(widget) if type(w) is kind]

    return run


@pytest.fixture
def widgets(shown, monkeypatch, learner_folder):
    fixed = mock_draw.MockInterview(
        [BY_ID["interview-xor"], BY_ID["interview-drift"]],
        BY_ID["interview-copied-column"],
        CODING[:1],
    )
    monkeypatch.setattr(mock_draw, "draw", lambda *_: fixed)
    return shown()[1]


def test_the_last_step_links_to_the_coding_task(widgets):
    html = widgets(ipywidgets.Output)[-1].outputs[0]["data"]["text/html"]
    assert f"21_coding_rounds.ipynb#{CODING[0].section.heading.replace(' ', '-')}" in html


def test_a_learners_own_marks_are_recorded(widgets, learner_folder):
    knew_first, missed_first, _, missed_second, _ = widgets(ipywidgets.Button)
    knew_first.click()
    missed_second.click()
    assert progress.read(learner_folder) == {"interview-xor": KNOWN, "interview-drift": FAILED}
    assert knew_first.disabled and missed_first.disabled


@pytest.mark.parametrize(
    ("typed", "verdict", "record"),
    [
        (["4/13", " 0.877 "], "Correct", KNOWN),
        (["0.8", "64 / 65"], "Start from the prior odds", Record(False, 1, ["prior left out"])),
        (["", "0.877"], "Type a number", None),
        (["1/0", "1"], "Type a number", None),
        (["0,308", "0,877"], "Type a number", None),
    ],
)
def test_the_calculation_is_checked_as_its_exercise_is(
    widgets, learner_folder, typed, verdict, record
):
    for box, text in zip(widgets(ipywidgets.Text), typed, strict=True):
        box.value = text
    widgets(ipywidgets.Button)[-1].click()
    assert verdict in widgets(ipywidgets.Output)[-2].outputs[0]["data"]["text/html"]
    assert progress.read(learner_folder).get(exercise("interview-copied-column").id) == record


def test_the_draw_reads_the_progress_file_but_the_saved_output_does_not_show_it(
    shown, learner_folder, monkeypatch
):
    before, _ = shown()
    progress.record("interview-xor", False)
    seen, draw = [], mock_draw.draw
    monkeypatch.setattr(mock_draw, "draw", lambda *given: seen.append(given[2]) or draw(*given))
    assert shown()[0] == before
    assert seen[0].weight(BY_ID["interview-xor"]) > seen[0].weight(BY_ID["interview-drift"])


def test_a_damaged_progress_file_is_reported_and_left_alone(shown, learner_folder):
    path = learner_folder / progress.FILE_NAME
    path.write_text("{", encoding="utf-8")
    assert "is damaged" in shown()[1](ipywidgets.HTML)[0].value
    assert path.read_text(encoding="utf-8") == "{"
