"""The public verbs. Each result holds plain values, and is what the command prints as JSON."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Literal

from beamwright.app.progress.disk import add_file, progress_files
from beamwright.app.progress.pool import LeftOutWin, Pool, SkippedFile
from beamwright.errors import BeamwrightError, LevelError, printable, quote, suggest
from beamwright.level.folders import level_files
from beamwright.level.model import Level
from beamwright.level.reader import read_level_file
from beamwright.level.shipped import shipped_files
from beamwright.level.writer import fingerprint
from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.geometry import DIRECTION_NAMES, Cell
from beamwright.rating.catalogue import static_score
from beamwright.rating.finder import finding
from beamwright.rating.score import Rating, ratings_of
from beamwright.search.answers import UNKNOWN, Answer
from beamwright.search.checks import ParVerdict, judge_par, playing, replaying
from beamwright.search.generator.attempts import generate_level
from beamwright.search.generator.classic import CLASSIC
from beamwright.search.hints import hinting, past_of
from beamwright.search.jobs import Job, T, finish, within_seconds
from beamwright.search.solver import solving
from beamwright.world.actions import actions_text, parse_actions
from beamwright.world.chamber import bonuses_of
from beamwright.world.state import State

DEFAULT_SECONDS = 30.0
DEFAULT_DIFFICULTY = 15
MAX_DIFFICULTY = len(CLASSIC)
MAX_SEED = 2**64 - 1
SHIPPED = "shipped"  # as a folder, the levels that come with the game
_LEAST_REPLAY_SECONDS = 5.0  # what is told not to search must still play its moves
_TOO_SLOW = "The light could not be traced in the time allowed."

LevelLike = Level | str | PathLike[str]
Tracker = Callable[[Sequence[str], str], Iterable[str]]


@dataclass(frozen=True, order=True)
class TracedBeam:
    at: Cell
    heading: str
    color: str


@dataclass(frozen=True)
class TracedReceiver:
    at: Cell
    wants: str
    sees: str | None
    active: bool


@dataclass(frozen=True)
class TracedWalker:
    at: Cell
    speed: int
    heading: str | None  # while it is paused on its way out of a portal
    gun: bool
    in_control: bool


@dataclass(frozen=True)
class Trace:
    cleared: bool
    settled: bool
    moves: int
    beams: list[TracedBeam]
    receivers: list[TracedReceiver]
    cuts: list[Cell]
    walkers: list[TracedWalker] = field(default_factory=list)


@dataclass(frozen=True)
class Solution:
    status: Literal["solved", "unsolvable", "unknown"]
    par: int | None
    solution: str | None


@dataclass(frozen=True)
class Hint:
    at: Cell | None
    undo: int
    nearest: bool
    wait: int = 0  # ticks to wait before the move


@dataclass(frozen=True)
class Check:
    """A field is `None` where the level states nothing to check, or could not be read."""

    id: str | None
    faults: list[str]
    valid: bool
    cleared_at_start: bool | None = None
    solution_clears: bool | None = None
    par: ParVerdict | None = None
    fewest_moves: int | None = None


@dataclass(frozen=True)
class Mechanics:
    mechanics: dict[str, int]  # occurrences, by id
    static: int


@dataclass(frozen=True)
class Ratings:
    levels: list[Rating]  # easiest first
    boards: dict[str, str]  # each level's fingerprint
    files: int
    players: int
    wins: int
    skipped: list[SkippedFile]
    left_out: list[LeftOutWin]
    repeats: int  # further wins of one level by one player
    unrated_wins: int  # of levels that are not in the folder
    other_files: int  # in folders, and not taken for progress files


def load_level(source: LevelLike) -> Level:
    """The level in a file, or the shipped one with this id."""
    if isinstance(source, Level):
        return source
    path, shipped = Path(source), shipped_files()
    if os.path.exists(path) or path.suffix or len(path.parts) > 1:  # noqa: PTH110 - never raises
        return read_level_file(source)
    if path.name not in shipped:
        raise LevelError(
            f"{quote(path.name)} is no file or shipped level. {suggest(path.name, shipped)}"
        )
    return read_level_file(shipped[path.name])


def trace(level: LevelLike, moves: str = "", *, seconds: float = DEFAULT_SECONDS) -> Trace:
    """The light on the board after these moves."""
    return trace_of(position(load_level(level), moves, seconds))


def trace_of(state: State) -> Trace:
    outcome = state.outcome
    light = outcome.light
    named = ((cell, DIRECTION_NAMES[way], COLOR_NAMES[color]) for cell, way, color in light.beams)
    return Trace(
        cleared=outcome.cleared,
        settled=outcome.settled,
        moves=state.moves,
        beams=[TracedBeam(*beam) for beam in sorted(named)],
        receivers=[
            TracedReceiver(
                r.cell, COLOR_NAMES.get(r.wants, "any"), COLOR_NAMES.get(r.sees), r.active
            )
            for r in sorted(outcome.readings.values())
        ],
        cuts=sorted(set(light.cuts)),
        walkers=[
            TracedWalker(cell, speed, way and DIRECTION_NAMES.get(way), gun, number == state.active)
            for number, (cell, gun, speed, way) in enumerate(outcome.walkers)
        ],
    )


def solve(level: LevelLike, moves: str = "", *, seconds: float = DEFAULT_SECONDS) -> Solution:
    """The fewest further moves that clear the level after these."""
    level, actions = load_level(level), parse_actions(moves)
    start = _played(playing(level.opening, actions), seconds) if actions else level.opening
    answer = _answer(start, seconds) if start else UNKNOWN
    if answer.status != "solved":
        return Solution(answer.status, None, None)
    return Solution(answer.status, answer.cost, actions_text(answer.moves))


def hint(level: LevelLike, moves: str = "") -> Hint:
    """A cell that has to change to reach the clear nearest to the position after these moves."""
    level = load_level(level)
    positions: list[State] = []
    position(level, moves, DEFAULT_SECONDS, positions.append)
    advice = finish(hinting(level, positions[-1], past_of(positions)))
    at = advice.move.cell if advice.move else advice.stand(positions[-1])
    return Hint(at, advice.undo, advice.nearest, advice.waits)


def check(level: LevelLike, *, seconds: float = DEFAULT_SECONDS) -> Check:
    """Whether a level is sound. A file that cannot be read is a fault, not an exception."""
    try:
        level = load_level(level)
    except LevelError as error:
        return Check(id=None, faults=[str(error)], valid=False)
    if not _played(playing(level.opening, ()), seconds):
        return Check(id=level.id, faults=[_TOO_SLOW], valid=True)
    receivers, cleared = level.opening.outcome.readings, level.opening.outcome.cleared
    answer = _answer(level.opening, seconds)
    fewest = answer.cost if answer.status == "solved" else None
    bad_solution = _played(replaying(level), seconds)
    clears = None if level.solution is None or bad_solution is None else not bad_solution
    par = judge_par(level, answer, bool(clears))
    faults = (
        "It is cleared at the start." if cleared else None,
        None if receivers or level.opening.walkers else "It has no receiver.",
        "It cannot be cleared." if answer.status == "unsolvable" else None,
        "Its solution could not be played in the time allowed."
        if bad_solution is None
        else bad_solution,
        _bonus_fault(level, seconds),
        f"Its par of {level.par} is wrong" + ("." if fewest is None else f": it takes {fewest}.")
        if par == "wrong"
        else None,
    )
    return Check(
        id=level.id,
        faults=[fault for fault in faults if fault],
        valid=True,
        cleared_at_start=cleared,
        solution_clears=clears,
        par=par,
        fewest_moves=fewest,
    )


def _bonus_fault(level: Level, seconds: float) -> str | None:
    if level.bonus_solution is None:
        return None
    last = deque[State](maxlen=1)
    fault = _played(replaying(replace(level, solution=level.bonus_solution), last.append), seconds)
    if fault != "":
        return (fault or _TOO_SLOW).replace("Its solution", "Its bonus solution")
    picked = bonuses_of(last[0].outcome.board).values()
    return None if any(picked) else "Its bonus solution picks up no bonus."


def generate(seed: int, difficulty: int = DEFAULT_DIFFICULTY) -> Level:
    """A new level, made to the recipe of the Classic level numbered `difficulty`."""
    if not 1 <= difficulty <= MAX_DIFFICULTY:
        raise BeamwrightError(f"The difficulty must be from 1 to {MAX_DIFFICULTY}.")
    if not 0 <= seed <= MAX_SEED:
        raise BeamwrightError(f"The seed must be from 0 to {MAX_SEED}.")
    recipe = CLASSIC[difficulty - 1].recipe
    return generate_level(recipe, seed, level_id=f"seed-{seed}-{difficulty}", title=f"Seed {seed}")


def mechanics(level: LevelLike, *, seconds: float = DEFAULT_SECONDS) -> Mechanics:
    """What a level shows, found from its solution or, without one, by solving it."""
    level = load_level(level)
    counts = _played(finding(level), seconds)
    if counts is None:
        deed = "solved" if level.solution is None else "replayed"
        raise LevelError(f"{quote(level.id)} could not be {deed} in the time allowed.")
    return Mechanics(counts, static_score(counts))


def rate(
    folder: str | PathLike[str],
    *progress: str | PathLike[str],
    seconds: float = DEFAULT_SECONDS,
    track: Tracker = lambda files, _: files,
) -> Ratings:
    """A folder's levels, by their mechanics and by the wins in these progress files and folders.

    Each list of files is passed through `track` with a caption, as for a progress bar.
    """
    sources = _levels_in(os.fspath(folder))
    levels = {level.id: level for level in sources.values()}
    boards = {key: fingerprint(level) for key, level in levels.items()}
    pool = Pool(boards, levels.get)
    files = [file for path in progress for file in progress_files(os.fspath(path), pool)]
    statics = {}
    for source in track(list(sources), "Scoring"):
        level = sources[source]
        try:
            statics[level.id] = mechanics(level, seconds=seconds).static
        except LevelError as error:
            raise LevelError(f"{printable(source)}: {error}") from None
    for file in track(files, "Pooling"):
        add_file(file, pool)
    return Ratings(
        levels=ratings_of(statics, finish(pool.averaging())),
        boards=boards,
        files=pool.files,
        players=len(pool.players),
        wins=pool.wins,
        skipped=pool.skipped,
        left_out=pool.left_out,
        repeats=pool.repeats,
        unrated_wins=pool.unrated_wins,
        other_files=pool.other_files,
    )


def _levels_in(folder: str) -> dict[str, Level]:
    """By their files."""
    shipped = folder == SHIPPED and not os.path.exists(folder)  # noqa: PTH110
    levels, files_by_id = {}, dict[str, str]()
    for file in map(str, shipped_files().values() if shipped else level_files(folder)):
        level = levels[file] = load_level(file)
        if (first := files_by_id.setdefault(level.id, file)) != file:
            raise LevelError(
                f"{printable(first)} and {printable(file)} both have the id {quote(level.id)}."
            )
    return levels


def position(
    level: Level, moves: str, seconds: float, visit: Callable[[State], object] = lambda _: None
) -> State:
    """After these moves, and settled. A tick can take 256 traces of a huge board, hence a limit."""
    if state := _played(playing(level.opening, parse_actions(moves), visit), seconds):
        return state
    raise BeamwrightError(_TOO_SLOW)


def _played(job: Job[T], seconds: float) -> T | None:
    return finish(within_seconds(job, max(_checked(seconds), _LEAST_REPLAY_SECONDS)))


def _answer(state: State, seconds: float) -> Answer:
    return finish(within_seconds(solving(state), _checked(seconds))) or UNKNOWN


def _checked(seconds: float) -> float:
    if not seconds >= 0:
        raise BeamwrightError("The time limit must be 0 seconds or more.")
    return seconds
