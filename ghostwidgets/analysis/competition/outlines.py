"""What a student's .py file defines and imports, found without running it."""

from __future__ import annotations

import ast
import symtable
import warnings
from typing import NamedTuple


class Outline(NamedTuple):
    has_bot: bool | None
    """None if only running the file can tell."""
    imports: set[str]
    """Each part of each imported module's name."""


def outline_of(source: bytes) -> Outline:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            symbols = symtable.symtable(ast.unparse(tree), "bot", "exec").get_symbols()
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Outline(None, set())
    imports: set[str] = set()
    has_star = False
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports.update(part for alias in node.names for part in alias.name.split("."))
        elif isinstance(node, ast.ImportFrom):
            imports.update((node.module or "").split("."))
            has_star |= node.names[0].name == "*"
    if any(each.get_name() == "bot" and each.is_local() for each in symbols):
        return Outline(True, imports)
    return Outline(None if has_star else False, imports)
