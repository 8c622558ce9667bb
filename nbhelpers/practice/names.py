"""The names that a cell of code sets, and those that it reads."""

import ast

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
        own |= names_set(statement) | names_imported(statement)
    return borrowed


def names_imported(node: ast.AST) -> set[str]:
    aliases = [x for x in ast.walk(node) if isinstance(x, ast.alias)]
    return {x.asname or x.name.partition(".")[0] for x in aliases}
