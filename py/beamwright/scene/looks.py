"""Describes how a piece looks as JSON text, which is made once and is then cheap to send."""

import json
from collections.abc import Mapping
from functools import lru_cache

from beamwright import pieces as kinds
from beamwright.optics.colors import ANY, BLACK, COLOR_NAMES, PRIMARIES, WHITE, Color
from beamwright.optics.geometry import DIRECTIONS, STRAIGHT, Cell, Direction, add, opposite
from beamwright.pieces.piece import Piece
from beamwright.scene.types import Look, TallPiece, Traits
from beamwright.scene.view import View
from beamwright.world.readings import Reading
from beamwright.world.settling import Outcome

PLAIN_VIEW = View(1, 1)

_PIPS = {(True, True): "lit", (True, False): "wanted", (False, True): "extra"}
_WIRED = (kinds.Wire, kinds.Lever, kinds.Sensor, kinds.Receiver, kinds.Plate, kinds.Button)
_AFLOAT = (kinds.Elevator, kinds.Landing, kinds.Bonus)


class LookCache:
    """Remembers the looks of one board's pieces in one view, since most of them never change."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._last: dict[Cell, tuple[Piece, Reading | bool, TallPiece]] = {}
        self._pairs: dict[str, int] = {}

    def list_pieces(self, outcome: Outcome) -> list[TallPiece]:
        """Return each piece's column, row, layer and look."""
        view, last, readings, active = self.view, self._last, outcome.readings, outcome.active
        placed = []
        for cell, piece in outcome.board.pieces.items():
            signal = readings.get(cell) or cell in active
            known = last.get(cell)
            if known is None or known[0] is not piece or known[1] != signal:
                known = last[cell] = (
                    piece,
                    signal,
                    (*view.spot(cell), self._make_look(outcome, cell)),
                )
            placed.append(known[2])
        return placed

    def _make_look(self, outcome: Outcome, cell: Cell) -> Look:
        pieces, view = outcome.board.pieces, self.view
        piece = pieces[cell]
        if isinstance(piece, kinds.Receiver):
            return make_receiver_look(piece, outcome.readings[cell].sees, view)
        if isinstance(piece, kinds.Wire | kinds.Sensor):
            return make_power_look(piece, cell in outcome.active, find_leads(pieces, cell, view))
        if link := piece.link:
            return make_piece_look(piece, view, self._pairs.setdefault(link, len(self._pairs)))
        return make_piece_look(piece, view)


@lru_cache(maxsize=1024)
def make_piece_look(piece: Piece, view: View = PLAIN_VIEW, pair: int | None = None) -> Look:
    """Return a piece's look. `pair` numbers a board's portals, so that twins can look alike."""
    look = _describe_mount(piece)
    piece = (piece.content or piece) if isinstance(piece, kinds.Slot) else piece
    look["kind"], look["form"] = piece.kind, piece.form
    look |= _describe_facing(piece, view) | _describe_piece(piece)
    if view.tall:
        look |= _describe_stance(piece)
    if pair is not None:
        look["pair"] = pair
    return json.dumps(look)


@lru_cache(maxsize=1024)
def make_receiver_look(piece: kinds.Receiver, sees: Color = BLACK, view: View = PLAIN_VIEW) -> Look:
    reading = Reading((0, 0, 0), piece.color, sees, piece.goal)
    state = "wrong" if reading.wrong else "active" if reading.active else "dark"
    # Other colours on a keep-off receiver are no fault, so its pips do not show them.
    shown = sees if reading.active or piece.goal != "off" else BLACK
    look = Traits(kind=piece.kind, state=state, goal=piece.goal, solid=not piece.through)
    if piece.changes() or piece.schedule:
        look |= _describe_mount(piece)
    return json.dumps(look | _describe_facing(piece, view) | _describe_color(piece.color, shown))


def make_icon_look(piece: Piece) -> Look:
    if isinstance(piece, kinds.Wire):
        return make_power_look(piece, True, (DIRECTIONS["E"], DIRECTIONS["W"]))
    return (
        make_receiver_look(piece) if isinstance(piece, kinds.Receiver) else make_piece_look(piece)
    )


def make_item_look(item: str) -> Look:
    """Return the look of an item in the tray."""
    if item in kinds.SLOT_ITEMS:
        return make_piece_look(kinds.SLOT_ITEMS[item])
    return json.dumps(Traits(kind="loose_mirror") | _describe_color(kinds.MIRROR_ITEMS[item]))


