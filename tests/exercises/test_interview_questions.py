"""The form of the question bank, its links, and the notebook that shows it."""

import re
from typing import get_args

import pytest

from nbhelpers.course import notebooks
from nbhelpers.exercises import lessons
from nbhelpers.exercises.interview_questions import show_questions
from nbhelpers.lessons.interview_questions.exercises import LEVELS, QUESTIONS
from nbhelpers.practice.display import markup
from nbhelpers.practice.display.questions import folded_answers
from nbhelpers.practice.interview.questions import Calculation, Topic

NOTEBOOK = "20_interview_questions"
every_question = pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.id)


def test_three_levels_cover_every_kind_of_question():
    assert [len(level) for level in LEVELS.values()] == [22, 22, 20]
    assert {question.topic for question in QUESTIONS} == set(get_args(Topic))


def test_no_id_is_shared_with_another_question_or_a_lessons_item():
    others = [x for name, x in lessons().items() if name != NOTEBOOK]
    ids = [item.id for lesson in others for item in [*lesson.exercises, *lesson.quiz]]
    assert len({question.id for question in QUESTIONS} - set(ids)) == len(QUESTIONS)


@every_question
def test_the_spoken_answer_takes_half_a_minute_and_has_no_formula(question):
    words_a_minute = 150
    assert 18 <= len(question.spoken.split()) * 60 / words_a_minute <= 30
    assert "$" not in question.spoken


@every_question
def test_a_spoken_question_has_two_to_four_key_points_in_plain_text(question):
    assert len(question.points) in ([0] if isinstance(question, Calculation) else [2, 3, 4])
    assert not re.search(r"[$\\*^<]", "".join(question.points))


@every_question
def test_every_formula_is_recognised_as_one(question):
    html = markup.from_markdown(question.prompt) + folded_answers(question)
    prose = re.sub(r'<(span|div) class="math">.*?</\1>', "", html, flags=re.DOTALL)
    assert not re.search(r"[$\\*^]|<pre>|<[ou]l", prose)


def test_the_notebook_shows_every_question_once_with_its_answer_folded():
    cells = [c for c in notebooks.read(NOTEBOOK).cells if c.source.startswith("show_questions(")]
    html = "".join(cell.outputs[0].data["text/html"] for cell in cells)
    numbers = sorted(map(int, re.findall(r"<strong>(\d+)\. ", html)))
    assert numbers == list(range(1, len(QUESTIONS) + 1))
    html = re.sub(r'(?s)<span class="mathml".*?</math></span>', "", html)
    assert all(folded_answers(question) in html for question in QUESTIONS)
    unfolded = re.sub(r"<details>.*?</details>.*?</details>", "", html, flags=re.DOTALL)
    for question in QUESTIONS:
        assert markup.from_markdown(question.prompt) in unfolded
        assert markup.from_markdown(question.spoken) not in unfolded


def test_each_calculation_is_checked_directly_below_its_question():
    sources = [cell.source for cell in notebooks.read(NOTEBOOK).cells]
    for number, question in enumerate(QUESTIONS, start=1):
        if isinstance(question, Calculation):
            below = sources[sources.index(f"show_questions({number})") + 1]
            assert below == question.exercise.cell(question.exercise.stub)


@pytest.mark.parametrize("numbers", [(0,), (65,), (5, 4), (59, 65)])
def test_a_question_number_out_of_range_is_refused(numbers):
    with pytest.raises(ValueError, match="from 1 to 64"):
        show_questions(*numbers)
