"""Takes the docstrings out of the page's engine, where nothing reads them.

`python -OO` would drop the asserts too, and leave `dataclasses` to write a docstring for each class
at every start.
"""

import ast
from collections.abc import Iterator

_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def shorten_docstrings(source: bytes) -> bytes:
    """Return the source with each docstring cut down to its owner's name, and no line moved.

    The bytecode holds that name anyway, so it takes no more room.
    """
    lines = source.splitlines(keepends=True)
    for name, docstring in _find_docstrings(ast.parse(source)):
        first, last = docstring.lineno - 1, (docstring.end_lineno or docstring.lineno) - 1
        before, after = (
            lines[first][: docstring.col_offset],
            lines[last][docstring.end_col_offset :],
        )
        lines[first : last + 1] = [before + repr(name).encode() + after, *[b"\n"] * (last - first)]
    return b"".join(lines)


def _find_docstrings(owner: ast.Module | _Definition) -> Iterator[tuple[str, ast.stmt]]:
    if ast.get_docstring(owner, clean=False):
        yield getattr(owner, "name", ""), owner.body[0]
    for inner in owner.body:
        if isinstance(inner, _Definition):
            yield from _find_docstrings(inner)
