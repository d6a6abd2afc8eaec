"""An author's own folder or pack, as `beamwright play FOLDER` serves it."""

import click

from beamwright.errors import BeamwrightError
from beamwright.level.packs.pack import Pack, sound_part_of
from beamwright.level.packs.site_pack import site_text


class OwnLevels:
    def __init__(self, path: str) -> None:
        """A path that has nothing to read raises here. Later on, that is only one more fault."""
        self._path = path
        self._faults: tuple[str, ...] = ()
        self._text_of(sound_part_of(path))

    def text(self) -> str:
        """For the page, from the files as they are now."""
        try:
            return self._text_of(sound_part_of(self._path))
        except BeamwrightError as error:
            return self._text_of(Pack("", (), (str(error),)))

    def _text_of(self, pack: Pack) -> str:
        text = site_text(pack)
        for fault in pack.faults:
            if fault not in self._faults:
                click.echo(f"Left out {fault}", err=True)
        self._faults = pack.faults
        return text
