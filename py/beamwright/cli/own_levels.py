"""Reads an author's folder or pack afresh each time that `beamwright play FOLDER` serves it."""

import click

from beamwright.errors import BeamwrightError
from beamwright.level.packs.loading import load_readable_levels
from beamwright.level.packs.pack_file import Pack
from beamwright.level.packs.site_pack import site_text


class OwnLevels:
    def __init__(self, path: str) -> None:
        """Read the path, and raise if it has no levels. Later reads report that as a fault."""
        self._path = path
        self._faults: tuple[str, ...] = ()
        self._write_site_text(load_readable_levels(path))

    def text(self) -> str:
        """Return the pack's text for the page, from the files as they are now."""
        try:
            return self._write_site_text(load_readable_levels(self._path))
        except BeamwrightError as error:
            return self._write_site_text(Pack("", (), (str(error),)))

    def _write_site_text(self, pack: Pack) -> str:
        text = site_text(pack)
        for fault in pack.faults:
            if fault not in self._faults:
                click.echo(f"Left out {fault}", err=True)
        self._faults = pack.faults
        return text
