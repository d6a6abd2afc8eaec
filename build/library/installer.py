"""Has micropip install the engine's wheel, using the page's faster unpacker."""

import shutil
from collections.abc import Callable

import micropip


async def install(wheel: str, unpack: Callable[[str, str], None]) -> None:
    shutil.unregister_unpack_format("whl")
    shutil.register_unpack_format("whl", [".whl"], lambda file, to: unpack(file, str(to)))
    await micropip.install(f"emfs:{wheel}", deps=False)
    shutil.unregister_unpack_format("whl")  # a snapshot cannot hold a JavaScript function
