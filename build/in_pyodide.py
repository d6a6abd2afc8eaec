"""Runs inside Pyodide, in the build's work folder.

Cuts the standard library down to what the page uses, adds micropip to it, and compiles that and
the engine's wheel with pyodide-build's `py-compile`.
"""

import ast
import codecs
import os
import sys
import traceback
import zipfile
from importlib import import_module
from pathlib import Path

# Looked up by name while the game runs, so no import statement shows them.
_CODECS = ("utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "cp437", "cp1252", "unicode_escape")


async def main() -> None:
    (wheel,) = Path().resolve().glob("beamwright-*.whl")
    (micropip_wheel,) = Path("tools").glob("micropip-*.whl")
    for tool in Path("tools").glob("*.whl"):
        with zipfile.ZipFile(tool) as archive:
            archive.extractall("/tools")
    sys.path.append("/tools")

    used = await _modules_used(wheel)
    with zipfile.ZipFile("stdlib.zip", "w") as target:
        with zipfile.ZipFile("python_stdlib.zip") as stdlib:
            for name in stdlib.namelist():
                if name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in used:
                    target.writestr(name, stdlib.read(name))
        with zipfile.ZipFile(micropip_wheel) as micropip:
            for name in micropip.namelist():
                if name.endswith(".py"):
                    target.writestr(name, micropip.read(name))

    os.environ["SOURCE_DATE_EPOCH"] = "1000000000"  # any fixed time keeps the bytecode the same
    py_compile = import_module("pyodide_build.cli.py_compile").main
    for path in ("stdlib.zip", str(wheel)):
        py_compile([path, "--silent", "--compression-level", "0"], standalone_mode=False)


async def _modules_used(wheel: Path) -> set[str]:
    """Do what the page does, and import all that the engine may import later."""
    await import_module("micropip").install(f"emfs:{wheel}", deps=False)
    with zipfile.ZipFile(wheel) as archive:
        sources = [archive.read(name) for name in archive.namelist() if name.endswith(".py")]
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [alias.name for alias in node.names]
            for name in [str(node.module)] if isinstance(node, ast.ImportFrom) else names:
                import_module(name)
    for codec in _CODECS:
        codecs.lookup(codec)
    try:
        codecs.lookup("no such codec")
    except LookupError:
        traceback.format_exc()  # a fault report imports more on first use
    return set(sys.modules)
