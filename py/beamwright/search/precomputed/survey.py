"""Works out `facts.tsv`. Run it after changing a shipped level or a rule."""

import json
from collections import Counter, deque
from collections.abc import Hashable, Iterator
from itertools import islice

from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.level.shipped import shipped_levels
from beamwright.level.writer import fingerprint
from beamwright.optics.geometry import Cell, cell_text
from beamwright.search.beams import BeamFollower
from beamwright.search.board_kinds import only_adds_light
from beamwright.search.precomputed.charts import LOST, make_chart
from beamwright.search.precomputed.facts import FACTS_FILE, WrittenClear
from beamwright.search.settings import Setting, Settings, count_stock, is_empty_holder
from beamwright.search.solver import make_ordered_search
from beamwright.search.timelines import PackedState, TimelineSearch
from beamwright.world.actions import WAIT
from beamwright.world.settling import settle_board
from beamwright.world.state import Position, settle

MOST_CLEARS = 12  # a level with more is easy, and its search is short
FEWEST_CHARTED, MOST_CHARTED = 100, 5000  # positions; a level with fewer is quick to search

_Decided = dict[Cell, Setting]


def list_surveyed_levels() -> list[Level]:
    """Return the shipped levels that have facts. An open one is quick to solve, and needs none."""
    return [level for level in shipped_levels() if not level.opening.board.is_open]


def make_row(level: Level) -> str:
    facts = json.dumps(_find_facts(level), separators=(",", ":"))
    return f"{level.id}\t{fingerprint(level)}\t{facts}\n"


def _list_clears(opening: Position) -> Iterator[WrittenClear]:
    """Yield each clear where order does not matter, whatever is in unlit cells.

    An empty holder counts once, however it is aimed.
    """
    settings = Settings(opening, Budget())
    for cell in settings.cells:
        repeats = [each for each in settings[cell] if is_empty_holder(each.piece)][1:]
        settings[cell] = tuple(each for each in settings[cell] if each not in repeats)
    search = _find_clears_by_beams if only_adds_light(opening.board) else _find_clears_by_settling
    for clear in search(opening, settings):
        yield {cell_text(cell): list(map(str, each.changes)) for cell, each in clear.items()}


def _find_facts(level: Level) -> dict[str, object]:
    # The par is copied from the level file, and `beamwright check levels` proves it.
    facts: dict[str, object] = {"par": level.par}
    search = make_ordered_search(level.opening, Budget())
    if isinstance(search, TimelineSearch):
        distances = _measure_distances(search, level.opening)
        if len(distances) >= FEWEST_CHARTED:
            facts["chart"] = make_chart(search, distances)
    elif search is None:
        clears = list(islice(_list_clears(level.opening), MOST_CLEARS + 1))
        if len(clears) <= MOST_CLEARS:
            facts["clears"] = clears
    return facts


def _find_clears_by_beams(opening: Position, settings: Settings) -> Iterator[_Decided]:
    search = BeamFollower(opening, settings, float("inf"), Budget())
    return (dict(search.decided) for _ in search.find_clears())


def _find_clears_by_settling(opening: Position, settings: Settings) -> Iterator[_Decided]:
    """Yield every clear, even one that adds changes to another, as it may be nearer later."""
    board, stock = opening.board, Counter(count_stock(opening))
    unlit = [cell for cell in settings.cells if board.pieces[cell].matters_when_unlit]

    def can_be_filled(decided: _Decided) -> bool:
        return Counter(each.item for each in decided.values() if each.item) <= stock

    untried: list[_Decided] = [{}]
    while untried:
        decided = untried.pop()
        layout = board.with_pieces({cell: each.piece for cell, each in decided.items()})
        outcome = settle_board(layout, Budget(), set(settings.cells) - decided.keys())
        for cell in dict.fromkeys(unlit + outcome.consulted):
            if cell not in decided:
                as_it_is, *others = settings[cell]
                untried += filter(can_be_filled, (decided | {cell: each} for each in others))
                decided[cell] = as_it_is
        if outcome.cleared and can_be_filled(decided):
            yield decided


def _measure_distances(search: TimelineSearch, opening: Position) -> dict[PackedState, int]:
    """Return the fewest moves to a clear from every position, or nothing if there are too many."""
    positions = [search.pack(settle(opening))]
    # For each position's key: the keys that lead to it, each with its cost in moves. The key `None`
    # stands for any cleared position.
    sources: dict[Hashable, list[tuple[Hashable, int]]] = {
        None: [],
        search.key_for(positions[0]): [],
    }
    for position in positions:  # the list grows
        for action, moved in [(WAIT, position), *search.list_moves(position)]:
            after = search.finish_tick(moved)
            key = after and search.key_for(after)
            if after and key not in sources:
                positions.append(after)
            sources.setdefault(key, []).append((search.key_for(position), action.is_move))
        if len(positions) > MOST_CHARTED:
            return {}
    found: dict[Hashable, int] = {}
    queue = deque[tuple[Hashable, int]]([(None, 0)])
    while queue:
        key, moves = queue.popleft()
        if key not in found:
            found[key] = moves
            for source, cost in sources[key]:
                (queue.append if cost else queue.appendleft)((source, moves + cost))
    return {position: found.get(search.key_for(position), LOST) for position in positions}


if __name__ == "__main__":
    FACTS_FILE.write_bytes("".join(map(make_row, list_surveyed_levels())).encode())
