"""How a piece looks, as JSON text: made once, and then as cheap to send as any word."""

import json
import math
from functools import lru_cache

from beamwright.app.view import View
from beamwright.optics.colors import COLOR_NAMES, PRIMARIES, WHITE, Color
from beamwright.optics.piece import Piece
from beamwright.optics.pieces import Receiver, Sender, Slot, UprightMirror
from beamwright.search.settings import settings_of
from beamwright.world.readings import Reading, receivers_of
from beamwright.world.state import State

Look = str

_PIPS = {(True, True): "lit", (True, False): "wanted", (False, True): "extra"}


@lru_cache(maxsize=256)
def piece_look(piece: Piece, view: View, pair: int | None = None) -> Look:
    """`pair` numbers the portals of a board, so that twins can look alike."""
    look: dict[str, object] = {"mount": "dial" if piece.changes() else "plate"}
    if isinstance(piece, Slot):
        look["mount"], piece = "slot", piece.content or piece
    look["kind"] = piece.kind
    if pair is not None:
        look["pair"] = pair
    if isinstance(piece, UprightMirror):
        look["angle"] = 135 if piece.slant == "/" else 45
    elif isinstance(piece, Sender):
        across, down = view.place(piece.facing)
        look["angle"] = round(math.degrees(math.atan2(down, across)))
        look["color"] = COLOR_NAMES[piece.color]
        look["pips"] = _pips(piece.color, piece.color)
    return json.dumps(look)


@lru_cache(maxsize=256)
def receiver_look(wants: Color, sees: Color) -> Look:
    reading = Reading((0, 0, 0), wants, sees)
    state = "active" if reading.active else "wrong" if reading.wrong else "dark"
    look = {"kind": Receiver.kind, "color": COLOR_NAMES[wants], "state": state}
    return json.dumps(look | {"pips": _pips(wants, sees)})


def looks_to_come(opening: State) -> list[Look]:
    """Every look that play can bring, so that the painter can have it ready before the click."""
    board, items = opening.board, tuple(opening.tray)
    movable = (board.pieces[cell] for cell in board.open_cells())
    settings = (setting.piece for piece in movable for setting in settings_of(piece, items))
    looks = [piece_look(piece, View(1, 1)) for piece in settings]
    for wants in (each.color for each in receivers_of(board).values()):
        looks += (receiver_look(wants, sees) for sees in range(WHITE + 1))
    return list(dict.fromkeys(looks))


def _pips(wants: Color, sees: Color) -> list[str]:
    return [_PIPS.get((bool(wants & bit), bool(sees & bit)), "unused") for bit in PRIMARIES]
