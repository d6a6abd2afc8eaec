"""Seeded random boards with every kind of piece, flat or in layers."""

from dataclasses import replace
from itertools import product

from beamwright.budget import Budget
from beamwright.level.implied_pieces import with_implied_pieces
from beamwright.level.legend import read_piece
from beamwright.optics.colors import ANY, LIGHT_COLORS, MIRROR_COLORS, WANTED_COLORS
from beamwright.optics.geometry import DIRECTIONS, HALF_STEPS, add, cell_text
from beamwright.pieces import (
    GUN,
    KINDS,
    OPEN_ITEMS,
    TRAY_ITEMS,
    Door,
    Landing,
    Receiver,
    Sensor,
    Spot,
)
from beamwright.pieces.conditions import Condition
from beamwright.world.actions import WAIT, Action
from beamwright.world.board import Board
from beamwright.world.settling import settle_board
from beamwright.world.state import Position, legal_moves_at, settle, step

AIMING = ["turn", "turn back", "tilt", "tilt back"]
REFITS = ["mirror none", "mirror white", "mirror red", "mirror black"]
RECOLOURS = ["color red", "color white", "color yellow"]
ENTRIES = {
    "sender": [*AIMING, *RECOLOURS, "toggle"],
    "receiver": [*RECOLOURS, "color any"],
    "support": AIMING + REFITS,
    "filter_sphere": REFITS,
    "reflect_sphere": REFITS,
    "concentrator": AIMING,
    "burnable": [*RECOLOURS, "color any"],
    "gravity": ["resize", "resize back"],
}


def cells_of(size):
    return list(product(*map(range, size)))


def headings_for(size):
    return [name for name, (_, _, z) in DIRECTIONS.items() if size[2] > 1 or not z]


def random_condition(rng):
    bounds = rng.choice([{}, {}, {"min": 1}, {"max": 0}, {"min": 1, "max": 1}])
    return {"of": rng.choice([["a"], ["a"], ["b"], ["a", "b"]]), **bounds}


def random_schedule(rng, kind):
    return [rng.choice(["wait", rng.choice(ENTRIES[kind])]) for _ in range(rng.randint(1, 3))]


def random_piece(rng, kind, size, conditions=True):
    """Its properties come from its definition, so a new one fails here until it has values."""
    colors = list(WANTED_COLORS if kind in ("receiver", "burnable") else LIGHT_COLORS)
    values = {
        "color": lambda: rng.choice([*colors, "white", "white"]),
        "mirror": lambda: rng.choice([*MIRROR_COLORS, "none", "black", "black", "white"]),
        "facing": lambda: rng.choice(list(HALF_STEPS) if kind == "bender" else headings_for(size)),
        "slant": lambda: rng.choice("/\\"),
        "pair": lambda: "p",
        "goal": lambda: rng.choice(["on", "off", "none"]),
        "pull": lambda: rng.choice(["attract", "repel"]),
        "radius": lambda: rng.choice([1, 1, 2, 3]),
        "when": lambda: random_condition(rng),
        "items": lambda: {item: rng.randint(1, 2) for item in rng.sample([*TRAY_ITEMS, GUN], 3)},
        "key": lambda: rng.choice(["red", "blue"]),
        "keys": lambda: rng.choice([["red"], ["blue"], ["red", "blue"]]),
        "stops": lambda: rng.sample(range(size[2]), rng.randint(2, min(size[2], 3))),
        "calls": lambda: "lift",
        "stop": lambda: 0,
        "schedule": lambda: random_schedule(rng, kind) if rng.random() < 0.3 else [],
    }
    flags = ("turn", "tilt", "swap", "through", "hold", "invert", "resize", "on")
    values |= dict.fromkeys(flags, lambda: rng.random() < 0.4)
    entry = {key: values[key]() for key in KINDS[kind].properties}
    if kind in ("sender", "elevator") and not (conditions and rng.random() < 0.3):
        del entry["when"]
    piece = read_piece({"kind": kind, **entry})
    if isinstance(piece, Receiver) and rng.random() < 0.5:
        piece = replace(piece, facing=None, turn=False, tilt=False)
    return piece


