"""Unpacks the built site's assets into a folder that Pyodide can start from."""

import gzip
import re
import shutil

from support import SITE
from toolchain import WEB, find_node


def find_command(script, work):
    """The command that awaits the script's `main()` in `work`, where the wheel then lies."""
    wheel_name = re.search(r'"wheelName": "(.+?)"', (SITE / "index.html").read_text("utf-8"))[1]
    names = {"wasm": "pyodide.asm.wasm", "stdlib": "python_stdlib.zip", "wheel": wheel_name}
    for asset, name in names.items():
        (packed,) = (SITE / "assets").glob(f"{asset}-*")
        (work / name).write_bytes(gzip.decompress(packed.read_bytes()))
    for name in ("pyodide.asm.mjs", "pyodide-lock.json"):
        shutil.copy(WEB / "node_modules" / "pyodide" / name, work)
    return [find_node(), WEB / "tools" / "run-python.js", script, work, work]
