"""Each plan fits its time, reads as a whole, and names only things that the lessons still have."""

import re
from dataclasses import replace

import pytest

from nbhelpers.course import building, notebooks
from nbhelpers.course.workshop import checking, cutting, editions, slides, timetable
from nbhelpers.course.workshop.notes import notes
from nbhelpers.course.workshop.parts import Part
from nbhelpers.course.workshop.plans import PLANS, Plan
from nbhelpers.exercises import lessons
from nbhelpers.lessons.source import DEEPER, KEY_POINTS

NINE = 9 * 60
PARTS = {f"{plan.name}-{x.notebook}": (plan, x) for plan in PLANS.values() for x in plan.parts}
every_plan = pytest.mark.parametrize("plan", PLANS.values(), ids=list(PLANS))
every_part = pytest.mark.parametrize(("plan", "part"), PARTS.values(), ids=list(PARTS))


def text_of(notebook, kind="markdown"):
    return "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == kind)


def tagged(notebook, tag):
    return [cell for cell in notebook.cells if notebooks.has_tag(cell, tag)]


def is_cut(part):
    return list(part.lesson.sections) != list(lessons()[part.notebook].core.sections)


@every_plan
def test_a_fifth_of_the_time_is_spare_and_the_clock_adds_up(plan):
    slots = list(timetable.slots(plan, NINE))
    assert plan.minutes / 5 <= sum(slot.spare for slot in slots) <= plan.minutes / 3
    assert slots[-1].end == NINE + plan.minutes
    without_a_break = 0
    for slot in slots:
        without_a_break += slot.end - slot.start
        assert without_a_break <= 95
        without_a_break *= not slot.part.then_break


@every_plan
def test_it_is_sound_even_when_all_that_may_be_dropped_is(plan):
    checking.require_sound(plan)
    late = [replace(x, without=[*x.without, *x.if_late], if_late=()) for x in plan.parts]
    checking.require_sound(replace(plan, parts=late))


@pytest.mark.parametrize("lesson", lessons().values(), ids=list(lessons()))
def test_every_section_that_teaches_has_a_note_whose_needs_come_earlier(lesson):
    assert list(notes(lesson.id)) == [x for x in lesson.sections if x not in (DEEPER, "read-next")]
    everything = [
        Part(x.id, list(x.sections))
        for x in lessons().values()
        if x.id in checking.with_foundations([lesson.id])
    ]
    checking.require_sound(Plan("whole", 10_000, "Today.", everything))


@every_part
def test_a_cut_notebook_holds_what_the_timetable_counts(plan, part):
    notebook = cutting.cut(plan, part, NINE)
    sections = [cell.metadata.nbhelpers.section for cell in tagged(notebook, "section")]
    assert sections == list(part.lesson.sections)
    for tag in "statement", "exercise":
        assert [*map(notebooks.exercise_in, tagged(notebook, tag))] == part.lesson.exercises
    assert len(tagged(notebook, "quiz")) == bool(part.lesson.quiz)
    opening = "\n".join(
        x.source for x in notebook.cells if x.metadata.get("nbhelpers", {}).get("section") == ""
    )
    assert f"about {part.lesson.minutes} minutes" in opening
    assert part.aim in opening
    assert not tagged(notebook, "pause") + tagged(notebook, "deeper")
    if is_cut(part) and KEY_POINTS in part.lesson.sections:
        points = tagged(notebook, "section")[sections.index(KEY_POINTS)].source
        assert points.count("\n- ") >= 3


@every_part
def test_every_link_stays_in_the_plan_even_those_that_the_checker_gives(plan, part):
    texts = [text_of(cutting.cut(plan, part, NINE))]
    for task in part.lesson.exercises:
        texts += [task.explanation, *task.hints, *(mistake.message for mistake in task.mistakes)]
        texts += [item.section.link for item in [task, *task.mistakes] if item.section]
    for name, anchor in re.findall(r"\]\((?:\./)?(\w+)\.ipynb#?([^)]*)\)", "\n".join(texts)):
        anchors = [section.anchor for section in plan.lessons[name].sections.values()]
        assert anchor in ["", *anchors]


def test_a_lesson_outside_the_plan_is_named_as_such():
    plan = PLANS["90-minutes"]
    text = text_of(cutting.cut(plan, plan.parts[-1], NINE))
    assert re.search(r"\(in the full course\)", text)
    assert "all for today" in text


@every_part
def test_answers_move_from_the_learners_notebook_to_the_notes(plan, part):
    cut = cutting.cut(plan, part, NINE)
    slot = next(slot for slot in timetable.slots(plan, NINE) if slot.part == part)
    theirs = text_of(editions.for_learners(cut))
    mine = text_of(editions.for_instructor(cut, slot))
    assert "<details" not in theirs
    assert "Instructor:" not in theirs
    assert building.SLIDE_BREAK not in theirs + mine
    for cell in tagged(cut, "answers"):
        assert re.sub(r"(?m)^% .*\n", "", editions.unfolded(cell)) in mine
    assert mine.count("**Say:**") == len(part.lesson.sections)
    assert all(x.name in mine for task in part.lesson.exercises for x in task.mistakes)


@every_part
def test_slides_keep_the_code_and_hold_back_every_answer(plan, part):
    cut = cutting.cut(plan, part, NINE)
    deck = slides.deck(cut, part.lesson)
    assert "Instructor:" not in text_of(deck)
    left_out = [x for tag in ("exercise", "quiz", "progress") for x in tagged(cut, tag)]
    code = [x.source for x in cut.cells if x.cell_type == "code" and x not in left_out]
    assert text_of(deck, "code") == "\n\n".join(code)
    titles = [x for x in deck.cells if re.match("### (Solution|Compare your)", x.source)]
    assert len(titles) == len(part.lesson.exercises) + len(tagged(cut, "answers"))
    assert all("\n" not in cell.source for cell in titles)
    for question in part.lesson.quiz:
        assert f"Answer: {editions.right_answer(question)}" in [x.source for x in deck.cells]


# Whole lessons run elsewhere, and no cell depends on an exercise. Each distinct cut runs once.
CUTS = {(x.notebook, *x.lesson.sections): key for key, (_, x) in PARTS.items() if is_cut(x)}


@pytest.mark.parametrize("key", CUTS.values())
def test_a_notebook_with_sections_cut_still_runs_and_prints_the_same(key, capsys):
    names = {}
    for cell in cutting.cut(*PARTS[key], NINE).cells:
        if cell.cell_type == "code" and not notebooks.has_tag(cell, "exercise"):
            exec(compile(cell.source, key, "exec"), names)
            saved = "".join(output.get("text", "") for output in cell.outputs)
            assert saved in capsys.readouterr().out
