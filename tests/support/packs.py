"""Small packs, and ways to spoil one."""

import json
from dataclasses import replace

from beamwright import load_level
from beamwright.level.packs.pack_file import Contents, write_pack
from beamwright.level.writer import write_level

MARKUP = '</script><!--<script><img src=x onerror="throw 1">&amp; é 🔦'


def own(number, **changes):
    """A Classic level under an id of its own."""
    return replace(load_level(f"classic-{number:02}"), **{"id": f"own-{number}", **changes})


def pack_text(title="Mine", numbers=(1, 2, 3)):
    return write_pack(title, [own(number) for number in numbers])


def forged(texts, title="Mine", **changes):
    """With a right checksum, whatever it holds."""
    checksum = Contents(title, tuple(texts)).checksum()
    values = {"format": 1, "title": title, "levels": texts, "checksum": checksum}
    return json.dumps(values | changes)


def write_folder(folder, **levels):
    folder.mkdir(parents=True, exist_ok=True)
    for name, level in levels.items():
        text = level if isinstance(level, str) else write_level(level)
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return str(folder)
