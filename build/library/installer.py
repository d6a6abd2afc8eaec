"""Has micropip install the engine's wheel, less the work that this wheel does not need."""

import shutil
from collections.abc import Callable
from importlib import import_module

import micropip


async def install(wheel: str, unpack: Callable[[str, str], None]) -> None:
    # The hash is only for a record, and gzip has proved the wheel whole. It has no compiled code.
    vars(import_module("micropip.wheelinfo"))["_generate_package_hash"] = lambda _: ""
    vars(import_module("pyodide._package_loader"))["get_dynlibs"] = lambda *_: []
    shutil.unregister_unpack_format("whl")
    shutil.register_unpack_format("whl", [".whl"], lambda file, to: unpack(file, str(to)))
    await micropip.install(f"emfs:{wheel}", deps=False)
    shutil.unregister_unpack_format("whl")  # a snapshot cannot hold a JavaScript function
