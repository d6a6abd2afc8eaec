"""Tracing, solving and hints."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from beamwright.api.levels import LevelLike, load_level
from beamwright.api.limits import DEFAULT_SECONDS, TOO_SLOW, answer_within, played_within
from beamwright.errors import BeamwrightError
from beamwright.jobs import finish
from beamwright.level.model import Level
from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.geometry import DIRECTION_NAMES, Cell
from beamwright.search.answers import UNKNOWN
from beamwright.search.checks import playing
from beamwright.search.hints import hinting, past_of
from beamwright.world.actions import actions_text, parse_actions
from beamwright.world.state import State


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
    start = played_within(playing(level.opening, actions), seconds) if actions else level.opening
    answer = answer_within(start, seconds) if start else UNKNOWN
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


def position(
    level: Level, moves: str, seconds: float, visit: Callable[[State], object] = lambda _: None
) -> State:
    """After these moves, and settled. A tick can take 256 traces of a huge board, hence a limit."""
    if state := played_within(playing(level.opening, parse_actions(moves), visit), seconds):
        return state
    raise BeamwrightError(TOO_SLOW)
