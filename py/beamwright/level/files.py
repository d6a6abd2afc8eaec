"""What a file's name says of it, and reading one that may be huge."""

from os import PathLike
from pathlib import Path, PurePath


def plain_name(name: str) -> str:
    """Without the .txt that Notepad may have added."""
    return name[:-4] if name.lower().endswith(".txt") else name


def is_level_file(name: str) -> bool:
    return plain_name(name).lower().endswith(".toml")


def is_hidden(name: str) -> bool:
    """Such as the ._ files of macOS and an editor's lock files, which end as levels do."""
    return any(part.startswith(".") for part in name.split("/"))


def default_id(name: str) -> str:
    return PurePath(plain_name(name) if is_level_file(name) else name).stem


def read_up_to(path: str | PathLike[str], limit: int) -> bytes:
    """All of the file, or just enough to tell that it is too large."""
    with Path(path).open("rb") as file:
        return file.read(limit + 1)
