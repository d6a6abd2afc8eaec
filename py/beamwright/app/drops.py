"""Hands the files that a player drops or picks to the screen that takes them."""

from collections.abc import Callable, Iterable, Mapping

from beamwright.app.context import Context
from beamwright.app.ui.files import FileScreen
from beamwright.app.ui.inbox import OfferedFile
from beamwright.app.ui.screen import Screen
from beamwright.level.files import is_level_file, is_pack_file

_PROGRESS_GOES_TO = "#class"  # never to an import, so that a drop cannot change the save
_PACKS_GO_TO = "#packs"


class Drops:
    def __init__(self, context: Context, open_screen: Callable[[str], Screen]) -> None:
        self._context, self._screen_for = context, open_screen
        self._file_screens: dict[type[Screen], FileScreen] = {}

    def reuse_screen(self, screen: Screen) -> Screen:
        """Return the screen or, if it takes files, the one of its kind that was made first.

        That earlier screen may still be working on files.
        """
        if isinstance(screen, FileScreen):
            return self._file_screens.setdefault(type(screen), screen)
        return screen

    def pick(self, files: Iterable[OfferedFile], screen: Screen) -> bool:
        """Hand files to a screen, and return whether it took them. If not, they are released."""
        if not isinstance(screen, FileScreen):
            self._context.effect("release-files", ids=[file.id for file in files])
            return False
        screen.take_files(sorted(files, key=lambda file: file.name))
        return True

    def drop(self, files: list[OfferedFile], current: Screen, address: str) -> None:
        """Hand dropped files to the screen that takes their kind, and go to that screen."""
        route = _route_for(files, current, address)
        screen = self._screen_for(route)
        if self.pick(files, screen) and screen is not current:
            self._context.go(route)

    def receive(self, contents: Mapping[int, str | None]) -> None:
        for screen in self._file_screens.values():
            screen.receive(dict(contents))


def _route_for(files: list[OfferedFile], current: Screen, address: str) -> str:
    names = [file.name for file in files]
    only_loose_levels = names and all(is_level_file(name) and "/" not in name for name in names)
    if address.startswith(_PROGRESS_GOES_TO) and not only_loose_levels:
        return _PROGRESS_GOES_TO
    if address.startswith(_PACKS_GO_TO):
        return _PACKS_GO_TO
    has_levels = any(is_level_file(name) or is_pack_file(name) for name in names)
    return current.levels_go_to if has_levels else _PROGRESS_GOES_TO
