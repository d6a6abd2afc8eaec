"""Traces a board's light, solves a level, and gives hints."""

from dataclasses import dataclass, field
from typing import Literal

from beamwright.api.levels import LevelLike, load_level
from beamwright.api.limits import DEFAULT_SECONDS, TOO_SLOW, make_replay_budget, solve_within
from beamwright.budget import Budget, BudgetSpentError
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.geometry import DIRECTION_NAMES, Cell
from beamwright.search.answers import UNKNOWN
from beamwright.search.hints import find_hint, make_past
from beamwright.world.actions import actions_text, parse_actions
from beamwright.world.state import Position, State, play, replay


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
    best_found: str | None = None  # with `unknown`: moves that clear it, but may not be the best


@dataclass(frozen=True)
class Hint:
    at: Cell | None
    undo: int
    nearest: bool
    wait: int = 0  # ticks to wait before the move


def trace(level: LevelLike, moves: str = "", *, seconds: float = DEFAULT_SECONDS) -> Trace:
    """Return the light on the board after these moves."""
    return describe_trace(play_moves(load_level(level), moves, seconds))


def describe_trace(state: State) -> Trace:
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
    """Find the fewest further moves that clear the level after these.

    On an open board, find the moves that lead to the clear with the fewest pieces.
    """
    level, actions = load_level(level), parse_actions(moves)
    budget = make_replay_budget(seconds)
    start: Position | None = level.opening
    if actions:
        start = budget.attempt(lambda: play(level.opening, actions, budget))
    answer = solve_within(start, seconds) if start else UNKNOWN
    if answer.status != "solved":
        best = answer.best_found
        return Solution(answer.status, None, None, actions_text(best.moves) if best else None)
    return Solution(answer.status, answer.cost, actions_text(answer.moves))


def hint(level: LevelLike, moves: str = "") -> Hint:
    """Name a cell that has to change to reach the nearest clear, after these moves."""
    level = load_level(level)
    budget = make_replay_budget(DEFAULT_SECONDS)
    try:
        positions = list(replay(level.opening, parse_actions(moves), budget))
    except BudgetSpentError:
        raise BeamwrightError(TOO_SLOW) from None
    advice = find_hint(level, positions[-1], make_past(positions), Budget())
    at = advice.move.cell if advice.move else advice.find_walker_target(positions[-1], Budget())
    return Hint(at, advice.undo, advice.nearest, advice.wait_count)


def play_moves(level: Level, moves: str, seconds: float) -> State:
    """Return the state after these moves. Raises `BeamwrightError` if the time runs out."""
    try:
        return play(level.opening, parse_actions(moves), make_replay_budget(seconds))
    except BudgetSpentError:
        raise BeamwrightError(TOO_SLOW) from None
