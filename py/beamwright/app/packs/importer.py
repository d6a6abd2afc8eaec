"""Makes packs, or one level, of the files that the player has handed over at one go."""

from beamwright.app.packs.listing import Listing, read_listing
from beamwright.app.ui.inbox import Inbox, OfferedFile, ReceivedFile
from beamwright.app.work.tasks import Task
from beamwright.errors import BeamwrightError, printable
from beamwright.level import reader
from beamwright.level.files import is_hidden, is_level_file, is_pack_file, strip_txt_suffix
from beamwright.level.model import Level
from beamwright.level.packs import pack_file
from beamwright.level.packs.loading import make_pack_title, natural_sort_key
from beamwright.level.packs.pack_file import Contents, PackError, UniqueIds, prefix_errors, wrap
from beamwright.level.warnings import find_warnings
from beamwright.level.writer import write_level
from beamwright.words.speech import reword_cells

_NOTHING = "There is no level file (.toml) or pack (.beampack) in that folder."


class Importer:
    """Reads one batch of files. It stores nothing, so its task can be abandoned at any pause."""

    def __init__(self, inbox: Inbox, files: list[OfferedFile]) -> None:
        self._inbox = inbox
        self.packs: list[Listing] = []
        self.level: Level | None = None  # set if the only file was a level file
        self.faults: list[str] = []
        self.warnings: list[str] = []  # about level files that were read all the same
        self._alone = len(files) == 1 and "/" not in files[0].name
        self._files = self._choose_files(files)
        wanted = set(self._files)
        inbox.release([file for file in files if file not in wanted])
        inbox.add(self._files)

    def import_all(self) -> Task[None]:
        """Read the files. It yields the percentage done, also while it waits for the page."""
        gathered: dict[str, str] = {}  # level files as they go into a pack, by name
        unique_ids = UniqueIds()
        for done, file in enumerate(self._files):
            while (received := self._inbox.take()) is None:
                yield 100 * done // len(self._files)
            try:
                if is_level_file(file.name):
                    level = unique_ids.add(_read_level(received), file.name)
                    gathered[file.name] = write_level(level)
                    found = find_warnings(_require_data(received))
                    self.warnings += (f"{printable(file.name)}: {each}" for each in found)
                    self.level = level if self._alone else None
                else:
                    with prefix_errors(file.name):
                        self.packs.append((yield from read_listing(_require_data(received))))
            except BeamwrightError as error:
                self.faults.append(reword_cells(str(error)))
            yield 100 * (done + 1) // len(self._files)
        if gathered and not self._alone:
            yield from self._gather_pack(_make_title(list(gathered)), tuple(gathered.values()))

    def _gather_pack(self, title: str, texts: tuple[str, ...]) -> Task[None]:
        try:
            with prefix_errors(title):
                self.packs.append((yield from read_listing(wrap(Contents(title, texts)))))
        except BeamwrightError as error:
            self.faults.append(str(error))

    def _choose_files(self, files: list[OfferedFile]) -> list[OfferedFile]:
        """Return the files to read. Limits go by names and sizes, so nothing over one is read."""
        meant = sorted(filter(_should_read, files), key=lambda file: natural_sort_key(file.name))
        if not meant:
            self.faults.append(_NOTHING)
        self.faults += filter(None, map(_describe_size_fault, meant))
        wanted = [file for file in meant if not _describe_size_fault(file)]
        sizes = [file.size for file in wanted if is_level_file(file.name)]
        if len(sizes) > pack_file.MAX_LEVELS or sum(sizes) > pack_file.MAX_BYTES:
            cause = pack_file.TOO_MANY if len(sizes) > pack_file.MAX_LEVELS else pack_file.TOO_LARGE
            self.faults.append(f"{len(sizes):,} level files: {cause}")
            return [file for file in wanted if not is_level_file(file.name)]
        return wanted


def _should_read(file: OfferedFile) -> bool:
    """Tell whether to read a file. In a folder, only visible level files and packs are read."""
    _, in_folder, inner = file.name.partition("/")
    return not in_folder or ((is_pack_file(inner) or is_level_file(inner)) and not is_hidden(inner))


def _describe_size_fault(file: OfferedFile) -> str:
    if is_level_file(file.name) and file.size > reader.MAX_BYTES:
        return f"{printable(file.name)}: {reader.TOO_LARGE}."
    if file.size > pack_file.MAX_BYTES:
        return f"{printable(file.name)}: {pack_file.TOO_LARGE}"
    return ""


def _require_data(file: ReceivedFile) -> bytes:
    if file.data is None:
        raise PackError("the browser could not read it.")
    return file.data


def _read_level(file: ReceivedFile) -> Level:
    with prefix_errors(file.name):
        data = _require_data(file)
    return reader.parse_level(data, strip_txt_suffix(file.name))


def _make_title(names: list[str]) -> str:
    """Return a title for these files: their folder's name, or else the first file's."""
    first, *others = dict.fromkeys(name.partition("/")[0] for name in names)
    more = f" and {len(others)} more" if others else ""
    return make_pack_title(first)[: pack_file.LONGEST_TITLE - len(more)] + more
