"""The different solutions of a small puzzle, straight from their definition and by real steps."""

from collections import deque
from math import lcm

from beamwright.search.board_kinds import order_matters
from beamwright.search.settings import canonical_piece
from beamwright.world.actions import WAIT, count_moves
from beamwright.world.state import legal_moves_at, play, settle, step
from support.exhaustive import TooManyPositionsError, chamber_actions


def is_ordered(opening):
    return bool(opening.walkers) or order_matters(opening.board)


def different_solutions(opening, most):
    """The `mark_of` each. Raises `TooManyPositionsError` past `most` positions."""
    return (_least_workings if is_ordered(opening) else _first_layouts)(settle(opening), most)


def mark_of(opening, actions):
    """Its moves, and what tells it from other solutions."""
    if is_ordered(opening):
        return count_moves(actions), frozenset().union(*map(_worked, actions))
    return count_moves(actions), _changed(opening, play(opening, actions))


def _worked(action):
    words = set(action.option.split()) - {"a", "b", "back"}
    return {(action.cell, action.verb, *words)} if action.is_move else set()


def _changed(opening, state):
    pieces = state.board.pieces
    now = {(cell, canonical_piece(pieces[cell])) for cell in opening.board.open_cells()}
    return frozenset(
        each for each in now if each[1] != canonical_piece(opening.board.pieces[each[0]])
    )


def _moves(state):
    moves = [move for cell in state.outcome.board.pieces for move in legal_moves_at(state, cell)]
    return [(action, step(state, action)) for action in (*moves, WAIT)]


def _first_layouts(opening, most):
    """The clears that no shortest way reaches through another clear."""
    layer, seen, found = {frozenset(): (opening, False)}, set(), set()
    while layer:
        seen.update(layer)
        if len(seen) > most:
            raise TooManyPositionsError
        following = {}
        for layout, (state, late) in layer.items():
            if state.outcome.cleared and not late:
                found.add((state.moves, layout))
            for _, after in _moves(state):
                if (key := _changed(opening, after)) not in seen:
                    was_late = key in following and following[key][1]
                    following[key] = after, was_late or late or state.outcome.cleared
        layer = following
    return found


def _least_workings(opening, most):
    """Goes on from a position unless it was reached as cheaply with only some of the workings."""
    period = lcm(*(len(getattr(p, "schedule", ())) or 1 for p in opening.board.pieces.values()))
    queue, reached, found = deque([(opening, frozenset())]), {}, set()
    while queue:
        state, worked = queue.popleft()
        outcome, tray = state.outcome, frozenset(item for item in state.tray.items() if item[1])
        if outcome.cleared:
            found.add((state.moves, worked))
            continue
        pieces = tuple(outcome.board.pieces.values())
        key = pieces, outcome.walkers, state.active, tray, state.tick % period
        if any(each <= worked for each in reached.setdefault(key, [])):
            continue
        reached[key].append(worked)
        if (most := most - 1) < 0:
            raise TooManyPositionsError
        for action, after in chamber_actions(state) if state.walkers else _moves(state):
            (queue.append if action.is_move else queue.appendleft)(
                (after, worked | _worked(action))
            )
    return {
        (cost, worked)
        for cost, worked in found
        if not any(c <= cost and w <= worked for c, w in found - {(cost, worked)})
    }
