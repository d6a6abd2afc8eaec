"""Seeded random chambers: wild ones with every kind of piece, and tiny puzzles of each sort."""

from dataclasses import replace
from random import Random

from beamwright import IllegalMoveError
from beamwright.budget import Budget
from beamwright.pieces import TRAY_ITEMS, Exit, Receiver
from beamwright.search.solver import solve
from beamwright.world.actions import SWITCH, WAIT, Action
from beamwright.world.state import Position, legal_moves_at, settle, step
from beamwright.world.walkers import Terrain, Walker
from support.chambers import armed, plan
from support.random_boards import cells_of, random_board

FREE_ACTIONS = [WAIT, SWITCH, *(Action("step", way) for way in "NESW")]

# Rooms, as `plan` reads them. Each digit is one of the symbols listed for it, so that the pieces
# of a sort are often where they matter.
SORTS = {
    "guns": ("S@.1|2...|##.3|S.4.", "..SR ..# ...=: ....S"),
    "flights": (".1S2|3...|##.#|S@.4", "..# ..#= ..# ....S"),
    "crew": ("S@@1|##.2|S.3.", "...P ..... ...$"),
    "lifts": ("@12 Lsb|..# 3..|4.. ...", "epp ..P@ q.. ..$"),
    "doors": ("@1D.Z2. Ls#Ly##", "..P@_ ..D"),
    "locks": ("@1Y2 Kc3#|.... ##4#", "._. _.= ###K #"),
    "timed": ("x123. #@.4#", "ffh fu .uf .#f"),
    "burning": ("V1u.m @2u.3", ".um .m# .u"),
    "hold": ("V1Ht. @23D.", ".h sL. Ls"),
    "flicker": ("R1Xt. @2.3.", "..f .Ls #sL"),
    "stored": ("S.1.S x@2.S", "...kz ..P"),
}
LEGEND = {
    "e": "elevator stops=0,2 name=lift",
    "b": "button calls=lift stop={stop}",
    "q": "button calls=lift stop=2",
    "K": "key_chest key=red",
    "Y": "lock keys=red name=a",
    "c": "chest items=blocker,brick",
    "x": "sender color=red facing=E schedule={schedule}",
    "V": "sender color=red facing=E turn",
    "f": "filter_sphere mirror=red swap",
    "h": "concentrator facing=E hold turn",
    "u": "burnable color=red",
    "H": "door when=a min=1 hold",
    "X": "door when=a min=1 invert",
    "p": "elevator stops=0,2 name=lift when=a",
    "Z": "door when=b",
    "y": "sensor name=b",
    "z": "splitter slant=slash",
    "D": "door when=a min=1",
}
SCHEDULES = ["toggle", "color_red,color_blue", "color_green,wait,color_red"]


def ramble(rng, state, length):
    """A random game: its actions, and its positions from this one on."""
    actions, positions = [], [settle(state)]
    while len(actions) < length:
        state, choices = positions[-1], FREE_ACTIONS
        if rng.random() < 0.35:
            cells = state.outcome.board.pieces
            choices = [move for cell in cells for move in legal_moves_at(state, cell)] or choices
        try:
            positions.append(step(state, action := rng.choice(choices)))
        except IllegalMoveError:
            continue
        actions.append(action)
    return actions, positions


def wild_chamber(rng, size):
    more = ["surface"] * 5 + ["plate", "bonus", "exit"] + ["elevator"] * (size[2] > 1)
    board = random_board(rng, size, more=more)
    free = list(filter(Terrain(board).is_free, cells_of(size)))
    walkers = [Walker(rng.choice(free), rng.random() < 0.8) for _ in range(rng.randint(1, 3))]
    return Position(board, dict.fromkeys(rng.sample(TRAY_ITEMS, 4), 1), walkers=tuple(walkers))


def random_room(rng, sort):
    rows, choices = SORTS[sort]
    for digit, symbols in enumerate(choices.split(), 1):
        while str(digit) in rows:
            rows = rows.replace(str(digit), rng.choice(symbols), 1)
    values = {"stop": rng.choice([0, 2]), "schedule": rng.choice(SCHEDULES)}
    level = plan(rows, **{symbol: words.format(**values) for symbol, words in LEGEND.items()})
    return armed(level).opening


def goals_in(rng, room):
    """Ways to make it a puzzle: an exit, and a receiver where light has been."""
    board, terrain = room.board, Terrain(room.board)
    empty = [cell for cell in cells_of(board.size) if cell not in board.pieces]
    floors = list(filter(terrain.supports, empty))
    vacant = set(empty) - {walker.cell for walker in room.walkers}
    lights = [state.outcome.light.colors for state in ramble(rng, room, 40)[1]]
    lit = sorted({each for light in lights for each in light.items() if each[0] in vacant})
    for _ in range(10):
        goals = {rng.choice(floors): Exit()}
        for cell, color in rng.sample(lit, min(len(lit), 1)):
            goals.setdefault(cell, Receiver(color, through=True))
        yield replace(room, board=board.with_pieces(goals))


def tiny_puzzle(sort, seed):
    """The hardest of a few goals. Every fourth seed takes the first, whatever the solver says."""
    rng = Random(f"{sort} {seed}")
    puzzles = goals_in(rng, random_room(rng, sort))
    return max(puzzles, key=_hardness) if seed % 4 else next(puzzles)


def _hardness(puzzle):
    answer = solve(puzzle, Budget())
    return answer.cost if answer.status == "solved" else -1
