"""Homework questions: drills, written down with all that is needed to mark them years later."""

import hmac
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count, cycle, islice

from nbhelpers.practice.drills import Drill, Skill, to_places

_SAMPLES = 60  # problems drawn to find a skill's usual form
_PATIENCE = 300  # draws in a row that bring nothing new, after which a skill has run out
_ROUNDING = 0.001  # of the answer
_NUMBER = re.compile(r"\d[\d,.]*")


@dataclass(frozen=True)
class Question:
    skill: str
    seed: int
    title: str
    taught_in: str
    statement: str
    answer: float
    decimals: int
    tolerance: float  # how far from the answer a right one may be
    mistakes: Sequence[tuple[str, float, str]]  # the name, the value and the advice
    working: str

    def shown(self, value: float) -> str:
        return to_places(value, self.decimals)


def from_secret(secret: str, purpose: str) -> str:
    """Hexadecimal digits that nobody can find without the secret, and that do not reveal it."""
    return hmac.digest(secret.encode(), purpose.encode(errors="replace"), "sha256").hex()


def draw(skill: Skill, secret: str, how_many: int, set_already: Collection[str]) -> list[Question]:
    """Problems of one form, which share neither statement nor answer more than they must."""
    problems = _problems(skill, secret)
    samples = list(islice(problems, _SAMPLES))
    usual = Counter(map(form_of, samples)).most_common(1)[0][0]
    found: dict[str, Drill] = {}
    fresh = idle = 0
    for number, problem in enumerate(chain(samples, problems)):
        idle += 1
        if problem.statement not in found and form_of(problem) == usual:
            found[problem.statement], idle = problem, 0
            fresh += problem.statement not in set_already
        if (fresh >= how_many and number >= _SAMPLES) or idle > _PATIENCE:
            break
    answers: Counter[float] = Counter()
    repeats = {}
    for statement, problem in found.items():
        answers[answer := round(problem.answer, problem.decimals)] += 1
        repeats[statement] = statement in set_already, answers[answer]
    in_order = sorted(found, key=repeats.__getitem__)
    return [written_down(found[statement]) for statement in islice(cycle(in_order), how_many)]


def form_of(problem: Drill) -> tuple[object, ...]:
    """Problems of one form ask one thing, with as many numbers and steps, and the same traps."""
    numbers = [len(_NUMBER.findall(text)) for text in (problem.statement, problem.explanation)]
    facts = [x if isinstance(x, list) else [x] for x in problem.facts.values()]
    choices = [sorted(x) for x in facts if x and all(isinstance(y, bool) for y in x)]
    wordings = [x for x in problem.facts.values() if isinstance(x, str)]
    traps = [mistake.name for mistake in problem.mistakes]
    return *numbers, problem.decimals, *map(tuple, choices), *wordings, *traps


def _tolerance(problem: Drill) -> float:
    """Room for steps rounded to four figures, but never half the way to a known mistake."""
    slack = min(_ROUNDING * abs(problem.answer), 2.9 * problem.tolerance) if problem.decimals else 0
    return problem.tolerance + slack


def _problems(skill: Skill, secret: str) -> Iterator[Drill]:
    return (skill.problem(int(from_secret(secret, f"{skill.id} {n}"), 16)) for n in count())


def written_down(problem: Drill) -> Question:
    return Question(
        skill=problem.skill.id,
        seed=problem.seed,
        title=problem.title,
        taught_in=f"“{problem.section.heading}”, in lesson {problem.section.lesson_number}",
        statement=problem.statement,
        answer=float(problem.answer),
        decimals=problem.decimals,
        tolerance=_tolerance(problem),
        mistakes=[(x.name, float(x.answer), x.message) for x in problem.mistakes],
        working=problem.worked_solution(),
    )
