"""Find the one small edit that makes wrong code right. Its place and kind are the diagnosis."""

import ast
import linecache
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from time import monotonic
from typing import Any

import numpy as np

from nbhelpers.practice.limit import SLOWNESS, Limit
from nbhelpers.practice.slips import edits
from nbhelpers.practice.slips.signs import functions_in
from nbhelpers.practice.slips.slip import Slip
from nbhelpers.practice.trial import attempt

SECONDS = 2.0 * SLOWNESS  # for a whole search. Most end within a tenth of this
_STEPS = 20_000  # for one edited copy, which may well loop for ever

# Told as a search begins. The answer is known to be wrong by then, and a slow machine can say so.
listeners: list[Callable[[], object]] = []


@dataclass(frozen=True)
class Code:
    """Statements that define `name` when they run among the `surroundings`."""

    tree: ast.Module
    name: str
    surroundings: Mapping[str, Any]
    lines: Sequence[str]  # of the file or cell that holds them


def code_of(answer: Any) -> Code | None:
    """A function or class with the helpers from its own cell, if Python still has their source."""
    if not (functions := functions_in(answer)):
        return None
    first, scope = functions[0].__code__, dict(functions[0].__globals__)
    lines = linecache.getlines(first.co_filename)
    with suppress(SyntaxError, ValueError, StopIteration):
        whole = ast.parse("".join(lines))
        definition = next(
            node
            for node in ast.walk(whole)
            if isinstance(node, ast.FunctionDef | ast.ClassDef)
            and node.name == answer.__name__
            and node.lineno <= first.co_firstlineno <= (node.end_lineno or 0)
        )
        named = {x.id for x in ast.walk(definition) if isinstance(x, ast.Name)} - {definition.name}
        helpers = [x for x in whole.body if isinstance(x, ast.FunctionDef) and x.name in named]
        cells = (cell.cell_contents for cell in functions[0].__closure__ or ())
        scope.update(zip(first.co_freevars, cells, strict=True))
        return Code(ast.Module([*helpers, definition], []), definition.name, scope, lines)
    return None


def search(
    code: Code,
    is_wanted: Callable[[Any, Limit], bool],
    kinds: Sequence[edits.Kind] = edits.EDITS,
) -> Slip | None:
    """The slip mended by the first edit after which what the code defines is as wanted."""
    for listener in listeners:
        listener()
    deadline = monotonic() + SECONDS
    for slip, line in _edit_in_turn(code.tree, kinds):
        if monotonic() > deadline:
            break
        limit, scope = Limit(_STEPS, SECONDS), {"np": np, **code.surroundings, "__name__": "edited"}

        def define(scope: dict[str, Any] = scope) -> Any:
            exec(compile(code.tree, "<edited>", "exec"), scope)
            return scope[code.name]

        defined = attempt(define, limit=limit, keep=lambda value: value)
        if not defined.error and is_wanted(defined.value, limit):
            return replace(slip, line=f"line {line}:  {code.lines[line - 1].strip()}")
    return None


def _edit_in_turn(tree: ast.Module, kinds: Sequence[edits.Kind]) -> Iterator[tuple[Slip, int]]:
    """Change the tree in place. Each edit stands until the next is asked for."""
    places, names = list(_places(tree, 1)), _variables(tree)
    for kind in kinds:
        for parent, field, index, line in places:
            whole = getattr(parent, field)
            for slip, new in kind(whole if index is None else whole[index], names):
                for node in new if isinstance(new, list) else [new]:
                    ast.fix_missing_locations(node)
                spliced = new if index is None else [*whole[:index], new, *whole[index + 1 :]]
                setattr(parent, field, spliced)
                yield slip, new.lineno if isinstance(new, edits.Moved) else line
                setattr(parent, field, whole)


def _places(parent: ast.AST, line: int) -> Iterator[tuple[ast.AST, str, int | None, int]]:
    """Each block of statements and each node that can be edited, and the line that it is on."""
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns") or (field == "func" and _is_just_a_name(value)):
            continue
        if field in ("body", "orelse") and isinstance(value, list):
            yield parent, field, None, line
        for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(node, ast.AST):
                if field != "func":
                    yield parent, field, index, getattr(node, "lineno", line)
                yield from _places(node, getattr(node, "lineno", line))


def _is_just_a_name(function: ast.expr) -> bool:
    return isinstance(function, ast.Name) or ast.unparse(function).startswith(("np.", "math."))


def _variables(tree: ast.Module) -> list[str]:
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and node.arg != "self":
            found.append(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found.append(node.id)
    return list(dict.fromkeys(found))