@lru_cache(maxsize=256)
def make_power_look(piece: Piece, powered: bool, leads: tuple[Direction, ...]) -> Look:
    look = Traits(kind=piece.kind, form=piece.form, on=powered, leads=leads)
    return json.dumps(look | _describe_mount(piece))


def find_leads(pieces: Mapping[Cell, Piece], cell: Cell, view: View) -> tuple[Direction, ...]:
    """Return the directions in which power passes between this cell and its neighbours."""
    sensor = isinstance(pieces[cell], kinds.Sensor)
    neighbours = ((step, pieces.get(add(cell, step))) for step in STRAIGHT)
    return tuple(
        view.aim(step)
        for step, other in neighbours
        if isinstance(other, _WIRED) and not (sensor and isinstance(other, kinds.Sensor))
    )


def _describe_mount(piece: Piece) -> Traits:
    verbs = {change.verb for change in piece.changes()}
    if verbs & {"place", "take"}:
        return {"mount": "slot", "dial": bool(verbs & {"turn", "tilt"})}
    if piece.is_walkable or piece.form == "block" or isinstance(piece, kinds.Glass | kinds.Lock):
        return {}
    # A flat board's mounts are painted once, so an emptied chest keeps its own.
    if verbs or piece.usable or isinstance(piece, kinds.Chest | kinds.KeyChest):
        return {"mount": "dial"}
    return {"mount": "gear" if isinstance(piece, kinds.Scheduled) and piece.schedule else "plate"}


def _describe_stance(piece: Piece) -> Traits:
    """Return the traits that only a board with height needs."""
    if piece.is_building_block and piece.opaque and not isinstance(piece, kinds.Surface):
        return {"plain": True}
    ashes = isinstance(piece, kinds.Burnable) and piece.burnt
    return {"afloat": True} if ashes or isinstance(piece, _AFLOAT) else {}


def _describe_facing(piece: Piece, view: View) -> Traits:
    if not isinstance(piece, kinds.Aimed | kinds.UprightMirror) or piece.facing is None:
        return {}
    facing = view.aim(piece.facing)
    two_sided = isinstance(piece, kinds.Support | kinds.UprightMirror)
    return {"facing": max(facing, opposite(facing)) if two_sided else facing}


def _describe_piece(piece: Piece) -> Traits:
    match piece:
        case kinds.Sender():
            is_on = any(piece.emit())
            return _describe_color(piece.color, None if piece.emit() else BLACK) | {"on": is_on}
        case kinds.Holder(mirror=int(color)):
            return _describe_color(color)
        case kinds.Concentrator():
            return (_describe_color(piece.value) if piece.value else Traits()) | {
                "hold": piece.hold
            }
        case kinds.Burnable():
            return _describe_color(piece.color, BLACK) | (
                Traits(kind="ashes") if piece.burnt else Traits()
            )
        case kinds.Gravity():
            return {"pull": piece.pull}
        case kinds.Door():
            return {"kind": "doorway" if piece.transparent else "door", "hold": piece.hold}
        case kinds.Lever():
            return {"on": piece.on}
    return _describe_chamber_piece(piece)


def _describe_chamber_piece(piece: Piece) -> Traits:
    match piece:
        case kinds.Chest():
            return {"on": piece.usable, "gun": kinds.GUN in dict(piece.items)}
        case kinds.KeyChest():
            return _describe_color(piece.key) | {"on": piece.usable}
        case kinds.Lock():
            return {"on": piece.usable, "keys": [_describe_color(key) for key in piece.keys]}
        case kinds.Elevator(runs=on) | kinds.Plate(pressed=on) | kinds.Button(powered=on):
            return {"on": on}
        case kinds.Bonus():
            return {"on": not piece.collected}
    return _describe_color(color) if (color := getattr(piece, "color", None)) else {}


def _describe_color(color: Color, seen: Color | None = None) -> Traits:
    """Return a colour and its pips. The pips are all lit, unless `seen` is some other light."""
    if color == ANY:
        return {"color": COLOR_NAMES[seen or WHITE], "any": True}
    if color == BLACK:
        return {"black": True}
    light = color if seen is None else seen
    pips = [_PIPS.get((bool(color & bit), bool(light & bit)), "unused") for bit in PRIMARIES]
    return {"color": COLOR_NAMES[color], "pips": pips}
