"""Writes a level file, and the fingerprint of a level's board."""

import hashlib
import itertools
import json
import string
from collections.abc import Iterator
from functools import cache

from beamwright.level.implied_pieces import without_implied_pieces
from beamwright.level.legend import BUILT_IN, EMPTY, piece_entry
from beamwright.level.model import Level, find_lowest_format
from beamwright.level.text import UNSAFE
from beamwright.optics.geometry import cell_text
from beamwright.pieces.piece import Piece
from beamwright.world.actions import actions_text
from beamwright.world.board import DEFAULT_SEGMENTS, Board

_FIRST_SPARE_CHARACTER = 0x4E00  # a block of 20,000 letters, more than a board has cells


def write_level(level: Level) -> str:
    board, tray = without_implied_pieces(level.opening.board), level.opening.tray
    head = {
        "format": find_lowest_format(board),
        "id": level.id,
        "title": level.title,
        "tip": level.tip or None,
        "tip_cell": cell_text(level.tip_cell) if level.tip_cell else None,
        "nudge": level.nudge or None,
        "placement": "anywhere" if board.is_open else None,
        "par": level.par,
        "solution": actions_text(level.solution) if level.solution else None,
        "bonus_solution": actions_text(level.bonus_solution) if level.bonus_solution else None,
        "walkers": [cell_text(walker.cell) for walker in level.opening.walkers] or None,
        "segments": None if board.segments == DEFAULT_SEGMENTS else board.segments,
    }
    symbols = _choose_symbols(board)
    lines = [f"{key} = {_write_value(value)}" for key, value in head.items() if value is not None]
    layers = [f"'''\n{layer}\n'''" for layer in _write_layers(board, symbols)]
    lines.append(f"map = {layers[0]}" if len(layers) == 1 else f"map = [{', '.join(layers)}]")
    lines += ["", "[legend]"]
    for piece, symbol in sorted(symbols.items(), key=lambda pair: pair[1]):
        if symbol not in BUILT_IN:
            key = symbol if symbol.isascii() else _write_value(symbol)
            lines.append(f"{key} = {_write_value(piece_entry(piece))}")
    if tray:
        lines += ["", "[tray]", *(f"{item} = {count}" for item, count in tray.items())]
    return "\n".join(lines) + "\n"


def fingerprint(level: Level) -> str:
    """Return a hash of the puzzle itself, whatever its title, symbols or layout in the file.

    Records are stored under it, so it must stay the same in every release.
    """
    board, tray = without_implied_pieces(level.opening.board), level.opening.tray
    walkers = [walker.cell for walker in level.opening.walkers]
    # The hash of one JSON list, put together by hand so that each entry is spelt only once.
    entry = cache(lambda piece: json.dumps(piece_entry(piece), sort_keys=True))
    pieces = (f"[{list(cell)}, {entry(board.pieces[cell])}]" for cell in sorted(board.pieces))
    before = json.dumps([board.size, board.segments])[:-1]
    after = json.dumps([tray, *walkers, *["anywhere"] * board.is_open], sort_keys=True)[1:]
    return hashlib.sha256(f"{before}, [{', '.join(pieces)}], {after}".encode()).hexdigest()[:12]


def _write_value(value: object) -> str:
    if isinstance(value, dict):
        return (
            "{ " + ", ".join(f"{key} = {_write_value(each)}" for key, each in value.items()) + " }"
        )
    # JSON's strings, numbers, booleans and lists are TOML's too.
    text = json.dumps(value, ensure_ascii=False)
    return UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _write_layers(board: Board, symbols: dict[Piece, str]) -> Iterator[str]:
    width, depth, height = board.size
    drawn = {cell: symbols[piece] for cell, piece in board.pieces.items()}
    for z in range(height):
        rows = (" ".join(drawn.get((x, y, z), EMPTY) for x in range(width)) for y in range(depth))
        yield "\n".join(rows)


def _choose_symbols(board: Board) -> dict[Piece, str]:
    symbols = {piece: symbol for symbol, piece in BUILT_IN.items()}
    taken = set(BUILT_IN)
    spare = itertools.chain(
        string.digits[1:], string.ascii_letters, map(chr, itertools.count(_FIRST_SPARE_CHARACTER))
    )
    for cell in sorted(board.pieces):
        if (piece := board.pieces[cell]) not in symbols:
            choices = itertools.chain(piece.file_symbol, spare)
            symbols[piece] = next(symbol for symbol in choices if symbol not in taken)
            taken.add(symbols[piece])
    return symbols
