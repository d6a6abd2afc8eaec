"""Checks whether a level is sound."""

from dataclasses import dataclass, field, replace

from beamwright.api.levels import LevelLike, level_path
from beamwright.api.limits import DEFAULT_SECONDS, TOO_SLOW, make_replay_budget, solve_within
from beamwright.api.measures import measure_level
from beamwright.budget import BudgetSpentError
from beamwright.errors import LevelError
from beamwright.level.model import Level
from beamwright.level.reader import parse_level, read_level_bytes
from beamwright.level.warnings import find_warnings
from beamwright.search.checks import ParVerdict, find_fault_in_run, judge_par
from beamwright.words.speech import count
from beamwright.world.state import play, settle
from beamwright.world.walker_effects import find_bonuses


@dataclass(frozen=True)
class Check:
    """Holds the result of checking a level.

    A field is `None` where the level states nothing to check or could not be read, or time ran out.
    """

    id: str | None
    faults: list[str]
    valid: bool
    cleared_at_start: bool | None = None
    solution_clears: bool | None = None
    par: ParVerdict | None = None
    fewest_moves: int | None = None
    teaches: str | None = None  # these two are worked out only for a folder
    needed: bool | None = None
    warnings: list[str] = field(default_factory=list)  # about the file; they are not faults
    resists: bool | None = None  # whether all three simulated players fail to clear it
    falls_to: str | None = None  # if not, the first of them who cleared it
    looks: int | None = None  # and how many positions that one tried
    is_open: bool = False  # if so, `fewest_moves` counts pieces
    unique: bool | None = None  # whether an open level has exactly one solution
    grade: int | None = None  # from 1 to 5, if it has
    deductions: list[str] = field(default_factory=list)


def check(level: LevelLike, *, seconds: float = DEFAULT_SECONDS, quick: bool = False) -> Check:
    """Check whether a level is sound. A file that cannot be read is a fault, not an exception.

    With `quick`, it only looks for faults, and does not measure how much thought the level takes.
    """
    if isinstance(level, Level):
        return _check_level(level, seconds, quick=quick)
    try:
        path = level_path(level)
        content = read_level_bytes(path)
    except LevelError as error:
        return _make_unreadable_check(error)
    return check_content(content, str(path), seconds, quick=quick)


def check_content(content: bytes, name: str, seconds: float, *, quick: bool = False) -> Check:
    """Check a level from its file's content, for a pipe, which can be read only once."""
    try:
        level = parse_level(content, name)
    except LevelError as error:
        return _make_unreadable_check(error)
    return replace(_check_level(level, seconds, quick=quick), warnings=find_warnings(content))


def _check_level(level: Level, seconds: float, *, quick: bool) -> Check:
    budget, is_open = make_replay_budget(seconds), level.opening.board.is_open
    if (opening := budget.attempt(lambda: settle(level.opening, budget))) is None:
        return Check(id=level.id, faults=[TOO_SLOW], valid=True, is_open=is_open)
    receivers, cleared = opening.outcome.readings, opening.outcome.cleared
    answer = solve_within(level.opening, seconds)
    fewest = answer.cost if answer.status == "solved" else None
    bad_solution = _find_solution_fault(level, seconds)
    clears = None if level.solution is None or bad_solution is None else not bad_solution
    par = judge_par(level, answer, bool(clears))
    needed = count(fewest, "piece") if fewest and is_open else fewest
    faults = (
        "It is cleared at the start." if cleared else None,
        None if receivers or level.opening.walkers else "It has no receiver.",
        "It cannot be cleared." if answer.status == "unsolvable" else None,
        "Its solution could not be played in the time allowed."
        if bad_solution is None
        else bad_solution,
        _find_bonus_fault(level, seconds),
        f"Its par of {level.par} is wrong" + ("." if fewest is None else f": it takes {needed}.")
        if par == "wrong"
        else None,
    )
    is_puzzle = not cleared and answer.status != "unsolvable"
    return Check(
        id=level.id,
        faults=[fault for fault in faults if fault],
        valid=True,
        cleared_at_start=cleared,
        solution_clears=clears,
        par=par,
        fewest_moves=fewest,
        is_open=is_open,
        **(measure_level(level, seconds) if is_puzzle and not quick else {}),
    )


def _make_unreadable_check(error: LevelError) -> Check:
    return Check(id=None, faults=[str(error)], valid=False)


def _find_solution_fault(level: Level, seconds: float) -> str | None:
    """Return what is wrong with the stored solution: no text if nothing, `None` if time ran out."""
    if (run := level.solution) is None:
        return ""
    budget = make_replay_budget(seconds)
    fault = budget.attempt(lambda: find_fault_in_run(level.opening, run, budget))
    return fault and f"Its solution {fault}"


def _find_bonus_fault(level: Level, seconds: float) -> str | None:
    if (run := level.bonus_solution) is None:
        return None
    budget = make_replay_budget(seconds)
    try:
        if fault := find_fault_in_run(level.opening, run, budget):
            return f"Its bonus solution {fault}"
        picked = find_bonuses(play(level.opening, run, budget).outcome.board).values()
    except BudgetSpentError:
        return TOO_SLOW
    return None if any(picked) else "Its bonus solution picks up no bonus."
