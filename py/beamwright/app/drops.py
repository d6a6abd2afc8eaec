"""Hands the files that a player drops or picks to the screen that takes them."""

from collections.abc import Callable, Iterable, Mapping

from beamwright.app.context import Context
from beamwright.app.ui.files import FileScreen
from beamwright.app.ui.inbox import Offered
from beamwright.app.ui.screen import Screen
from beamwright.level.files import is_level_file, plain_name

_PROGRESS_GOES_TO = "#class"  # never to an import, so that a drop cannot change the save
_PACKS_GO_TO = "#packs"


class Drops:
    def __init__(self, context: Context, screen_for: Callable[[str], Screen]) -> None:
        self._context, self._screen_for = context, screen_for
        self._takers: dict[type[Screen], FileScreen] = {}

    def kept(self, screen: Screen) -> Screen:
        """One of each kind that takes files is kept, so that its work outlasts a visit away."""
        if isinstance(screen, FileScreen):
            return self._takers.setdefault(type(screen), screen)
        return screen

    def pick(self, files: Iterable[Offered], taker: Screen) -> bool:
        """Whether the screen took them. If not, the page lets go of them."""
        if not isinstance(taker, FileScreen):
            self._context.effect("release-files", ids=[file.id for file in files])
            return False
        taker.take_files(sorted(files, key=lambda file: file.name))
        return True

    def drop(self, files: list[Offered], on: Screen, address: str) -> None:
        """They lead to whichever screen takes their kind."""
        route = _route_for(files, on, address)
        taker = self._screen_for(route)
        if self.pick(files, taker) and taker is not on:
            self._context.go(route)

    def receive(self, contents: Mapping[int, str | None]) -> None:
        for taker in self._takers.values():
            taker.receive(dict(contents))


def is_pack_file(name: str) -> bool:
    return plain_name(name).lower().endswith(".beampack")


def _route_for(files: list[Offered], on: Screen, address: str) -> str:
    names = [file.name for file in files]
    only_loose_levels = names and all(is_level_file(name) and "/" not in name for name in names)
    if address.startswith(_PROGRESS_GOES_TO) and not only_loose_levels:
        return _PROGRESS_GOES_TO
    if address.startswith(_PACKS_GO_TO):
        return _PACKS_GO_TO
    has_levels = any(is_level_file(name) or is_pack_file(name) for name in names)
    return on.levels_go_to if has_levels else _PROGRESS_GOES_TO
