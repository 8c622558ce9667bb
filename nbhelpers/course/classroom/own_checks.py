"""Refuse an instructor's own exercises if a learner could be judged wrongly by them."""

from collections import Counter
from collections.abc import Iterator
from numbers import Real
from pathlib import Path

import numpy as np

from nbhelpers.lessons import all_skills, lessons
from nbhelpers.lessons.own import Own, located, read
from nbhelpers.practice import ByHand, Exercise, Section, WriteFunction
from nbhelpers.practice.cell import ExerciseCell

_DRAWS_TRIED = 20


def checked(path: Path) -> Own:
    own = read(path)
    try:
        faults = list(dict.fromkeys(_faults(own)))
    except Exception as error:
        raise located(error, path.absolute()) from error
    if faults:
        raise ValueError("\n  ".join([f"{path} cannot be used yet.", *faults]))
    return own


def _faults(own: Own) -> Iterator[str]:
    if not (own.exercises or own.skills):
        yield "It has no list called EXERCISES, and no function under @skill."
    ours = [x.id for lesson in lessons().values() for x in lesson.exercises]
    taken = {skill.key for skill in all_skills().values()}
    for lesson in lessons().values():
        taken |= {*lesson.sections, *lesson.keys}
    for key, count in Counter(task.id for task in own.tasks).items():
        if key in taken or count > 1:
            yield f"The id {key!r} is taken. Choose another."
        elif not key.replace("-", "_").isidentifier():
            yield f"The id {key!r} must be words joined by hyphens."
    for skill in own.skills:
        for key in sorted(set(skill.after) - {*ours, *(task.id for task in own.exercises)}):
            yield f"{skill.id} is to follow {key!r}, and there is no such exercise."
    problems = [skill.problem(seed) for skill in own.skills for seed in range(_DRAWS_TRIED)]
    for task in [*own.exercises, *problems]:
        yield from (f"{task.id}: {fault}" for fault in _faults_of(task))


def _faults_of(task: Exercise) -> Iterator[str]:
    if fault := _fault_in_form(task):
        yield fault
        return
    solution = ExerciseCell(task).assess(task.solved_code(task.name))
    if not solution.passed:
        reason = " ".join(solution.details.split())
        yield f"its solution does not pass by itself, as a learner would run it: {reason}"
        return
    for mistake in task.mistakes:
        if (feedback := task.assess(mistake.answer)).mistake != mistake.name:
            other = "the answer" if feedback.passed else repr(feedback.mistake)
            yield f"the mistake {mistake.name!r} cannot be told from {other}."


def _fault_in_form(task: Exercise) -> str:
    if not (isinstance(task.section, Section) and task.section.notebook):
        return 'say where it goes, as in section=section("laplace_smoothing#the-veto").'
    if isinstance(task.hints, str) or not task.hints:
        return "`hints` must be a list of one or more."
    numbers = np.ravel(np.asarray(task.answer, dtype=object))
    if isinstance(task, ByHand) and not all(isinstance(x, Real) for x in numbers):
        return f"`answer` must be a number or a list of them, and {task.answer!r} is not."
    if isinstance(task, WriteFunction):
        if not (task.cases and all(isinstance(case, tuple | list) for case in task.cases)):
            return "`cases` must list the arguments of each call, as in [(0.5,), (0.2,)]."
        if error := next((x for x in task.outcomes(task.answer) if x.error), None):
            return f"`answer` fails on one of the `cases`: {error}"
    return "" if task.name.isidentifier() else f"its `name`, {task.name!r}, is not a Python name."
