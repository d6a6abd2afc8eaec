"""Keeps this tab's packs: those in storage, those that did not fit there, and the site's own."""

from itertools import count

from beamwright.app.context import Context
from beamwright.app.packs.listing import Listing, read_listing
from beamwright.app.work.tasks import Task
from beamwright.errors import BeamwrightError
from beamwright.level.packs.pack_file import wrap
from beamwright.level.packs.site_pack import split_site_text
from beamwright.progress.storage import PACKS, ROOM_FOR_PACKS

SITE = "site"

ReadResult = Listing | BeamwrightError


class PackStore:
    def __init__(self, context: Context) -> None:
        self._store = context.store
        site_pack, self.site_faults = split_site_text(context.site_pack)
        self._site = {SITE: site_pack} if site_pack else {}
        self._imported: dict[str, str] = {}  # in this tab, whether or not storage took them
        self._read: dict[str, ReadResult] = {}  # by text, which another tab may change
        self.last_played = ""  # the route of a level

    def texts(self) -> dict[str, str]:
        """Return the text of each pack's file, by the pack's id."""
        return {**self._imported, **self._list_stored(), **self._site}

    def is_kept(self, pack_id: str) -> bool:
        return pack_id in self._site or PACKS + pack_id in self._store.storage.texts

    def list_results(self) -> dict[str, ReadResult]:
        """Return the listing or the error of each pack that has been read so far."""
        return {each: self._read[text] for each, text in self.texts().items() if text in self._read}

    def list_unread(self) -> list[str]:
        return [each for each, text in self.texts().items() if text not in self._read]

    def read(self, pack_id: str) -> Task[None]:
        if (text := self.texts().get(pack_id)) is not None and text not in self._read:
            try:
                self._read[text] = yield from read_listing(text)
            except BeamwrightError as error:
                self._read[text] = error.with_traceback(None)

    def read_all(self) -> Task[None]:
        while unread := self.list_unread():
            yield from self.read(unread[0])

    def listings(self) -> dict[str, Listing]:
        return {
            each: read for each, read in self.list_results().items() if isinstance(read, Listing)
        }

    def id_of(self, pack: Listing) -> str | None:
        """Return the id of the very same pack, if it is among those that have been read."""
        same = (each for each, read in self.listings().items() if read.contents == pack.contents)
        return next(same, None)

    def add(self, pack: Listing) -> str:
        """Add a pack, and return its id. It replaces no other text, not even a damaged one."""
        text, pack_id = wrap(pack.contents), self.id_of(pack) or self._find_free_id(pack)
        if not self.is_kept(pack_id):
            self._imported[pack_id], self._read[text] = text, pack
            if sum(map(len, self._list_stored().values())) + len(text) <= ROOM_FOR_PACKS:
                self._store.keep(PACKS + pack_id, text)
        return pack_id

    def remove(self, pack_id: str) -> None:
        self._read.pop(self.texts()[pack_id], None)
        self._imported.pop(pack_id, None)
        self._store.storage.write(PACKS + pack_id, None)

    def _list_stored(self) -> dict[str, str]:
        texts = self._store.storage.texts
        return {key.removeprefix(PACKS): texts[key] for key in texts if key.startswith(PACKS)}

    def _find_free_id(self, pack: Listing) -> str:
        stem, taken = pack.contents.checksum()[:10], self.texts()
        ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(each for each in ids if each not in taken)
