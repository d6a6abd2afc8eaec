"""Builds the page's Python: the engine's wheel and the standard library, both as bytecode."""

import io
import shutil
import zipfile
from pathlib import Path
from typing import NamedTuple

from hatchling.builders.wheel import WheelBuilder

import summaries
from docstrings import shorten_docstrings
from toolchain import ROOT, WEB, fetch_wheels, find_node, run

_PROJECT = {
    "project": {"name": "beamwright", "dynamic": ["version"]},
    "tool": {"hatch": {"version": {"path": "beamwright/__init__.py"}}},
}
_PACKAGE = ROOT / "py" / "beamwright"
_NOT_IN_THE_PAGE = ("__main__.py", "cli", "api", "svg")


class Engine(NamedTuple):
    wheel_name: str
    wheel: bytes
    stdlib: bytes


def build_engine(work: Path, ratings: Path | None) -> Engine:
    _build_wheel(work, ratings)
    shutil.copytree(fetch_wheels(), work / "tools")
    shutil.copytree(ROOT / "build" / "library", work / "library")
    shutil.copy(WEB / "node_modules" / "pyodide" / "python_stdlib.zip", work)
    # Bytecode must come from the runtime's own Python, whichever one runs this build.
    run(find_node(), WEB / "tools" / "run-python.js", ROOT / "build" / "in_pyodide.py", work)
    (wheel,) = work.glob("beamwright-*.whl")
    return Engine(wheel.name, _repack(wheel), _repack(work / "stdlib.zip"))


def _build_wheel(work: Path, ratings: Path | None) -> None:
    """Build a wheel of the engine and the levels, without the command or any dependency."""
    package = work / "source" / "beamwright"
    shutil.copytree(_PACKAGE, package, ignore=_list_excluded)
    for module in package.rglob("*.py"):
        module.write_bytes(shorten_docstrings(module.read_bytes()))
    shutil.copytree(ROOT / "levels", package / "levels")
    summaries.write_summaries_file(package / "levels", ratings)
    builder = WheelBuilder(str(package.parent), config=_PROJECT)
    list(builder.build(directory=str(work), versions=["standard"]))


def _list_excluded(folder: str, _: list[str]) -> list[str]:
    return ["__pycache__", *(_NOT_IN_THE_PAGE if Path(folder) == _PACKAGE else ())]


def _repack(archive: Path) -> bytes:
    """Return a zip's bytes with no dates and no compression.

    Without dates, the same source gives the same bytes. Compression is left to the browser, which
    undoes it far faster than Python in WebAssembly would.
    """
    packed = io.BytesIO()
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(packed, "w") as target:
        names = sorted(source.namelist())
        for name in names:
            is_record = name.endswith(".dist-info/RECORD")
            content = _write_record(names) if is_record else source.read(name)
            target.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


def _write_record(names: list[str]) -> bytes:
    """Return a wheel's list of its files. The one that it had names sources that are now compiled.

    It has no hashes, which micropip does not read and gzip cannot shrink.
    """
    return "".join(f"{name},,\n" for name in names).encode()
