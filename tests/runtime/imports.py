"""Runs inside the shipped runtime, with nothing lent: plays, then makes every late import."""

import dis
import json
import marshal
import sys
import zipfile
from importlib import import_module
from pathlib import Path
from types import CodeType

PYC_HEADER = 16
START = {"type": "start", "storage": {}, "width": 1280, "height": 800, "reducedMotion": False}


async def main():
    (wheel,) = Path.cwd().glob("beamwright-*.whl")
    precompiled, parsed = import_module("precompiled"), []
    compile_pattern = precompiled._compile_pattern
    precompiled._compile_pattern = lambda *key: parsed.append(repr(key)) or compile_pattern(*key)
    await import_module("installer").install(str(wheel), unpack)
    page = import_module("beamwright.app.page").start()
    initializer = import_module("beamwright.pieces.piece").Piece.__init__.__code__
    shortcuts = {
        "patterns parsed": list(parsed),
        "patterns alike": [
            precompiled._find_or_compile_pattern(*key) == compile_pattern(*key)
            for key in precompiled._patterns
        ],
        "methods ready": any(
            initializer is code
            for outer in precompiled._methods.values()
            for code in walk_code(outer)
        ),
    }
    answers = [page.dispatch(json.dumps(START | {"route": "", "visible": True})), page.frame()]
    for route in ("#levels", "#levels/enigma", "#play/classic-01"):
        answers += [page.dispatch(json.dumps({"type": "route", "route": route})), page.frame()]
    report = {"answers": answers, "to play": sorted(sys.modules), "missing": []}
    with zipfile.ZipFile(wheel) as archive:
        compiled = [archive.read(name) for name in archive.namelist() if name.endswith(".pyc")]
    for name in {
        name for each in compiled for name in list_imports(marshal.loads(each[PYC_HEADER:]))
    }:
        try:
            import_module(name)
        except ImportError:
            report["missing"].append(name)
    Path("report.json").write_text(json.dumps(report | shortcuts | {"in all": sorted(sys.modules)}))


def unpack(file, target):
    with zipfile.ZipFile(file) as archive:
        archive.extractall(target)


def walk_code(outer):
    yield outer
    for inner in outer.co_consts:
        if isinstance(inner, CodeType):
            yield from walk_code(inner)


def list_imports(module):
    for code in walk_code(module):
        if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:  # since to disassemble is slow
            steps = dis.get_instructions(code)
            yield from (step.argval for step in steps if step.opname == "IMPORT_NAME")
