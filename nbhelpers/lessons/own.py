"""An instructor's own exercises and drills: one Python file, written as a lesson's are."""

import sys
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

from nbhelpers.practice import Exercise
from nbhelpers.practice.drills import Skill
from nbhelpers.practice.isolation import isolated
from nbhelpers.practice.shell import running_shell

ENDING = ".exercises.py"  # of its name in a kit, beside the notebooks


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
    shell = running_shell()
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


@cache
def _run(path: Path, code: bytes) -> Own:
    module = sys.modules["own_exercises"] = ModuleType("own_exercises")
    try:
        with isolated():
            exec(compile(code, path, "exec"), vars(module))
        exercises = list(getattr(module, "EXERCISES", ()))
    except Exception as error:
        raise located(error, path) from error
    for name, value in vars(module).items():
        items = value if isinstance(value, list | tuple) else [value]
        if any(isinstance(x, Exercise) and x not in exercises for x in items):
            raise ValueError(
                f"{path}: list what `{name}` holds in EXERCISES, or it will not be set."
            )
    if not all(isinstance(task, Exercise) for task in exercises):
        raise ValueError(f"{path}: EXERCISES may hold only exercises. Skills need no listing.")
    return Own(exercises, [x for x in vars(module).values() if isinstance(x, Skill)])


def located(error: Exception, path: Path) -> ValueError:
    lines = [x.lineno for x in traceback.extract_tb(error.__traceback__) if x.filename == str(path)]
    place = f"{path}, line {lines[-1]}" if lines else path
    return ValueError(f"{place}: {type(error).__name__}: {error}")
