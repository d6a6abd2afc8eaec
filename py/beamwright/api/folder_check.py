"""Checks levels together: that each needs what it teaches, and that no two are alike."""

import os
from dataclasses import replace
from os import PathLike
from pathlib import Path

from beamwright.api.checks import Check, check
from beamwright.api.levels import Tracker, load_level
from beamwright.api.limits import DEFAULT_SECONDS, make_replay_budget, make_search_budget
from beamwright.errors import printable
from beamwright.level.chapters import CHAPTERS_FILE, read_chapters
from beamwright.level.folders import level_files
from beamwright.level.model import Level
from beamwright.level.writer import fingerprint
from beamwright.rating.finder import count_mechanics
from beamwright.rating.proofs.needs import find_taught_mechanic, is_needed
from beamwright.rating.proofs.twins import make_twin_key


def check_folder(
    folder: str | PathLike[str],
    *,
    seconds: float = DEFAULT_SECONDS,
    track: Tracker = lambda files, _: files,
    quick: bool = False,
) -> dict[str, Check]:
    """Check each level file. The list of files is passed through `track` with a caption."""
    games = _games_by_file(Path(folder))
    places = {file: place for place, file in enumerate(games)}
    files = level_files(os.fspath(folder))
    files.sort(key=lambda file: places.get(Path(file).resolve(), len(places)))
    known: dict[str, set[str]] = {}
    duplicates, results = _DuplicateFinder(), {}
    for file in track(files, "Checking"):
        result = check(file, seconds=seconds, quick=quick)
        if result.valid:
            level, game = load_level(file), games.get(Path(file).resolve())
            # An open level teaches a way of reasoning, which its chain of deductions shows.
            has_clear = result.solution_clears or result.fewest_moves is not None
            if has_clear and not result.faults and not result.is_open:
                learnt = known.setdefault(game, set()) if game else set()
                result = _with_lesson(result, level, learnt, seconds)
            faults = [
                _describe_lesson_fault(result) if game else "",
                duplicates.find_fault(file, level, result),
            ]
            result = replace(result, faults=[*result.faults, *filter(None, faults)])
        results[file] = result
    return results


def _games_by_file(folder: Path) -> dict[Path, str]:
    """Return each file's game in the order of play, if the folder is a campaign or one game."""
    for top in (folder.resolve(), folder.resolve().parent):
        if (top / CHAPTERS_FILE).is_file():
            chapters = read_chapters(top)
            return {file: each.game for each in chapters for file in each.files(top).values()}
    return {}


def _with_lesson(result: Check, level: Level, known: set[str], seconds: float) -> Check:
    budget = make_replay_budget(seconds)
    mechanics = budget.attempt(lambda: count_mechanics(level, budget)) or {}
    lesson = find_taught_mechanic(mechanics, known)
    known.update(mechanics)
    budget = make_search_budget(seconds)
    needed = budget.attempt(lambda: is_needed(level, lesson, budget)) if lesson else None
    return replace(result, teaches=lesson, needed=needed)


def _describe_lesson_fault(result: Check) -> str:
    return f"It teaches {result.teaches}, but does not need it." if result.needed is False else ""


class _DuplicateFinder:
    def __init__(self) -> None:
        self._first: dict[tuple[str, int | None], tuple[str, Level]] = {}

    def find_fault(self, file: str, level: Level, result: Check) -> str:
        """Say so if an earlier file has the same puzzle. An exact copy with its id is allowed."""
        # Par is compared too, since other colours or a wider board can make a different puzzle.
        puzzle = make_twin_key(level), result.fewest_moves
        first_file, first = self._first.setdefault(puzzle, (file, level))
        if (first.id, fingerprint(first)) == (level.id, fingerprint(level)):
            return ""
        return f"It is the same puzzle as {printable(first_file)}, however turned or coloured."
