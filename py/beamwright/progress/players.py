"""Defines a player, who has a random id, a name and settings, and reads and writes one."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from beamwright.progress.fields import Fields

LONGEST_NAME = 24
DEFAULT_NAME = "Player 1"
_JOINERS = "\u200c\u200d"  # unseen, but part of emoji and of some scripts' spelling


class Settings(NamedTuple):
    """Holds a player's settings. `None` means that the player has not chosen."""

    patterns: bool | None = None
    motion: bool | None = None
    sound: bool | None = None
    spoilers: bool | None = None  # whether the codex shows what has not been met
    easiest_first: bool | None = None  # whether Next and the lists go by difficulty
    vibration: bool | None = None
    volume: int | None = None  # a percentage, from 1 up


class Player(NamedTuple):
    id: str
    name: str = DEFAULT_NAME
    settings: Settings = Settings()
    last_level: str = ""
    taught: tuple[str, ...] = ()  # mechanics that generated puzzles need not introduce again
    bookmark: str = ""  # the route for Continue, if the last play was outside the campaign

    def with_taught(self, mechanics: Iterable[str]) -> "Player":
        return self._replace(taught=tuple(sorted({*self.taught, *mechanics})))


def random_id() -> str:
    return os.urandom(12).hex()


def clean_name(name: str) -> str:
    kept = (c for c in name if c.isprintable() or c.isspace() or c in _JOINERS)
    return " ".join("".join(kept).split())


def read_player(fields: Fields) -> Player:
    fields.require("player")
    return Player(
        id=fields.text("player") or random_id(),
        name=clean_name(fields.text("name"))[:LONGEST_NAME] or DEFAULT_NAME,
        settings=_read_settings(fields.child("settings")),
        last_level=fields.text("last_level"),
        bookmark=fields.text("bookmark"),
    ).with_taught(fields.texts("taught"))


def _read_settings(fields: Fields) -> Settings:
    switches = {name: fields.flag(name) for name in Settings._fields if name != "volume"}
    return Settings(**switches, volume=min(fields.whole("volume"), 100) or None)


def player_values(player: Player) -> dict[str, object]:
    chosen = {name: on for name, on in player.settings._asdict().items() if on is not None}
    return {
        "player": player.id,
        "name": player.name,
        "settings": chosen,
        "last_level": player.last_level,
        **({"taught": player.taught} if player.taught else {}),
        **({"bookmark": player.bookmark} if player.bookmark else {}),
    }
