"""Runs inside Pyodide, in the build's work folder.

Cuts the standard library down to what the page uses, adds micropip and `library/` to it, and
compiles that and the engine's wheel with pyodide-build's `py-compile`.
"""

import ast
import codecs
import os
import py_compile
import sys
import traceback
import zipfile
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

# Looked up by name while the game runs, so no import statement shows them.
_CODECS = ("utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "cp437", "cp1252", "unicode_escape")
# Other modules take these if they are there, for work that the game never gives them.
_OPTIONAL = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression.")
_API = "beamwright.api"  # named by the package itself, but not in the page's wheel


async def main() -> None:
    (wheel,) = Path().resolve().glob("beamwright-*.whl")
    (micropip_wheel,) = Path("tools").glob("micropip-*.whl")
    for tool in Path("tools").glob("*.whl"):
        with zipfile.ZipFile(tool) as archive:
            archive.extractall("/tools")
    sys.path += ["/tools", "library"]

    precompiled = import_module("precompiled")
    precompiled.start_recording()
    used = await _find_used_modules(wheel)
    with zipfile.ZipFile("stdlib.zip", "w") as target:
        with zipfile.ZipFile("python_stdlib.zip") as stdlib:
            for name in stdlib.namelist():
                if _to_module_name(name) in used:
                    target.writestr(name, stdlib.read(name))
        with zipfile.ZipFile(micropip_wheel) as micropip:
            for name in micropip.namelist():
                if _to_module_name(name) in used:
                    target.writestr(name, micropip.read(name))
        for file in sorted(Path("library").glob("*.py")):
            target.writestr(file.name, file.read_bytes())
        target.writestr("precompiled_record.py", f"RECORD = {precompiled.dump_record()!r}")

    os.environ["SOURCE_DATE_EPOCH"] = "1000000000"  # any fixed time keeps the bytecode the same
    _compile(wheel)
    # The library goes without docstrings and asserts. The command has no option for that.
    py_compile.compile = partial(py_compile.compile, optimize=2)
    _compile(Path("stdlib.zip"))


def _compile(archive: Path) -> None:
    command = import_module("pyodide_build.cli.py_compile").main
    command([str(archive), "--silent", "--compression-level", "0"], standalone_mode=False)


def _to_module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _list_imports(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield str(node.module)
    # Only statements: to walk every expression too takes seconds.
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for inner in getattr(node, field, ()):
            yield from _list_imports(inner)


async def _find_used_modules(wheel: Path) -> set[str]:
    """Install the wheel, make every import that it holds, and return the modules then loaded."""
    await import_module("micropip").install(f"emfs:{wheel}", deps=False)
    with zipfile.ZipFile(wheel) as archive:
        sources = [archive.read(name) for name in archive.namelist() if name.endswith(".py")]
    for name in {name for source in sources for name in _list_imports(ast.parse(source))} - {_API}:
        import_module(name)
    for codec in _CODECS:
        codecs.lookup(codec)
    try:
        codecs.lookup("no such codec")
    except LookupError:
        traceback.format_exc()  # a fault report imports more on first use
    return {name for name in sys.modules if not f"{name}.".startswith(_OPTIONAL)}
