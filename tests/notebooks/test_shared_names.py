"""A name that one cell leaves for another is set once, so cells can be run again in any order."""

import ast
from collections import defaultdict

import pytest
from IPython.core.inputtransformer2 import TransformerManager

from nbhelpers.lessons import sources
from nbhelpers.practice.names import SCOPES, names_borrowed, names_set

CHANGERS = {"fit", "partial_fit", "fit_transform", "set_params", "append", "extend", "update"}
CHANGERS |= {"sort", "pop", "add", "shuffle", "permutation", "choice", "normal", "random"}
CHANGERS |= {"integers", "uniform", "multinomial", "binomial", "close"}


def names_changed(tree):
    """The names whose objects a cell edits in place."""
    for node in ast.walk(ast.Module([x for x in tree.body if not isinstance(x, SCOPES)], [])):
        match node:
            case ast.AugAssign(target=ast.Name(id=name)):
                yield name
            case ast.Subscript(value=ast.Name(id=name), ctx=ast.Store()):
                yield name
            case ast.Attribute(value=ast.Name(id=name), ctx=ast.Store()):
                yield name
            case ast.Attribute(value=ast.Name(id=name), attr=method) if method in CHANGERS:
                yield name


def unsafe_names(cells):
    trees = [ast.parse(TransformerManager().transform_cell(code)) for code in cells]
    setters = defaultdict(int)
    for tree in trees:
        for name in names_set(tree):
            setters[name] += 1
    unsafe = {name for tree in trees for name in names_borrowed(tree) if setters[name] > 1}
    for tree in trees:
        fresh = {
            name for x in tree.body if not isinstance(x, ast.AugAssign) for name in names_set(x)
        }
        unsafe |= {name for name in names_changed(tree) if setters[name] and name not in fresh}
    return unsafe


@pytest.mark.parametrize("source", sources().values(), ids=list(sources()))
def test_no_cell_depends_on_a_name_that_another_resets_or_edits(source):
    assert unsafe_names([cell.text for cell in source.cells if cell.kind == "code"]) == set()


@pytest.mark.parametrize(
    ("cells", "unsafe"),
    [
        (["prior = 1", "print(prior)", "prior = 2"], {"prior"}),
        (["n = 1", "def f():\n    return n", "for n in [2]:\n    pass"], {"n"}),
        (["model = make()", "model.fit(X)"], {"model"}),
        (["total = 0", "total += 1"], {"total"}),
        (["for w in [1]:\n    print(w)", "for w in [2]:\n    print(w)"], set()),
    ],
)
def test_the_check_sees_each_kind(cells, unsafe):
    assert unsafe_names(cells) == unsafe
