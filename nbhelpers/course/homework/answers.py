"""Read the answers in a paper as arithmetic. A student's code is parsed, and never run."""

import ast
import json
import math
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from nbhelpers.course.homework.papers import answer_name
from nbhelpers.course.homework.questions import Question
from nbhelpers.practice import typed

MOST_CODE = 100_000  # characters
_ANSWER = re.compile(r"(answer_\d+)")
_ANSWERING = re.compile(rf"(?m)^{_ANSWER.pattern} *=")  # in a cell that has lost its id
_ASSIGNMENT = re.compile(r"([^\W\d]\w*)\s*=(?!=)(.*)")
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
    is_guess: bool = field(default=False, compare=False)  # the last line there, for want of a name


@dataclass(frozen=True)
class Cell:
    under: str  # the name of the answer whose cell this is, or follows
    text: str
    is_prose: bool = False


@dataclass(frozen=True)
class _Step:
    name: str  # empty for a calculation that stands alone
    text: str
    node: ast.expr | None = None


def cells_of(data: bytes) -> list[Cell]:
    """Those that may hold answers. Raises ValueError, with words to follow the file's name."""
    cells, under = [], ""
    try:
        for cell in json.loads(data)["cells"]:
            key, text = str(cell.get("id")), "".join(cell["source"])
            is_code = cell["cell_type"] == "code"
            named = _ANSWER.fullmatch(key) or _ANSWERING.search(text)
            is_heading = not is_code and text.startswith("#")
            under = named[1] if named else "" if is_heading else under
            if is_code or under:
                cells.append(Cell(under, text, is_prose=not (is_code or named)))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValueError("is damaged, or is not a notebook") from None
    if sum(len(cell.text) for cell in cells) > MOST_CODE:
        raise ValueError(f"has over {MOST_CODE:,} characters of code")
    return cells


def read(cells: Sequence[Cell], questions: Sequence[Question]) -> list[Answer]:
    """Follow the cells from the top. An answer in its own place outranks one anywhere else."""
    asked = {answer_name(number): x for number, x in enumerate(questions, start=1)}
    values: dict[str, float] = dict(typed.CONSTANTS)
    unknown: dict[str, str] = {}  # for each name that could not be worked out, the line at fault
    # From the surest place to find an answer, to the least sure.
    at_home, elsewhere, last_lines, remarks = (dict[str, Answer]() for _ in range(4))
    for cell in cells:
        if remark := re.search(r".*\d.*" if cell.is_prose else r"#[^\d\n#]*\d.*", cell.text[:500]):
            remarks[cell.under] = Answer(remark[0])
        for step in () if cell.is_prose else _steps(cell.text):
            if step.text in ("", "..."):
                continue
            question = asked.get(step.name) or asked.get(cell.under)
            answer = _evaluated(step, values, whole=bool(question and not question.decimals))
            values[step.name] = math.nan if answer.value is None else answer.value
            faults = [unknown[x] for x in re.findall(r"\w+", step.text) if x in unknown]
            unknown.pop(step.name, None)
            if answer.value is None:
                unknown[step.name] = faults[0] if faults else f"{step.name} = {step.text}"
                answer = Answer(f"{step.text}, after {faults[0]}") if faults else answer
            last_lines[cell.under] = replace(answer, is_guess=True)
            if step.name in asked:
                (at_home if step.name == cell.under else elsewhere)[step.name] = answer
    return [(remarks | last_lines | elsewhere | at_home).get(name, Answer()) for name in asked]


def _evaluated(step: _Step, values: dict[str, float], whole: bool) -> Answer:
    """As Python would read it or, failing that, as a person types it: 40%, 0,4."""
    text = step.text.removeprefix("...")
    if isinstance(step.node, ast.Constant) and isinstance(step.node.value, str):
        text = step.node.value
    elif step.node:
        with suppress(ValueError, TypeError, ArithmeticError, RecursionError):
            if math.isfinite(value := typed.calculate(step.node, values, _FUNCTIONS)):
                return Answer(step.text, value)
    with suppress(ValueError):
        return Answer(step.text, typed.read_number(text, whole, values))
    return Answer(step.text)


def _steps(text: str) -> Iterator[_Step]:
    """A cell's statements. One that Python would refuse is taken a line at a time."""
    text = text.translate(typed.SIGNS)
    for code in [text] if _parsed(text) else _lines(text):
        if tree := _parsed(code):
            lines = code.encode().splitlines()
            yield from (step for statement in tree.body for step in _steps_in(statement, lines))
        elif found := _ASSIGNMENT.match(code):
            yield _Step(found[1], re.split("[=≈]", found[2])[-1].strip() or code)  # 3 / 12 = 0.25
        elif not code.startswith(("%", "!")):
            yield _Step("", code)


def _lines(text: str) -> list[str]:
    """Without comments. A calculation may run on from one line to the next."""
    lines: list[str] = []
    for line in filter(None, (x.partition("#")[0].strip(" \t\xa0\\") for x in text.splitlines())):
        if lines and (line[0] in "+-*/)" or lines[-1][-1] in "+-*/(="):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _steps_in(statement: ast.stmt, lines: list[bytes]) -> Iterator[_Step]:
    match statement:
        case ast.Assign(targets, value) if all(isinstance(x, ast.Name) for x in targets):
            yield from (_Step(name, _source(value, lines), value) for name in _names(*targets))
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if _are_apart(targets, values):
            for name, value in zip(_names(*targets), values, strict=True):
                yield _Step(name, _source(value, lines), value)
        case ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
            yield _Step(name, _source(value, lines), value)
        case ast.AugAssign(ast.Name(name), sign, value):
            yield _Step(name, _source(statement, lines), ast.BinOp(ast.Name(name), sign, value))
        case ast.Expr(ast.Call(ast.Name("print"), [value])) | ast.Expr(value):
            yield _Step("", _source(value, lines), value)
        case ast.FunctionDef(name) | ast.ClassDef(name):
            yield _Step(name, f"the code of {name}")
        case _:  # a loop, for one: whatever it sets is no longer known
            text = _source(statement, lines)
            yield from (_Step(name, text) for name in _names(statement, used=ast.Store))


def _are_apart(targets: list[ast.expr], values: list[ast.expr]) -> bool:
    """Whether `a, b = 1, 2` can be taken as one assignment after another."""
    are_names = len(targets) == len(values) and all(isinstance(x, ast.Name) for x in targets)
    return are_names and set(_names(*targets)).isdisjoint(_names(*values))


def _names(*nodes: ast.AST, used: type = ast.expr_context) -> list[str]:
    inside = (x for node in nodes for x in ast.walk(node))
    return [x.id for x in inside if isinstance(x, ast.Name) and isinstance(x.ctx, used)]


def _source(node: ast.expr | ast.stmt, lines: list[bytes]) -> str:
    """As `ast.get_source_segment`, which splits the whole cell again at every call."""
    own = lines[node.lineno - 1 : node.end_lineno]
    own[-1] = own[-1][: node.end_col_offset]
    own[0] = own[0][node.col_offset :]
    return b" ".join(line.strip() for line in own).decode()


def _parsed(text: str) -> ast.Module | None:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None
