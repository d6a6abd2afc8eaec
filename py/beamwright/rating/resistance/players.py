"""Defines the three simulated players. Each returns the looks that it took to clear the level.

A player that has had `MOST_LOOKS` gives up, and returns `None`. Undo is free, as in the game.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from beamwright.optics.geometry import Cell
from beamwright.rating.resistance.dice import Dice
from beamwright.rating.resistance.trial import TICKS_WATCHED, Attempt, Trial

Player = Callable[[Trial, Dice], int | None]

MOST_LOOKS = 300
_WAITS_IN_TEN = 3  # how often a player waits in a timed level
_CLIMBER_PATIENCE = 50  # looks without a gain, after which it starts again
_MOST_DEPARTURES = 7


def click(start: Trial, dice: Dice) -> int | None:
    """Make moves at random."""
    trial, reset = start, start.looks_before_reset
    for looks in range(1, MOST_LOOKS + 1):
        if reset and looks % reset == 0:
            trial = start
        trial = _try_anything(trial, trial.cells, trial.list_clicks, dice)
        if trial.is_cleared:
            return looks
    return None


def climb(start: Trial, dice: Dice) -> int | None:
    """Change a lit or placed piece, and keep the change unless it loses progress."""
    trial, looks_without_gain = start, 0
    for looks in range(1, MOST_LOOKS + 1):
        cells = dict.fromkeys((*trial.reached_cells, *trial.filled_cells))
        tried = _try_anything(trial, cells, trial.list_changes, dice)
        if tried.is_cleared:
            return looks
        gain = tried.progress - trial.progress
        looks_without_gain = 0 if gain > 0 else looks_without_gain + 1
        if looks_without_gain == _CLIMBER_PATIENCE:
            trial, looks_without_gain = start, 0
        elif gain >= 0:
            trial = tried
    return None


def follow(start: Trial, dice: Dice) -> int | None:
    """Take the pieces in the order that light reaches them, and keep what looks best of each.

    If that fails, go through them again with one departure from the best, then two, and so on.
    """
    seen = set()
    for departures in range(_MOST_DEPARTURES + 1):
        for trial in _follow_the_light(start, departures, dice):
            if trial not in seen:
                seen.add(trial)
                if _clears_while_watched(trial):
                    return len(seen)
                if len(seen) == MOST_LOOKS:
                    return None
    return None


def _try_anything(
    trial: Trial,
    cells: Iterable[Cell],
    list_attempts: Callable[[Cell], Sequence[Attempt]],
    dice: Dice,
) -> Trial:
    """Return the position after a random attempt in one of the cells, or after a wait."""
    if not (trial.is_timed and dice.roll(10) < _WAITS_IN_TEN):
        for cell in dice.shuffle(cells):
            if attempts := [*list_attempts(cell), *trial.list_carries(cell)]:
                return dice.choose(attempts)()
    return trial.wait()


def _follow_the_light(start: Trial, departures: int, dice: Dice) -> Iterator[Trial]:
    """Yield each position that the follower looks at, if it may depart so often from the best."""
    yield start
    pending = [(start, frozenset[Cell](), departures, start.milestones)]
    while pending:
        trial, decided, departures, milestones = pending.pop()
        if trial.milestones > milestones:  # a new item or room can give an old piece a new use
            decided, milestones = frozenset(), trial.milestones
        cell = next((each for each in trial.reached_cells if each not in decided), None)
        if cell is None:
            continue
        options = [trial]
        for attempt in trial.list_changes(cell):
            options.append(attempt())
            yield options[-1]
        ranked = sorted(dice.shuffle(options), key=lambda each: each.rate_promise(), reverse=True)
        for rank, option in reversed(list(enumerate(ranked[: departures + 1]))):
            pending.append((option, decided | {cell}, departures - rank, milestones))


def _clears_while_watched(trial: Trial) -> bool:
    for _ in range(TICKS_WATCHED if trial.is_timed else 0):
        if not trial.is_cleared:
            trial = trial.wait()
    return trial.is_cleared
