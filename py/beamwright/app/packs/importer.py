"""Makes packs, or one level, of the files that the player has handed over at one go."""

from beamwright.app.drops import is_pack_file
from beamwright.app.packs.listing import Listing, listing
from beamwright.app.ui.inbox import Inbox, Offered, Received
from beamwright.app.work.tasks import Task
from beamwright.errors import BeamwrightError, printable
from beamwright.level import reader
from beamwright.level.files import is_hidden, is_level_file, plain_name
from beamwright.level.model import Level
from beamwright.level.packs import pack_file
from beamwright.level.packs.pack import Roll, file_order, naming, title_from
from beamwright.level.packs.pack_file import Contents, PackError, wrap
from beamwright.level.warnings import warnings_about
from beamwright.level.writer import write_level
from beamwright.words.speech import with_spoken_places

_NOTHING = "There is no level file (.toml) or pack (.beampack) in that folder."


class Importer:
    """It changes nothing of the player's, so it may be dropped at any pause."""

    def __init__(self, inbox: Inbox, files: list[Offered]) -> None:
        self._inbox = inbox
        self.packs: list[Listing] = []
        self.level: Level | None = None  # that of a level file that came alone
        self.faults: list[str] = []
        self.warnings: list[str] = []  # about level files that were read all the same
        self._alone = len(files) == 1 and "/" not in files[0].name
        self._files = self._wanted(files)
        wanted = set(self._files)
        inbox.release([file for file in files if file not in wanted])
        inbox.add(self._files)

    def importing(self) -> Task[None]:
        """Yields the percentage done, also while it waits for the page to read a file."""
        gathered: dict[str, str] = {}  # level files as they go into a pack, by name
        roll = Roll()
        for done, file in enumerate(self._files):
            while (received := self._inbox.take()) is None:
                yield 100 * done // len(self._files)
            try:
                if is_level_file(file.name):
                    level = roll.add(_level_in(received), file.name)
                    gathered[file.name] = write_level(level)
                    found = warnings_about(_data_of(received))
                    self.warnings += (f"{printable(file.name)}: {each}" for each in found)
                    self.level = level if self._alone else None
                else:
                    with naming(file.name):
                        self.packs.append((yield from listing(_data_of(received))))
            except BeamwrightError as error:
                self.faults.append(with_spoken_places(str(error)))
            yield 100 * (done + 1) // len(self._files)
        if gathered and not self._alone:
            yield from self._packing(_title_for(list(gathered)), tuple(gathered.values()))

    def _packing(self, title: str, texts: tuple[str, ...]) -> Task[None]:
        try:
            with naming(title):
                self.packs.append((yield from listing(wrap(Contents(title, texts)))))
        except BeamwrightError as error:
            self.faults.append(str(error))

    def _wanted(self, files: list[Offered]) -> list[Offered]:
        """The limits go by names and sizes, so nothing that is over one is ever read."""
        meant = sorted(filter(_is_meant, files), key=lambda file: file_order(file.name))
        if not meant:
            self.faults.append(_NOTHING)
        self.faults += filter(None, map(_size_fault, meant))
        wanted = [file for file in meant if not _size_fault(file)]
        sizes = [file.size for file in wanted if is_level_file(file.name)]
        if len(sizes) > pack_file.MAX_LEVELS or sum(sizes) > pack_file.MAX_BYTES:
            cause = pack_file.TOO_MANY if len(sizes) > pack_file.MAX_LEVELS else pack_file.TOO_LARGE
            self.faults.append(f"{len(sizes):,} level files: {cause}")
            return [file for file in wanted if not is_level_file(file.name)]
        return wanted


def _is_meant(file: Offered) -> bool:
    """A folder may hold anything. Whatever else the player hands over gets an answer."""
    _, in_folder, inner = file.name.partition("/")
    return not in_folder or ((is_pack_file(inner) or is_level_file(inner)) and not is_hidden(inner))


def _size_fault(file: Offered) -> str:
    if is_level_file(file.name) and file.size > reader.MAX_BYTES:
        return f"{printable(file.name)}: {reader.TOO_LARGE}."
    if file.size > pack_file.MAX_BYTES:
        return f"{printable(file.name)}: {pack_file.TOO_LARGE}"
    return ""


def _data_of(file: Received) -> bytes:
    if file.data is None:
        raise PackError("the browser could not read it.")
    return file.data


def _level_in(file: Received) -> Level:
    with naming(file.name):
        data = _data_of(file)
    return reader.parse_level(data, plain_name(file.name))


def _title_for(names: list[str]) -> str:
    """Their folder's name, or else the first one's."""
    first, *others = dict.fromkeys(name.partition("/")[0] for name in names)
    more = f" and {len(others)} more" if others else ""
    return title_from(first)[: pack_file.LONGEST_TITLE - len(more)] + more
