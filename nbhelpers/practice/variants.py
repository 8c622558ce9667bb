"""Print a solution so that it runs by itself, and derive near copies of it by small edits."""

import ast
import inspect
import sys
from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any


@cache
def standalone_source(code: Any) -> str:
    """The source of a function or class, below those imports of its module that it uses."""
    source = inspect.getsource(code).rstrip()
    used = {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
    imports = []
    for node in ast.parse(inspect.getsource(sys.modules[code.__module__])).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if (alias.asname or alias.name) in used]
            if node.names:
                imports.append(ast.unparse(node))
    return "\n".join([*imports, "", "", source]).lstrip()


class Variant:
    """A function or class with some pieces of its source replaced. It is compiled on first use.

    A bug hunt's repairs, right and wrong, are edits to its faulty code.
    """

    def __init__(self, original: Any, edits: Mapping[str, str]) -> None:
        self.original, self.edits = original, edits
        self.__name__: str = original.__name__

    @cached_property
    def source(self) -> str:
        source = standalone_source(self.original)
        for old, new in self.edits.items():
            if source.count(old) != 1:
                raise LookupError(f"{old!r} must occur exactly once in {self.__name__}.")
            source = source.replace(old, new)
        return source

    @cached_property
    def compiled(self) -> Any:
        namespace = {"__name__": self.original.__module__}
        exec(self.source, namespace)
        return namespace[self.__name__]

    def __call__(self, *arguments: Any) -> Any:
        return self.compiled(*arguments)
