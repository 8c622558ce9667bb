"""Which cells of a notebook set the names that another cell reads."""

import ast
from collections.abc import Sequence

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from nbhelpers.course.notebooks import exercise_in, has_tag
from nbhelpers.practice import Lesson

SCOPES = ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension


def names_set(node: ast.AST) -> set[str]:
    """The names that code sets in the notebook itself, and not inside a function."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return {node.id}
    children = [] if isinstance(node, SCOPES) else ast.iter_child_nodes(node)
    return set().union(*map(names_set, children))


def names_borrowed(tree: ast.Module) -> set[str]:
    """The names that a cell reads before it has set them. A function reads them when called."""
    own: set[str] = set()
    borrowed: set[str] = set()
    for statement in tree.body:
        nodes = list(ast.walk(statement))
        read = {x.id for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Load)}
        inner = {x.id for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)}
        inner |= {x.arg for x in nodes if isinstance(x, ast.arg)}
        is_assignment = isinstance(statement, ast.Assign)
        borrowed |= read - own - (inner - names_set(statement) if is_assignment else inner)
        own |= names_set(statement) | _imported(statement)
    return borrowed


def needed_by(
    chosen: Sequence[NotebookNode], cells: Sequence[NotebookNode], lesson: Lesson
) -> set[str]:
    """The ids of the chosen cells, and of all among `cells` that they cannot run without."""
    ids, wanted = {cell.id for cell in chosen}, set[str]()
    for cell in reversed([x for x in cells if x.cell_type == "code"]):
        if has_tag(cell, "exercise"):  # which sets nothing, but may try an answer out on the data
            if cell.id in ids:
                task = exercise_in(cell, lesson)
                wanted |= names_borrowed(ast.parse(task.try_out)) - {task.name, *task.given()}
            continue
        tree = ast.parse(TransformerManager().transform_cell(cell.source))
        offered = names_set(tree) | _imported(tree)
        if cell.id in ids or offered & wanted:
            ids.add(cell.id)
            wanted = wanted - offered | names_borrowed(tree)
    return ids


def _imported(node: ast.AST) -> set[str]:
    aliases = [x for x in ast.walk(node) if isinstance(x, ast.alias)]
    return {x.asname or x.name.partition(".")[0] for x in aliases}
