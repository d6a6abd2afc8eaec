"""Generated puzzles, and what must hold for each."""

from functools import cache

from beamwright import parse_level, write_level
from beamwright.budget import Budget
from beamwright.generator.v1.endless.maker import make_puzzle
from beamwright.generator.v1.endless.orders import daily_order, read_order
from beamwright.level.writer import fingerprint
from beamwright.pieces import Receiver
from beamwright.rating.finder import count_mechanics
from beamwright.world.settling import settle_board
from beamwright.world.state import play, settle
from support.every_solution import solutions


@cache
def made(order):
    return make_puzzle(order, Budget())


def endless_level(route):
    return made(read_order(route.partition("#endless/")[2])).level


def daily_level(day):
    return made(daily_order(day)).level


def faults_of(order, level):
    end = play(level.opening, level.solution).outcome
    working = [
        cell
        for cell, piece in end.board.pieces.items()
        if not (piece.transparent or isinstance(piece, Receiver))
    ]
    empty = [cell for cell, piece in end.board.pieces.items() if piece.transparent]
    checks = {
        "starts cleared": settle(level.opening).outcome.cleared,
        "its solution fails": not end.cleared or len(level.solution) != level.par,
        "not one solution at par": list(solutions(level.opening).values()) != [level.par],
        "par outside its grade": level.par not in order.grade.par,
        "a piece can be spared": any(
            settle_board(end.board.without(cell), Budget()).cleared for cell in working
        ),
        "a holder in the dark": any(cell not in end.light.colors for cell in empty),
        "an unknown mechanic": not order.kit.has(*count_mechanics(level, Budget())),
        "no level file": fingerprint(parse_level(write_level(level))) != fingerprint(level),
    }
    return [fault for fault, found in checks.items() if found]
