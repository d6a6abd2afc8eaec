"""Light that a pair of gun ends keeps from one tick to the next."""

from collections.abc import Collection, Generator
from dataclasses import replace

from beamwright.optics.colors import Color
from beamwright.optics.geometry import Cell
from beamwright.optics.tracer import WORK_PER_PAUSE, Survey, Tracer
from beamwright.pieces import Surface
from beamwright.pieces.gun_ends import Mouth, open_mouths
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board

Gleam = tuple[Mouth, Color]  # light that comes out of an end


def released(board: Board, survey: Survey) -> Generator[int, None, list[Gleam]]:
    """What came out in the last tick and comes out again, since its path led back or does now."""
    mouths, gleams = open_mouths(survey.ends, board.pieces), []
    for cell, end in survey.ends:
        for color, looped in end.light if (cell, end.face) in mouths else ():
            gleam = ((cell, end.face), color)
            if looped or (yield from _leads_back(board, survey, gleam)):
                gleams.append(gleam)
    return gleams


def remembering(
    board: Board, survey: Survey, gleams: Collection[Gleam]
) -> Generator[int, None, dict[Cell, Piece]]:
    """The surfaces whose ends have other light to keep for the next tick."""
    edits: dict[Cell, Piece] = {}
    for cell, end in survey.ends:
        light = []
        for gleam in sorted(each for each in gleams if each[0] == (cell, end.face)):
            light.append((gleam[1], (yield from _leads_back(board, survey, gleam))))
        if tuple(light) != end.light:
            surface = edits.get(cell, board.pieces[cell])
            assert isinstance(surface, Surface)
            ends = (end._replace(light=tuple(light)) if e is end else e for e in surface.ends)
            edits[cell] = replace(surface, ends=tuple(ends))
    return edits


def _leads_back(board: Board, survey: Survey, gleam: Gleam) -> Generator[int, None, bool]:
    tracer = Tracer(board, survey._replace(sources=[]), [gleam])
    while not tracer.finished and gleam not in tracer.gleams:
        done = tracer.work
        tracer.run(until=done + WORK_PER_PAUSE)
        yield tracer.work - done
    return gleam in tracer.gleams