def lift_parts(rng, elevator, size, free, lit):
    """The elevator, its landings and a button, each with where to put it. None without room."""
    shafts = [[(x, y, z) for z in elevator.stops] for x, y, _ in free]
    shafts = [shaft for shaft in shafts if set(shaft) <= set(free)]
    if not shafts:
        return []
    shaft = max(shafts, key=lambda cells: any(cell in lit for cell in cells))
    name = f"lift{len(free)}"
    parts = dict.fromkeys(shaft, Landing()) | {rng.choice(shaft): replace(elevator, name=name)}
    button = replace(random_piece(rng, "button", size), calls=name, stop=rng.choice(elevator.stops))
    return [*((part, [cell]) for cell, part in parts.items()), (button, lit)]


def random_board(rng, size, without=(), conditions=True, more=()):
    """Most pieces go where light already is, since those in the dark would test little."""
    board, free = Board(size, {}, rng.choice([64, 64, 64, 3, 6])), cells_of(size)
    rng.shuffle(free)

    def put(piece, lit=()):
        nonlocal board
        cell = next((cell for cell in free if cell in lit), free[0])
        free.remove(cell)
        board = board.with_piece(cell, piece)

    # Lying on the map, these two let any condition be written to a file.
    put(Sensor(name="a"))
    put(Receiver(rng.randint(1, 8), through=True, name="b"))
    for _ in range(rng.randint(2, 4)):
        put(random_piece(rng, "sender", size, conditions))
    kinds = [kind for kind in KINDS if kind not in without and (conditions or kind != "door")]
    kinds = [kind for kind in kinds if kind != "button" and (size[2] > 1 or kind != "elevator")]
    kinds += ["support", "mirror_block"] * 3
    for count, kind in enumerate([*more, *rng.choices(kinds, k=rng.randint(4, 14))]):
        piece = random_piece(rng, kind, size, conditions)
        if kind == "portal":
            piece = replace(piece, pair=str(count))
            put(piece)
        elif isinstance(piece, Receiver | Sensor):
            piece = replace(piece, name=rng.choice("ab"))
        lit = settle_board(board, Budget()).light.colors if rng.random() < 0.7 else ()
        lift = kind == "elevator"
        for each, places in lift_parts(rng, piece, size, free, lit) if lift else [(piece, lit)]:
            put(each, places)
    if conditions and rng.random() < 0.15:
        # A door that its own light shuts, which chance alone would hardly ever build.
        beams = settle_board(board, Budget()).light.beams
        for cell, behind in [(c, add(c, h)) for c, h, _ in beams if {c, add(c, h)} <= {*free}][:1]:
            put(Door(when=Condition(("c",)), invert=True, hold=rng.random() < 0.5), [cell])
            put(Receiver(ANY, name="c"), [behind])
    return board


def random_state(rng, size):
    tray = {item: rng.randint(1, 2) for item in rng.sample(TRAY_ITEMS, 4)}
    return settle(Position(random_board(rng, size), tray))


def random_open_state(rng, size):
    board = with_implied_pieces(random_board(rng, size)._replace(is_open=True))
    tray = {item: rng.randint(1, 2) for item in rng.sample(list(OPEN_ITEMS), 6)}
    return settle(Position(board, tray, board.count_items()))


def random_open_action(rng, state):
    """Each verb is as likely as the next, or placing would crowd out the rest."""
    board = state.board
    placed = [cell for cell, piece in board.pieces_of(Spot).items() if piece.item]
    empty = list(filter(board.is_empty, board.pieces))
    carries = [Action("move", cell_text(end), start) for start in placed for end in empty]
    actions = actions_in(state) + carries
    verb = rng.choice(sorted({action.verb for action in actions}))
    return rng.choice([action for action in actions if action.verb == verb])


def actions_in(state):
    return [
        WAIT,
        *(action for cell in state.board.pieces for action in legal_moves_at(state, cell)),
    ]


def wander(rng, state, ticks):
    """A random game: its actions, and its positions from this one on."""
    actions, positions = [], [settle(state)]
    for _ in range(ticks):
        state = positions[-1]
        is_open = state.board.is_open
        actions.append(random_open_action(rng, state) if is_open else rng.choice(actions_in(state)))
        positions.append(step(state, actions[-1]))
    return actions, positions
