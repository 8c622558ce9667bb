"""Draw a mock interview, and sum it up afterwards."""

import random
from collections.abc import Mapping, Sequence
from typing import TypeVar

from nbhelpers.practice.history import Mark, Record, Sitting
from nbhelpers.practice.interview.bank import Bank, Coding, Step, is_missed
from nbhelpers.practice.interview.clock import digits
from nbhelpers.practice.interview.questions import SPOKEN_MINUTES, Calculation, InterviewQuestion
from nbhelpers.practice.items import shortened

SHORTEST, LONGEST = 15, 60  # minutes
FEWEST_STEPS = 4
_TALKING = 8  # the least time that the coding step leaves for the questions
_OWN_LEVEL = 3  # how much likelier a question of the chosen level is than an easier one

Drawn = TypeVar("Drawn", bound=Step)


def draw(
    bank: Bank, level: int, minutes: int, records: Mapping[str, Record], chance: random.Random
) -> list[Step]:
    """Spoken questions, a calculation and a coding step. Whatever was last missed goes in first."""
    weights, steps = bank.weights(records), list[Step]()

    def add(candidates: Sequence[Drawn], spare: int = 0) -> bool:
        room = minutes - spare - sum(step.minutes for step in steps)
        fitting = [x for x in candidates if x.minutes <= room and x not in steps]
        fitting = [x for x in fitting if is_missed(records.get(x.id))] or fitting
        odds = [weights[x] * (_OWN_LEVEL if bank.levels[x] == level else 1) for x in fitting]
        steps.extend(chance.choices(fitting, odds) if fitting else [])
        return bool(fitting)

    questions = bank.questions(level)
    spoken = [x for x in questions if not isinstance(x, Calculation)]
    owed = sum(x.minutes for x in spoken if is_missed(records.get(x.id)))
    shortest = min(x.minutes for x in bank.coding(level))
    add(bank.coding(level), spare=min(max(_TALKING, owed + _TALKING // 2), minutes - shortest))
    add([x for x in questions if isinstance(x, Calculation)], spare=_TALKING // 2)
    add(spoken, spare=SPOKEN_MINUTES)  # so that there are at least two
    while add(spoken):
        pass
    coding, calculation, *aloud = steps
    return [*sorted(aloud, key=bank.levels.__getitem__), calculation, coding]


def scorecard(sitting: Sitting, bank: Bank) -> str:
    """Markdown: what was known, what was missed, and where to reread."""
    rows = list(zip(sitting.steps, sitting.marks, sitting.seconds, strict=False))
    parts = [
        f"You knew **{sum(mark.passed for mark in sitting.marks)} of {len(rows)}** at level "
        f"{sitting.level}, and took {digits(sum(sitting.seconds))} of {sitting.minutes} minutes."
    ]
    for heading, passed in ("Known", True), ("Missed", False):
        lines = [
            _line(bank.by_id[key], x, seconds) for key, x, seconds in rows if x.passed == passed
        ]
        parts += [f"**{heading}**", "\n".join(lines)] if lines else []
    return "\n\n".join(parts)


def title_of(step: Step) -> str:
    return step.section.heading if isinstance(step, Coding) else shortened(step.prompt)


def _line(step: Step, mark: Mark, seconds: int) -> str:
    lines = [f"- {title_of(step)} ({digits(seconds)} of {step.minutes} minutes)"]
    if isinstance(step, InterviewQuestion):
        lines += [f"  - Not said: {x}" for i, x in enumerate(step.points) if i in mark.missed]
    known = step.task if isinstance(step, Coding) else step
    # The name comes from a file, so it is shown only if it is one of the course's own.
    made = [x for x in getattr(known, "mistakes", ()) if x.name == mark.mistake]
    lines += [f"  - The mistake: {mistake.name}." for mistake in made]
    if mark.missed or not mark.passed:
        section = next((x.section for x in made if x.section), step.section)
        lines.append(f"  - {section.reread}")
    return "\n".join(lines)
