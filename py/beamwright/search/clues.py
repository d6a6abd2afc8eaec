"""Works out true things to say about a clear, without giving away the moves that lead to it.

Most clues come from an experiment: one cell of the clear is changed, and the light is traced again
to see which receiver then fails.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Literal, NamedTuple

from beamwright.budget import Budget
from beamwright.optics.colors import BLACK, Color
from beamwright.optics.geometry import Cell, Direction
from beamwright.pieces import Burnable, Lock, Receiver, Wall
from beamwright.pieces.piece import Piece
from beamwright.world.actions import Action
from beamwright.world.readings import Reading
from beamwright.world.settling import Outcome
from beamwright.world.state import State, play, settle

_MOST_EXPERIMENTS = 3  # for one nudge, which has to fit in the frame of a click


class Reason(NamedTuple):
    """Says why a cell has to change.

    In the clear it `feeds` a colour to a receiver, `shields` a receiver from a colour, or `affects`
    one in some other way. Or else it `lends` its item to another cell.
    """

    kind: Literal["feeds", "shields", "affects", "lends"]
    receiver: Cell | None = None
    color: Color = BLACK


class Nudge(NamedTuple):
    """Holds one fact about a clear, which names no piece that the player can change."""

    kind: Literal["burn", "landmark", "mix", "arrival", "stray", "gun", "lock", "exit"]
    receiver: Cell | None = None
    piece: Cell | None = None  # the block to burn, the landmark or the lock
    colors: tuple[Color, ...] = ()  # the beams that mix, or the colour that has strayed
    heading: Direction | None = None  # of the light as it arrives


def find_reason(present: State, moves: Sequence[Action], budget: Budget) -> Reason | None:
    """Return why the first move's cell changes on a Classic board, if any reason can be shown."""
    cell, clear = moves[0].cell, play(present, moves, budget)
    assert cell
    piece = present.board.pieces[cell]
    for failed in _list_failures(present, clear, cell, piece, budget):
        gained = clear.outcome.readings[failed.cell].sees & ~failed.sees
        if failed.goal == "on" and cell in clear.outcome.light.colors:
            if gained:
                return Reason("feeds", failed.cell, gained)
            return Reason("shields", failed.cell, failed.excess)
        return Reason("affects", failed.cell)
    is_wanted = any(move.verb == "place" and move.option == piece.item for move in moves)
    return Reason("lends") if moves[0].verb == "take" and is_wanted else None


def find_nudge(present: State, actions: Sequence[Action], budget: Budget) -> Nudge | None:
    """Return the most telling fact about the clear that these actions lead to, if there is any."""
    clear = play(present, actions, budget)
    nudges = chain(
        _list_burns(present.outcome, clear.outcome),
        _list_landmarks(present, clear, budget),
        _list_receiver_nudges(present.outcome, clear.outcome),
        _list_chamber_nudges(present.outcome, actions),
    )
    return next(nudges, None)


def _list_failures(
    present: State, clear: State, cell: Cell, piece: Piece, budget: Budget
) -> list[Reading]:
    """Return the goals that the clear would miss with this piece in the cell.

    Those that the player has yet to meet come first, and among them those that get too little.
    """
    changed = replace(clear.position, board=clear.board.with_piece(cell, piece))
    failures = [each for each in settle(changed, budget).outcome.goals if not each.met]
    return sorted(failures, key=lambda it: (present.outcome.readings[it.cell].met, bool(it.excess)))


def _list_burns(now: Outcome, clear: Outcome) -> Iterator[Nudge]:
    """Yield the blocks that burn and so let the clear's light through."""
    for cell, block in now.board.pieces_of(Burnable).items():
        if not block.burnt and clear.board.pieces[cell].transparent and cell in clear.light.colors:
            yield Nudge("burn", piece=cell)


def _list_landmarks(present: State, clear: State, budget: Budget) -> Iterator[Nudge]:
    """Yield the bolted pieces that do nothing to the light yet, but that the clear depends on."""
    pieces = present.outcome.board.pieces
    movable = {piece.noun for piece in pieces.values() if piece.changes()}
    candidates = (
        cell
        for cell in sorted(
            _find_working_cells(clear.outcome) - _find_working_cells(present.outcome)
        )
        if not (pieces[cell].is_terminal or pieces[cell].transparent or pieces[cell].is_walkable)
        and pieces[cell].noun not in movable
    )
    for cell in islice(candidates, _MOST_EXPERIMENTS):
        for failed in _list_failures(present, clear, cell, Wall(), budget):
            if failed.goal == "on" and not failed.excess:
                yield Nudge("landmark", failed.cell, cell)


def _find_working_cells(outcome: Outcome) -> set[Cell]:
    """Return the cells of the pieces that pass light on, gather it or deflect it."""
    pieces, light = outcome.board.pieces, outcome.light
    cells = {cell for deflection in light.deflections for cell in deflection.by}
    for cell, heading, color in light.list_beams_met_in(pieces):
        piece = pieces[cell]
        if piece.transparent or piece.gathers_light or piece.redirect(heading, color):
            cells.add(cell)
    return cells


def _list_receiver_nudges(now: Outcome, clear: Outcome) -> Iterator[Nudge]:
    """Yield how light reaches each receiver that is not right yet, and last what is wrong now."""
    unmet = [reading for reading in now.goals if not reading.met]
    arrivals: dict[Cell, list[tuple[Direction, Color]]] = {
        reading.cell: [] for reading in unmet if reading.goal == "on"
    }
    for cell, heading, color in clear.light.list_beams_met_in(arrivals):
        if clear.board.piece_at(cell, Receiver).accepts(heading):
            arrivals[cell].append((heading, color))
    for cell, beams in arrivals.items():
        colors, wants = {color for _, color in beams}, now.readings[cell].wants
        if clear.readings[cell].sees == wants and wants not in colors:
            yield Nudge("mix", cell, colors=tuple(sorted(colors)))
    for cell, beams in arrivals.items():
        arriving = {heading for _, heading, _ in now.light.list_beams_met_in({cell})}
        for heading in sorted({heading for heading, _ in beams} - arriving):
            yield Nudge("arrival", cell, heading=heading)
    for reading in unmet:
        if stray := reading.sees & ~clear.readings[reading.cell].sees:
            yield Nudge("stray", reading.cell, colors=(stray,))
    for cell, beams in arrivals.items():
        yield from (Nudge("arrival", cell, heading=heading) for heading, _ in beams)


def _list_chamber_nudges(now: Outcome, actions: Sequence[Action]) -> Iterator[Nudge]:
    for action in actions:
        if action.verb == "fire":
            yield Nudge("gun")
        elif action.cell and isinstance(now.board.pieces.get(action.cell), Lock):
            yield Nudge("lock", piece=action.cell)
    if now.walkers:
        yield Nudge("exit")
