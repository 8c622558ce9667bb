"""The engine serves every likelihood and knows none of them."""

import ast
from pathlib import Path

import pytest

from nbhelpers.models import engine

ENGINE_FILES = sorted(Path(engine.__file__).parent.glob("*.py"))


@pytest.mark.parametrize("file", ENGINE_FILES, ids=lambda file: file.name)
def test_the_engine_imports_nothing_of_ours_but_itself(file):
    imported = []
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            imported += [f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names]
    ours = [name for name in imported if name.startswith(("nbhelpers", ".."))]
    assert [name for name in ours if not name.startswith(f"{engine.__name__}.")] == []
