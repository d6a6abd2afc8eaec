"""Pools many players' progress files into the average time and actions for each level."""

from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import suppress
from math import inf
from typing import NamedTuple

from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.level.text import decode
from beamwright.progress.classroom.win_checker import Verdict, WinChecker
from beamwright.progress.fields import Fields, SaveError, read_document
from beamwright.progress.records import PACKED, FirstWin, read_first_win, short_name
from beamwright.progress.transfer import MAX_BYTES
from beamwright.rating.score import Play, trimmed_mean

TOO_LARGE = f"it is over the limit of {MAX_BYTES // 2**20} MiB"
MOST_WINS = 10_000
MOST_WORK_A_FILE = 25_600_000
_MOST_OBJECTS = 3 * MOST_WINS  # an export has two a level, and a few besides
_WINS_A_PAUSE = 16
_OTHER_BOARD = Verdict("it was won on another version of the level")


class SkippedFile(NamedTuple):
    file: str
    cause: str


class LeftOutWin(NamedTuple):
    file: str
    level: str
    cause: str


class Claim(NamedTuple):
    level: str
    board: str
    win: FirstWin


class Submission(NamedTuple):
    """Holds the wins that one file claims."""

    file: str
    player: str
    claims: list[Claim]


def belongs_in_pool(path: str) -> bool:
    """Tell whether a file that was found in a folder is taken for a progress file."""
    name = path.rpartition("/")[2]
    return name.lower().endswith(".json") and not name.startswith(".")


class Pool:
    def __init__(
        self,
        boards: Mapping[str, str],
        find: Callable[[str], Level | None],
        *,
        from_packs: bool = True,
        most_per_tick: float = inf,
    ) -> None:
        """Start an empty pool.

        `boards` maps the id of each level being rated to its fingerprint, and `find` returns the
        level with an id. With `from_packs`, wins made in a pack of these levels count too.
        """
        self._boards, self._find = boards, find
        # Each level's id, by what progress files call the level.
        self._ids = {PACKED + short_name(key): key for key in boards if from_packs}
        self._ids |= {key: key for key in boards}
        self._checker = WinChecker(most_per_tick)
        self._wins: dict[str, dict[str, FirstWin]] = {}  # by level, then by player
        self.players: set[str] = set()  # those with a win that counts
        self.files = 0  # that were read
        self.wins = 0
        self.repeats = 0  # further wins of one level by one player
        self.unrated_wins = 0  # of levels that are not being rated
        self.other_files = 0  # in folders, and not taken for progress files
        self.skipped: list[SkippedFile] = []
        self.left_out: list[LeftOutWin] = []

    def skip(self, file: str, cause: str) -> None:
        self.skipped.append(SkippedFile(file, cause.rstrip(".")))

    def add_file(self, file: str, data: bytes) -> Generator[int, None, Submission | None]:
        """Pool one file, and return its wins of levels not being rated, or `None` if skipped.

        It yields so that the page can pause. Nothing changes until the last step, so it may be
        abandoned at any pause.
        """
        try:
            player, claims = yield from _read_claims(data)
        except BeamwrightError as error:
            self.skip(file, str(error))
            return None
        return (yield from self.add_submission(Submission(file, player, claims)))

    def add_submission(self, submission: Submission) -> Generator[int, None, Submission | None]:
        """Pool a file that has been read already, as `add_file` does."""
        file, player, claims = submission
        rated = [c._replace(level=self._ids[c.level]) for c in claims if c.level in self._ids]
        try:
            faults = yield from self._check_claims(rated)
        except BeamwrightError as error:
            self.skip(file, str(error))
            return None
        self.files += 1
        self.unrated_wins += len(claims) - len(rated)
        for claim, fault in zip(rated, faults, strict=True):
            if fault:
                self.left_out.append(LeftOutWin(file, claim.level, fault))
            else:
                self._count(player, claim.level, claim.win._replace(solution=""))
        return submission._replace(claims=[c for c in claims if c.level not in self._ids])

    def average(self) -> Iterator[tuple[str, Play]]:
        """Yield the id and the player data of each level that has any."""
        for level_id, wins in self._wins.items():
            seconds = trimmed_mean([win.seconds for win in wins.values()])
            actions = trimmed_mean([win.actions for win in wins.values()])
            yield level_id, Play(len(wins), seconds, actions)

    def _check_claims(self, claims: list[Claim]) -> Generator[int, None, list[str]]:
        faults: list[str] = []
        spent = 0
        for level_id, board, win in claims:
            verdict = _OTHER_BOARD
            if board in ("", self._boards[level_id]) and (level := self._find(level_id)):
                verdict = yield from self._checker.check(level, win.solution)
            faults.append(verdict.fault)
            spent += verdict.work
            if spent > MOST_WORK_A_FILE:
                raise SaveError("its solutions are too long to replay")
            if verdict.fault or len(faults) % _WINS_A_PAUSE == 0:
                yield 0
        return faults

    def _count(self, player: str, level_id: str, win: FirstWin) -> None:
        wins = self._wins.setdefault(level_id, {})
        if earlier := wins.get(player):
            self.repeats += 1
            win = min(earlier, win, key=lambda each: (not each.won_at, each.won_at or ""))
        else:
            self.wins += 1
        wins[player] = win
        self.players.add(player)


def _read_claims(data: bytes) -> Generator[int, None, tuple[str, list[Claim]]]:
    if len(data) > MAX_BYTES:
        raise SaveError(TOO_LARGE)
    text, too_many = decode(data), f"it lists more than {MOST_WINS:,} levels"
    if text.count("{") > _MOST_OBJECTS:  # before parsing, which cannot pause
        raise SaveError(too_many)
    fields = read_document(text)
    if fields.has("levels") and not (fields.has("player") or fields.has("first_wins")):
        raise SaveError("it is a ratings file, not a progress file")
    fields.require("player", "first_wins")
    if not (player := fields.text("player")):
        raise fields.wrong("player", "an id")
    entries = fields.children("first_wins")
    if len(entries) > MOST_WINS:
        raise SaveError(too_many)
    claims: list[Claim] = []
    for entry in entries:
        entry.require("level")
        claims.append(Claim(entry.text("level"), entry.text("board"), read_first_win(entry)))
        if len(claims) % _WINS_A_PAUSE == 0:
            yield 0
    for claim in _read_pack_wins(fields):
        claims.append(claim)
        if len(claims) % _WINS_A_PAUSE == 0:
            yield 0
    return player, claims


def _read_pack_wins(fields: Fields) -> Iterator[Claim]:
    """Yield an export's wins in packs. Damage to them does not spoil its other wins."""
    with suppress(SaveError):
        for entry in fields.children("levels"):
            with suppress(SaveError):
                if entry.text("level").startswith(PACKED) and entry.has("first_win"):
                    win = read_first_win(entry.child("first_win"))
                    yield Claim(entry.text("level"), entry.text("board"), win)
