"""Which cells of a notebook set the names that another cell reads."""

import ast
from collections.abc import Sequence

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from nbhelpers.course.notebooks import exercise_in, has_tag
from nbhelpers.practice import Lesson
from nbhelpers.practice.names import names_borrowed, names_imported, names_set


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
        offered = names_set(tree) | names_imported(tree)
        if cell.id in ids or offered & wanted:
            ids.add(cell.id)
            wanted = wanted - offered | names_borrowed(tree)
    return ids
