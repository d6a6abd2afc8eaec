"""Slow and plain searches, to hold the solver to."""

from collections import deque
from itertools import product
from math import lcm

from beamwright import IllegalMoveError
from beamwright.search.settings import count_stock, list_settings
from beamwright.world.actions import SWITCH, WAIT, Action
from beamwright.world.state import legal_moves_at, play, settle, step


class TooManyPositionsError(Exception):
    pass


def fewest_moves(state, most=float("inf")):
    """Breadth first over real steps, with waiting free. None if no position is a clear."""
    period = lcm(*(len(getattr(each, "schedule", ())) or 1 for each in state.board.pieces.values()))
    queue, seen = deque([(settle(state), None)]), set()
    while queue:
        before, action = queue.popleft()
        position = step(before, action) if action else before
        if position.outcome.cleared:
            return position.moves - state.moves
        pieces = position.outcome.board.pieces
        tray = frozenset(item for item in position.tray.items() if item[1])
        if (key := (tuple(pieces.values()), tray, position.tick % period)) not in seen:
            seen.add(key)
            if len(seen) > most:
                raise TooManyPositionsError
            queue.appendleft((position, WAIT))
            queue.extend(
                (position, move) for cell in pieces for move in legal_moves_at(position, cell)
            )
    return None


def chamber_actions(state):
    """Each action that is allowed now, with the position after it."""
    moves = [move for cell in state.outcome.board.pieces for move in legal_moves_at(state, cell)]
    for action in (WAIT, SWITCH, *(Action("step", way) for way in "NESW"), *moves):
        try:
            yield action, step(state, action)
        except IllegalMoveError:
            continue


def chamber_positions(opening, most):
    """Every position of a chamber, with the fewest moves from it to a clear, or None."""
    opening = settle(opening)
    period = lcm(*(len(getattr(p, "schedule", ())) or 1 for p in opening.board.pieces.values()))

    def key(state):
        pieces, walkers = tuple(state.outcome.board.pieces.values()), state.outcome.walkers
        tray = frozenset(item for item in state.tray.items() if item[1])
        return pieces, walkers, state.active, tray, state.tick % period, state.outcome.cleared

    numbers, states, ways_in = {key(opening): 0}, [opening], [[]]
    for number, state in enumerate(states):
        for action, after in chamber_actions(state):
            if (reached := numbers.setdefault(key(after), len(states))) == len(states):
                states.append(after)
                ways_in.append([])
            ways_in[reached].append((number, action.is_move))
        if len(states) > most:
            raise TooManyPositionsError
    # Breadth first, back from the clears. What is free goes to the front of the queue.
    fewest = {}
    queue = deque((number, 0) for number, state in enumerate(states) if state.outcome.cleared)
    while queue:
        number, moves = queue.popleft()
        if number not in fewest:
            fewest[number] = moves
            for before, counts in ways_in[number]:
                (queue.append if counts else queue.appendleft)((before, moves + counts))
    return [(state, fewest.get(number)) for number, state in enumerate(states)]


def every_layout(opening):
    """Each board that the tray allows, with the moves that it takes from the opening."""
    board, stock = opening.board, count_stock(opening)
    cells = board.open_cells()
    layouts = [({}, 0, stock)]
    for cell in cells:
        layouts = [
            (
                pieces | {cell: setting.piece},
                moves + len(setting.changes),
                left | {setting.item: left[setting.item] - 1} if setting.item else left,
            )
            for (pieces, moves, left), setting in product(
                layouts, list_settings(board.pieces[cell], tuple(stock))
            )
            if setting.item is None or left[setting.item]
        ]
    return [(board._replace(pieces=board.pieces | pieces), moves) for pieces, moves, _ in layouts]


def assert_agreement(state, answer, fewest):
    """The solver's answer is the plain search's, and its moves clear the level."""
    if fewest is None:
        assert answer.status == "unsolvable"
    else:
        assert (answer.status, answer.cost) == ("solved", fewest)
        assert play(state, answer.moves).outcome.cleared
