"""Describes how a piece looks as JSON text, which is made once and is then cheap to send."""

import json
from collections.abc import Mapping
from functools import lru_cache

from beamwright import pieces as kinds
from beamwright.optics.colors import BLACK, Color
from beamwright.optics.geometry import (
    DIRECTIONS,
    STRAIGHT,
    Cell,
    Direction,
    add,
    opposite,
    to_true_vector,
)
from beamwright.pieces.appearance import Traits, describe_color
from beamwright.pieces.piece import Piece
from beamwright.scene.types import Look, TallPiece
from beamwright.scene.view import View
from beamwright.world.readings import Reading
from beamwright.world.settling import Outcome

PLAIN_VIEW = View(1, 1)


class LookCache:
    """Remembers the looks of one board's pieces in one view, since most of them never change."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._outlook = drop_slice(view)
        self.warns = True  # whether a receiver with the wrong light gets a warning sign
        self._last: dict[Cell, tuple[Piece, object, TallPiece]] = {}
        self._pairs: dict[str, int] = {}

    def list_pieces(self, outcome: Outcome) -> list[TallPiece]:
        """Return each piece's column, row, layer and look."""
        view, last, readings, active = self.view, self._last, outcome.readings, outcome.active
        placed = []
        for cell, piece in outcome.board.pieces.items():
            signal = (readings[cell], self.warns) if cell in readings else cell in active
            known = last.get(cell)
            if known is None or known[0] is not piece or known[1] != signal:
                known = last[cell] = (
                    piece,
                    signal,
                    (*view.to_picture_cell(cell), self._make_look(outcome, cell)),
                )
            placed.append(known[2])
        return placed

    def _make_look(self, outcome: Outcome, cell: Cell) -> Look:
        pieces, view = outcome.board.pieces, self._outlook
        piece = pieces[cell]
        if isinstance(piece, kinds.Receiver):
            return make_receiver_look(piece, outcome.readings[cell].sees, view, warns=self.warns)
        if piece.shows_power:
            leads = find_leads(pieces, cell, view)
            return make_power_look(piece, cell in outcome.active, leads, is_side=view.is_side)
        if link := piece.link:
            return make_piece_look(piece, view, self._pairs.setdefault(link, len(self._pairs)))
        return make_piece_look(piece, view)


def drop_slice(view: View) -> View:
    """Return the view without its slice, which no look depends on, so that looks are made once."""
    return view._replace(slice=0)


@lru_cache(maxsize=1024)
def make_piece_look(piece: Piece, view: View = PLAIN_VIEW, pair: int | None = None) -> Look:
    """Return a piece's look. `pair` numbers a board's portals, so that twins can look alike."""
    look = _describe_mount(piece)
    piece = piece.occupant
    look["kind"], look["form"] = piece.kind, piece.form
    look |= _describe_facing(piece, view) | piece.describe_look()
    if view.is_3d:
        look |= piece.describe_stance()
    if pair is not None:
        look["pair"] = pair
    return _encode(look, is_side=view.is_side)


@lru_cache(maxsize=1024)
def make_receiver_look(
    piece: kinds.Receiver, sees: Color = BLACK, view: View = PLAIN_VIEW, *, warns: bool = True
) -> Look:
    reading = Reading((0, 0, 0), piece.color, sees, piece.goal)
    state = "wrong" if reading.wrong else "active" if reading.active else "dark"
    # Other colours on a keep-off receiver are no fault, so its pips do not show them.
    shown = sees if reading.active or piece.goal != "off" else BLACK
    look = Traits(kind=piece.kind, state=state, goal=piece.goal, solid=not piece.through)
    if reading.wrong and not warns:
        look["quiet"] = True
    if piece.changes() or piece.schedule:
        look |= _describe_mount(piece)
    return json.dumps(look | _describe_facing(piece, view) | describe_color(piece.color, shown))


def make_icon_look(piece: Piece) -> Look:
    if piece.conducts:
        return make_power_look(piece, True, (DIRECTIONS["E"], DIRECTIONS["W"]))
    return make_unlit_look(piece)


def make_unlit_look(piece: Piece, view: View = PLAIN_VIEW) -> Look:
    if isinstance(piece, kinds.Receiver):
        return make_receiver_look(piece, BLACK, view)
    return make_piece_look(piece, view)


def make_item_look(item: str, *, is_open: bool = False) -> Look:
    """Return the look of an item in the tray. On an open board, each looks as it will land."""
    if is_open or item not in kinds.MIRROR_ITEMS:
        return make_piece_look(kinds.OPEN_ITEMS[item])
    return json.dumps(Traits(kind="loose_mirror") | describe_color(kinds.MIRROR_ITEMS[item]))


@lru_cache(maxsize=256)
def make_power_look(
    piece: Piece, powered: bool, leads: tuple[Direction, ...], *, is_side: bool = False
) -> Look:
    look = Traits(kind=piece.kind, form=piece.form, on=powered, leads=leads)
    return _encode(look | _describe_mount(piece), is_side=is_side)


def find_leads(pieces: Mapping[Cell, Piece], cell: Cell, view: View) -> tuple[Direction, ...]:
    """Return the directions in which power passes between this cell and its neighbours."""
    piece = pieces[cell]
    neighbours = ((step, pieces.get(add(cell, step))) for step in STRAIGHT)
    return tuple(
        view.to_picture_direction(step)
        for step, other in neighbours
        if other and other.is_wired and (piece.conducts or other.conducts or not other.shows_power)
    )


def _encode(look: Traits, *, is_side: bool) -> Look:
    return json.dumps({**look, "side": True} if is_side else look)


def _describe_mount(piece: Piece) -> Traits:
    verbs = {change.verb for change in piece.changes()}
    if isinstance(piece, kinds.Spot):
        return {"mount": "carrier", "dial": "turn" in verbs} if piece.item else {}
    if verbs & {"place", "take"}:
        return {"mount": "slot", "dial": bool(verbs & {"turn", "tilt"})}
    if piece.is_walkable or piece.form == "block" or not piece.has_mount:
        return {}
    if verbs or piece.usable or piece.keeps_dial:
        return {"mount": "dial"}
    return {"mount": "gear" if piece.schedule else "plate"}


def _describe_facing(piece: Piece, view: View) -> Traits:
    if piece.facing is None:
        return {}
    facing = view.to_picture_direction(piece.facing)
    across, down, out = max(facing, opposite(facing)) if piece.two_sided else facing
    if view.is_side:  # where a bender's half step lies across and out of the picture
        true_across, true_out, _ = to_true_vector((across, out, 0))
        return {"facing": (true_across, down, true_out)}
    return {"facing": to_true_vector((across, down, out))}
