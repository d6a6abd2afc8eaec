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
    await import_module("micropip").install(f"emfs:{wheel}", deps=False)
    page = import_module("beamwright.app.page").start()
    answers = [page.dispatch(json.dumps(START | {"route": "", "visible": True})), page.frame()]
    for route in ("#levels", "#levels/enigma", "#play/classic-01"):
        answers += [page.dispatch(json.dumps({"type": "route", "route": route})), page.frame()]
    report = {"answers": answers, "to play": sorted(sys.modules), "missing": []}
    with zipfile.ZipFile(wheel) as archive:
        compiled = [archive.read(name) for name in archive.namelist() if name.endswith(".pyc")]
    for name in {name for each in compiled for name in imports(marshal.loads(each[PYC_HEADER:]))}:
        try:
            import_module(name)
        except ImportError:
            report["missing"].append(name)
    Path("report.json").write_text(json.dumps(report | {"in all": sorted(sys.modules)}))


def imports(code):
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:  # since to disassemble is slow
        yield from (at.argval for at in dis.get_instructions(code) if at.opname == "IMPORT_NAME")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from imports(inner)
