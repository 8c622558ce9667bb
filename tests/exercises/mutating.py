"""Make small, mechanical changes to a solution's source."""

import ast
import copy
from itertools import takewhile

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.MatMult: [ast.Mult],
    ast.BitOr: [ast.BitAnd, ast.BitXor],
    ast.BitAnd: [ast.BitOr],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Gt, ast.Lt],
    ast.Gt: [ast.GtE, ast.Lt, ast.Eq],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
NAMES = {
    "max": ["min", "mean"],
    "min": ["max"],
    "argmax": ["argmin"],
    "argmin": ["argmax"],
    "sum": ["mean", "max"],
    "mean": ["sum", "max"],
    "prod": ["sum", "min"],
    "var": ["std"],
    "nanmean": ["mean", "nanmedian"],
    "nanvar": ["var", "nanstd"],
    "log": ["log2", "log1p"],
    "exp": ["exp2"],
    "set": ["list"],
    "unique": ["sort"],
    "lower": ["upper"],
}
# What a loop might run over by mistake: one item too few, only two, or each item just once.
LOOPS = ["listed($)[1:]", "listed($)[:-1]", "listed($)[:2]", "dict.fromkeys($)"]


def listed(items):
    """The order of a set differs from run to run."""
    return sorted(items) if isinstance(items, set) else list(items)


HELPERS = {"listed": listed, "takewhile": takewhile}  # what mutants may call


def mutants(source):
    """Each different source that one change gives."""
    tree = ast.parse(source)
    for node in ast.walk(tree):  # annotations do not run
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    found = {ast.unparse(tree): None}
    for parent in ast.walk(tree):
        for field, value in ast.iter_fields(parent):
            children = value if isinstance(value, list) else [value]
            for place, child in enumerate(children):
                for changed in _changes(child, parent, field):
                    new = [*children[:place], changed, *children[place + 1 :]]
                    setattr(parent, field, new if isinstance(value, list) else changed)
                    found[ast.unparse(ast.fix_missing_locations(tree))] = None
            setattr(parent, field, value)
    return list(found)[1:]


def _changes(node, parent, field):
    if field == "annotation":
        return
    yield from (operator() for operator in OPERATORS.get(type(node), []))
    if field == "iter":
        yield from (_around(loop, node) for loop in LOOPS)
    match node:
        case ast.BinOp():
            yield from (node.left, node.right, _with(node, left=node.right, right=node.left))
        case ast.UnaryOp():
            yield node.operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Attribute():
            yield from (_with(node, attr=name) for name in NAMES.get(node.attr, []))
        case ast.Name(id="max" | "min" | "set" as name):
            yield ast.Name(NAMES[name][0])
        case ast.Compare(ops=[ast.In()]):  # a part of a word is found in a string
            yield _with(node, comparators=[_around('" ".join($)', node.comparators[0])])
        case ast.Call():
            yield from (first for first in node.args[:1] if not isinstance(first, ast.Starred))
            if isinstance(node.func, ast.Attribute):
                yield node.func.value
            for keyword in node.keywords:
                yield _with(node, keywords=[other for other in node.keywords if other != keyword])
            if node.args and isinstance(node.func, ast.Name) and node.func.id == "len":
                yield from (_around(f"$ {sign} 1", node) for sign in "+-")
        case ast.comprehension(ifs=[condition], target=ast.Name(id=name)):
            yield _with(node, ifs=[])
            test = f"lambda {name}: {ast.unparse(condition)}"
            yield _with(node, ifs=[], iter=_around(f"takewhile({test}, $)", node.iter))
        case ast.Assign():
            yield _with(node, value=_around("np.round($, 2)", node.value))
        case ast.AugAssign():
            yield ast.Assign([node.target], node.value)
        case ast.Continue():
            yield ast.Break()
        case ast.If(orelse=[]):
            yield _with(node, test=ast.Constant(True))
            if isinstance(parent, ast.For):
                yield _with(node, orelse=[ast.Break()])
        case ast.FunctionDef():
            yield from _into_an_argument(node)
    if isinstance(parent, ast.Call) and field == "args" and isinstance(node, ast.BinOp):
        yield _around("np.round($, 2)", node)
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.If):
        yield ast.Pass()


def _into_an_argument(function):
    """Store the result in an array of an argument's type, as `counts[i] = share` would."""
    *body, last = function.body
    if isinstance(last, ast.Return):
        for name in (argument.arg for argument in function.args.args):
            result = _around(f"np.array($).astype({name}.dtype)", last.value)
            yield _with(function, body=[*body, ast.Return(result)])


def _with(node, **fields):
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _around(template, node):
    return ast.parse(template.replace("$", f"({ast.unparse(node)})"), mode="eval").body
