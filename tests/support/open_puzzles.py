"""Generated open puzzles, and what must hold for each."""

from functools import cache

from beamwright import parse_level, write_level
from beamwright.budget import Budget
from beamwright.generator.open_v1 import maker
from beamwright.generator.open_v1.orders import read_id
from beamwright.level.writer import fingerprint
from beamwright.search.open_bench import list_clears
from beamwright.world.state import play, settle

_make_puzzle = maker.make_puzzle


@cache
def make_open_level(route):
    return _make_puzzle(read_id(route.partition("#")[2] or route), Budget())


def remember_open_puzzles(monkeypatch):
    """Let every tab share the puzzles that have been made, since each Daily page makes one."""
    monkeypatch.setattr(maker, "make_puzzle", lambda order, _: make_open_level(f"#{order.id}"))


def list_faults(level):
    """Check a puzzle with the solver, which shares no search with the generator."""
    end, pieces = play(level.opening, level.solution), sum(level.opening.tray.values())
    clears = list_clears(level.opening, Budget())
    checks = {
        "not open": not level.opening.board.is_open,
        "starts cleared": settle(level.opening).outcome.cleared,
        "its solution fails": not end.outcome.cleared,
        "its tray is not used up": not level.par == end.moves == pieces,
        "not one solution": [len(clear) for clear in clears] != [pieces],
        "no level file": fingerprint(parse_level(write_level(level))) != fingerprint(level),
    }
    return [fault for fault, found in checks.items() if found]
