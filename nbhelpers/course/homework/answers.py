"""Find the answers in a paper, and work them out as arithmetic."""

import ast
import json
import math
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from nbhelpers.course.classroom.collecting import Damaged
from nbhelpers.course.homework.papers import QUESTION_HEADING, answer_name
from nbhelpers.course.homework.questions import Question
from nbhelpers.course.homework.steps import Step, steps_of
from nbhelpers.practice import typed

MOST_CODE = 100_000  # characters
_ANSWER = re.compile(r"answer_\d+")
_HEADING = re.compile(rf"{QUESTION_HEADING} (\d+)\n")
_GROUPED = re.compile(r"(?<![\w.])[1-9]\d{0,2},\d{3}(?!\d)")  # 1,250 has two readings
_FUNCTIONS: dict[str, Callable[..., float]] = {
    **typed.FUNCTIONS,
    "log10": math.log10,
    "log2": math.log2,
    "pow": math.pow,
    "abs": abs,
    "float": float,
    "round": lambda number, places=0: round(number, int(places)),
    "Fraction": lambda top, bottom=1: top / bottom,
}


@dataclass(frozen=True)
class Answer:
    text: str = field(default="", compare=False)  # as it was written; empty if nothing was
    value: float | None = None  # None, unless it could be read
    is_guess: bool = field(default=False, compare=False)  # whether they may have meant another


@dataclass(frozen=True)
class Cell:
    under: str  # the name of the answer to the question that it stands under
    text: str
    is_prose: bool = False


def cells_of(data: bytes) -> list[Cell]:
    """Those that may hold answers. Raises ValueError, with words to follow the file's name."""
    cells, under = [], ""
    try:
        for cell in json.loads(data)["cells"]:
            key, text = str(cell.get("id")), "".join(cell["source"])
            is_code = cell["cell_type"] == "code"
            if _ANSWER.fullmatch(key):  # even if it has been moved, or turned into text
                cells.append(Cell(under := key, text))
            elif not is_code and (heading := _HEADING.match(text)):
                under = answer_name(int(heading[1]))
            elif is_code or under:
                cells.append(Cell(under, text, is_prose=not is_code))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Damaged("is damaged, or is not a notebook") from None
    if sum(len(cell.text) for cell in cells) > MOST_CODE:
        raise ValueError(f"has over {MOST_CODE:,} characters of code")
    return cells


def read(cells: Sequence[Cell], questions: Sequence[Question]) -> list[Answer]:
    """Each answer is the last given to its name or, failing that, the last line in its place."""
    asked = {answer_name(number): x for number, x in enumerate(questions, start=1)}
    lines = _worked_out(cells, asked)
    in_place = {name for under, name, _ in lines if name == under}
    found = {cell.under: Answer(remark) for cell in cells if (remark := _remark(cell))}
    found |= {under: replace(answer, is_guess=True) for under, _, answer in lines}
    named: dict[str, Answer] = {}
    for under, name, answer in lines:
        # A line copied from the question above, with its name left as it was, replaces nothing.
        if name in asked and not (name in in_place and under in asked and under not in in_place):
            is_rival = name != under and named.get(name, answer) != answer
            named[name] = replace(answer, is_guess=answer.is_guess or is_rival)
    return [(found | named).get(name, Answer()) for name in asked]


def _remark(cell: Cell) -> str:
    """Text or a comment with a number in it, which an instructor should see if there is no more."""
    found = re.search(r".*\d.*" if cell.is_prose else r"#[^\d\n#]*\d.*", cell.text[:500])
    return found[0] if found else ""


def _worked_out(
    cells: Sequence[Cell], asked: Mapping[str, Question]
) -> list[tuple[str, str, Answer]]:
    """From the top down: where each line stands, the name that it sets, and what it comes to."""
    lines = []
    values: dict[str, float] = dict(typed.CONSTANTS)
    doubts: dict[str, str] = {}  # for each name that is unknown or a guess, the line at fault
    for cell in (x for x in cells if not x.is_prose):
        for step in (x for x in steps_of(cell.text) if x.text not in ("", "...")):
            question = asked.get(step.name or cell.under)
            # A comma groups thousands, as in the statements, but not in a final answer of 1,250.
            value = _value(step, values, whole=not (question and question.decimals))
            answer = Answer(step.text, value, is_guess=bool(_GROUPED.search(step.text)))
            causes = [doubts[x] for x in re.findall(r"\w+", step.text) if x in doubts]
            if causes:
                answer = Answer(f"{step.text}, after {causes[0]}", value, is_guess=True)
            values[step.name] = math.nan if value is None else value
            doubts.pop(step.name, None)
            if value is None or answer.is_guess:
                doubts[step.name] = causes[0] if causes else f"{step.name} = {step.text}"
            lines.append((cell.under, step.name, answer))
    return lines


def _value(step: Step, values: Mapping[str, float], whole: bool) -> float | None:
    """As Python would read it or, failing that, as a person types it: 40%, 0,4, 1/4 = 0.25."""
    text = step.text.removeprefix("...")
    if isinstance(step.node, ast.Constant) and isinstance(step.node.value, str):
        text = step.node.value
    elif step.node and not _GROUPED.search(text):
        with suppress(ValueError, TypeError, ArithmeticError, RecursionError):
            if math.isfinite(value := typed.calculate(step.node, values, _FUNCTIONS)):
                return value
    sides = re.split("[=≈]", text) if step.node is None else [text]
    try:
        first, last = (typed.read_number(sides[end], whole, values) for end in (0, -1))
    except ValueError:
        return None
    # The last side may be the first, rounded. If they disagree, we cannot tell which is meant.
    return first if math.isclose(first, last, rel_tol=0.05) else None
