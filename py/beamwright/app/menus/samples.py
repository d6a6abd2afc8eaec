"""Builds the small boards that illustrate the menus. Their light is traced like any other."""

from beamwright import pieces as kinds
from beamwright.optics.colors import ANY, BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW
from beamwright.optics.geometry import DIRECTIONS
from beamwright.pieces import Mirror, Receiver, Sender, Support
from beamwright.pieces.conditions import Condition
from beamwright.pieces.gun_ends import End
from beamwright.pieces.piece import Change, Piece
from beamwright.scene.board import build_scene
from beamwright.scene.types import Scene
from beamwright.world.actions import WAIT
from beamwright.world.board import Board
from beamwright.world.state import Position, find_scheduled, settle, step
from beamwright.world.walkers import Walker

_N, _E, _S, _W, _NE, _SE = (DIRECTIONS[name] for name in ("N", "E", "S", "W", "NE", "SE"))
_LEGEND: dict[str, Piece] = {
    "R": Sender(RED, facing=_E),
    "G": Sender(GREEN, facing=_E),
    "V": Sender(GREEN, facing=_S),
    "B": Sender(BLUE, facing=_N),
    "r": Receiver(RED, through=True),
    "g": Receiver(GREEN, through=True),
    "b": Receiver(BLUE, through=True),
    "y": Receiver(YELLOW, through=True),
    "c": Receiver(CYAN, through=True),
    "m": Receiver(MAGENTA, through=True),
    "/": Mirror("/", turn=True),
    "%": Mirror("\\", turn=True),
    "L": Mirror("\\"),
    "s": kinds.Splitter("\\", turn=True),
    "k": kinds.Brick(),
    "o": kinds.Portal("a"),
    "x": kinds.Blocker(),
    "_": kinds.Slot(),
    "=": kinds.Slot(Mirror("\\", turn=True)),
    # Enigma
    "Y": Sender(YELLOW, facing=_E),
    "W": Sender(WHITE, facing=_E),
    "Q": Sender(YELLOW, facing=_SE),
    "U": Sender(RED, facing=DIRECTIONS["EU"], tilt=True),
    "T": Sender(RED, facing=_E, schedule=(Change("turn"),)),
    "S": Support(RED, facing=_NE, turn=True),
    "E": Support(GREEN, facing=_N, turn=True),
    "K": Support(BLACK, facing=_NE, turn=True),
    "F": kinds.FilterSphere(GREEN, swap=True),
    "O": kinds.ReflectSphere(RED),
    "H": kinds.Glass(CYAN),
    "I": kinds.Pane(MAGENTA),
    "M": kinds.MirrorBlock(RED),
    "P": kinds.Prism(),
    "^": kinds.Bender(turn=True),
    "C": kinds.Concentrator(facing=_E),
    "h": kinds.Concentrator(facing=_E, hold=True, value=MAGENTA),
    "J": Sender(RED, facing=_E, toggled_off=True),
    "Z": kinds.Burnable(GREEN),
    "A": kinds.Gravity(1),
    "D": kinds.Door(when=Condition(("a",))),
    "d": kinds.Door(when=Condition(("a",)), invert=True),
    "l": kinds.Lever(on=True),
    "-": kinds.Wire(),
    "n": kinds.Sensor(name="a"),
    "t": Receiver(GREEN, goal="none", name="a"),
    "*": Receiver(ANY),
    "f": Receiver(RED, facing=_W),
    "!": Receiver(BLUE, goal="off"),
    # Chambers. A walker stands on `@`, and on the plate `&`.
    "#": kinds.Wall(),
    "X": kinds.Exit(),
    "&": kinds.Plate(),
    "$": kinds.Bonus(),
    "i": kinds.Chest(((kinds.GUN, 1),)),
    "j": kinds.KeyChest(RED),
    "q": kinds.Lock((RED,)),
    "e": kinds.Elevator(stops=(0, 1)),
    "u": kinds.Button("", 0),
    "w": kinds.Surface((End(DIRECTIONS["U"], 0, "a"),)),
    "1": kinds.Surface((End(_W, 0, "a"),)),
    "2": kinds.Surface((End(_E, 0, "b"),)),
    "3": kinds.Surface((End(_W, 0, "a", ((GREEN, True),)),)),
}


def find_kinds(rows: str) -> set[str]:
    return {_LEGEND[symbol].kind for symbol in rows if symbol in _LEGEND}


def build_sample(rows: str, *, patterns: bool) -> Scene:
    """Return the scene for rows of symbols. Spaces divide the rows, and `|` the layers."""
    layers = [layer.split() for layer in rows.split("|")]
    symbols = {
        (x, y, z): symbol
        for z, layer in enumerate(layers)
        for y, row in enumerate(layer)
        for x, symbol in enumerate(row)
    }
    pieces = {cell: _LEGEND[symbol] for cell, symbol in symbols.items() if symbol not in ".@"}
    walkers = tuple(Walker(cell) for cell, symbol in symbols.items() if symbol in "@&")
    position = Position(
        Board((len(layers[0][0]), len(layers[0]), len(layers)), pieces), {}, walkers=walkers
    )
    state = settle(position)
    next_outcome = step(state, WAIT).outcome if find_scheduled(pieces) else None
    return build_scene(state.outcome, patterns=patterns, next_outcome=next_outcome)
