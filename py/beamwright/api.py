"""The public verbs. Each result holds plain values, and is what the command prints as JSON."""

import os
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Literal

from beamwright.errors import BeamwrightError, LevelError, quote, suggest
from beamwright.level.model import Level
from beamwright.level.reader import read_level_file
from beamwright.level.shipped import shipped_files
from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.geometry import DIRECTION_NAMES, Cell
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
_LEAST_REPLAY_SECONDS = 5.0  # what is told not to search must still play its moves
_TOO_SLOW = "The light could not be traced in the time allowed."

LevelLike = Level | str | PathLike[str]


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
