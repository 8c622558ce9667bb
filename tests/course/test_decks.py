"""What a deck shows, for any section that a plan may hold. tests/browser measures it."""

import re
from itertools import pairwise

import nbformat
import pytest

from nbhelpers.course import building, notebooks
from nbhelpers.course.notebooks import has_tag
from nbhelpers.course.workshop import editions, slides
from nbhelpers.course.workshop.repeats import Repeats
from nbhelpers.lessons import lessons
from tests.course.decks import whole_deck

every_lesson = pytest.mark.parametrize("name", lessons())


@every_lesson
def test_no_marker_is_shown_and_each_repeated_picture_is_attached(name):
    deck = whole_deck(name)
    nbformat.validate(deck)
    for cell in [*deck.cells, *building.notebook(lessons()[name].id).cells]:
        assert not re.search(r"(?m)^% \w", cell.source)
        assert cell.source.count("attachment:") == len(cell.get("attachments", {}))


@every_lesson
def test_each_quiz_asks_only_its_own_questions(name):
    lesson = lessons()[name]
    answers = [x.source for x in whole_deck(name).cells if x.source.startswith("Answer: ")]
    asked = [*lesson.core.quiz, *lesson.deeper.quiz]
    assert answers == [f"Answer: {editions.right_answer(question)}" for question in asked]


@pytest.mark.parametrize("name", [name for name in lessons() if name < "20"])
def test_leaving_out_an_exercise_does_not_join_two_slides(name):
    cells = building.draft(lessons()[name].id, lessons()).cells
    cells = [x for x in cells if not (has_tag(x, "pause") or has_tag(x, "next"))]
    for before, cell in pairwise(cells):
        if has_tag(before, "exercise") and not has_tag(cell, "quiz"):
            is_text = cell.cell_type == "markdown"
            starts = cell.source.startswith(("#", building.SLIDE_BREAK))
            assert starts if is_text else has_tag(cell, "slide"), cell.id


def test_a_figure_is_repeated_even_if_its_section_is_left_out():
    lesson = lessons()["01_bayes_theorem"]
    notebook = building.draft(lesson.id, lessons())
    notebook.cells = [x for x in notebook.cells if x.id.startswith("law-of-total-probability-")]
    areas = next(x for x in notebooks.read(lesson.notebook).cells if "plots.areas" in x.source)
    (picture,) = slides.deck(notebook, lesson).cells[0].attachments.values()
    assert picture["image/png"] == areas.outputs[0].data["image/png"]


def test_a_repeat_of_nothing_is_refused():
    first = notebooks.read("01_bayes_theorem").cells[0]
    first.source = "% repeat figure\nLook."
    with pytest.raises(LookupError, match="no figure"):
        Repeats("01_bayes_theorem").fill_in(first)
