"""Take a student's cell apart into named calculations. It is parsed, and never run."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

from nbhelpers.practice import typed

_ASSIGNMENT = re.compile(r"([^\W\d]\w*)\s*=(?!=)(.*)")


@dataclass(frozen=True)
class Step:
    name: str  # empty for a calculation that stands alone
    text: str
    node: ast.expr | None = None  # if Python could parse it


def steps_of(text: str) -> Iterator[Step]:
    """A cell's statements. One that Python would refuse is taken a line at a time."""
    text = text.translate(typed.SIGNS)
    for code in [text] if _parsed(text) else _lines(text):
        if tree := _parsed(code):
            lines = code.encode().splitlines()
            yield from (step for statement in tree.body for step in _steps_in(statement, lines))
        elif found := _ASSIGNMENT.match(code):
            yield Step(found[1], found[2].strip())
        elif not code.startswith(("%", "!")):
            yield Step("", code)


def _lines(text: str) -> list[str]:
    """Without comments. A calculation may run on from one line to the next."""
    lines: list[str] = []
    for line in filter(None, (x.partition("#")[0].strip(" \t\xa0\\") for x in text.splitlines())):
        if lines and (line[0] in "+-*/)" or lines[-1][-1] in "+-*/(="):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _steps_in(statement: ast.stmt, lines: list[bytes]) -> Iterator[Step]:
    match statement:
        case ast.Assign(targets, value) if all(isinstance(x, ast.Name) for x in targets):
            yield from (Step(name, _source(value, lines), value) for name in _names(*targets))
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if _are_apart(targets, values):
            for name, value in zip(_names(*targets), values, strict=True):
                yield Step(name, _source(value, lines), value)
        case ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
            yield Step(name, _source(value, lines), value)
        case ast.AugAssign(ast.Name(name), sign, value):
            yield Step(name, _source(statement, lines), ast.BinOp(ast.Name(name), sign, value))
        case ast.Expr(ast.Call(ast.Name("print"), [value])) | ast.Expr(value):
            yield Step("", _source(value, lines), value)
        case ast.FunctionDef(name) | ast.ClassDef(name):
            yield Step(name, f"the code of {name}")
        case _:  # a loop, for one: whatever it sets is no longer known
            text = _source(statement, lines)
            yield from (Step(name, text) for name in _names(statement, used=ast.Store))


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
