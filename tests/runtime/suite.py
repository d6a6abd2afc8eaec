"""Runs inside the shipped runtime: pytest, with all that it needs lent to it alone."""

import gc
import json
import sys
from importlib import import_module
from pathlib import Path

# Pyodide cannot duplicate file descriptors, and what is lent has no metadata for a header.
OPTIONS = ("--capture=sys", "-p", "no:faulthandler", "--no-header", "-rfEs")
NEEDS_THE_COMMAND = "tests/search/test_campaign.py::test_check_proves_every_level"


async def main():
    work = Path.cwd()
    (wheel,) = work.glob("beamwright-*.whl")
    await import_module("micropip").install(f"emfs:{wheel}", deps=False)
    gc.enable()  # as the game does when it begins
    sys.path.remove("")  # where `py/` would hide a module of pytest's
    sys.path += [str(work / "tests"), str(work / "build")]
    lender = import_module("runtime.lender")
    lender.lend_from(work / "whole_stdlib.zip", work / "tools", work / "py")
    prove_that_the_engine_cannot_borrow(lender)

    pytest = import_module("pytest")
    import_module("toolchain").find_node = lambda: pytest.skip("It needs a subprocess.")
    arguments = json.loads((work / "arguments.json").read_text())
    if status := pytest.main([*OPTIONS, "--deselect", NEEDS_THE_COMMAND, *arguments]):
        raise RuntimeError(f"pytest ended with {status!r}")


def prove_that_the_engine_cannot_borrow(lender):
    engine = vars(import_module("beamwright.errors"))
    assert engine["__file__"].startswith(lender.ENGINE)
    for statement in (
        "import statistics",
        "from urllib import request",
        "from beamwright import load_level",
        "__import__('importlib').import_module('statistics')",
        "__import__('datetime').datetime.strptime('1', '%d')",
    ):
        exec(statement, {})  # so that it is loaded, as if pytest had needed it
        try:
            exec(statement, dict(engine))
        except ModuleNotFoundError:
            continue
        raise AssertionError(f"The engine got away with: {statement}")
