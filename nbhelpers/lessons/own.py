"""An instructor's own exercises and drills: one Python file, written as a lesson's are."""

import builtins
import sys
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

from nbhelpers.lessons import all_skills, lessons
from nbhelpers.practice import Exercise
from nbhelpers.practice.drills import Skill
from nbhelpers.practice.isolation import isolated

ENDING = ".exercises.py"  # of its name in a kit, beside the notebooks
_DRAWS_TRIED = 20


@dataclass(frozen=True)
class Own:
    exercises: Sequence[Exercise] = ()
    skills: Sequence[Skill] = ()

    @property
    def tasks(self) -> list[Exercise]:
        """The exercises, and one problem that stands for each skill."""
        return [*self.exercises, *(skill.problem(0) for skill in self.skills)]


def beside_notebook() -> Own:
    """What a kit has put in the folder of the running notebook."""
    shell = getattr(builtins, "get_ipython", lambda: None)()
    paths = Path(shell.starting_dir).glob(f"[!.]*{ENDING}") if shell else []
    found = [read(path) for path in sorted(paths)]
    return Own(
        [x for own in found for x in own.exercises], [x for own in found for x in own.skills]
    )


def read(path: Path) -> Own:
    """Run the file. Never call this on one that a student has handed in."""
    if not path.is_file():
        raise ValueError(f"There is no file of exercises called {path}.")
    return _run(path.absolute(), path.read_bytes())


def checked(path: Path) -> Own:
    """Read a file, and refuse it if a learner could be judged wrongly by it."""
    own = read(path)
    try:
        faults = list(dict.fromkeys(_faults(own)))
    except Exception as error:
        raise _located(error, path.absolute()) from error
    if faults:
        raise ValueError("\n  ".join([f"{path} cannot be used yet.", *faults]))
    return own


@cache
def _run(path: Path, code: bytes) -> Own:
    module = sys.modules["own_exercises"] = ModuleType("own_exercises")
    try:
        with isolated():
            exec(compile(code, path, "exec"), vars(module))
        exercises = list(getattr(module, "EXERCISES", ()))
    except Exception as error:
        raise _located(error, path) from error
    if not all(isinstance(task, Exercise) for task in exercises):
        raise ValueError(f"{path}: EXERCISES may hold only exercises. Skills need no listing.")
    return Own(exercises, [x for x in vars(module).values() if isinstance(x, Skill)])


def _located(error: Exception, path: Path) -> ValueError:
    lines = [x.lineno for x in traceback.extract_tb(error.__traceback__) if x.filename == str(path)]
    place = f"{path}, line {lines[-1]}" if lines else path
    return ValueError(f"{place}: {type(error).__name__}: {error}")


def _faults(own: Own) -> Iterator[str]:
    if not (own.exercises or own.skills):
        yield "It has no list called EXERCISES, and no function under @skill."
    ours = [x.id for lesson in lessons().values() for x in lesson.exercises]
    taken = {*ours, *(skill.key for skill in all_skills().values())}
    for lesson in lessons().values():
        taken |= {*lesson.sections, *(question.id for question in lesson.quiz)}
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
    if not task.section.notebook:
        yield 'say where it goes, as in section=section("laplace_smoothing#the-veto").'
    if isinstance(task.hints, str) or not task.hints:
        yield "`hints` must be a list of one or more."
    if not task.name.isidentifier():
        yield f"its `name` must be a Python name, and {task.name!r} is not."
    if not task.assess(task.answer).passed:
        yield "its own answer does not pass."
    for mistake in task.mistakes:
        if (feedback := task.assess(mistake.answer)).mistake != mistake.name:
            other = "the answer" if feedback.passed else repr(feedback.mistake)
            yield f"the mistake {mistake.name!r} cannot be told from {other}."
