"""Reads a level's `map` and `[legend]` into pieces on cells."""

from collections.abc import Iterator
from typing import NoReturn

from beamwright.errors import BeamwrightError, quote, suggest
from beamwright.level.chamber import with_landings
from beamwright.level.legend import BUILT_IN, EMPTY, read_piece
from beamwright.level.source import Source
from beamwright.optics.board import Board
from beamwright.optics.geometry import Cell, cell_text
from beamwright.optics.piece import Piece
from beamwright.optics.pieces import Device
from beamwright.world.signals import countable

MAX_WIDTH, MAX_DEPTH, MAX_HEIGHT = 32, 32, 8

# Zero-width marks that ride along with pasted text and emoji.
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufe0e\ufe0f\ufeff"))


def read_board(source: Source, written_map: object, legend: dict[str, object]) -> Board:
    layers = _layers(source, written_map)
    size = (len(_symbols(layers[0][0])), len(layers[0]), len(layers))
    known = _read_legend(source, legend)
    pieces: dict[Cell, Piece] = {}
    linked: dict[str, list[tuple[Cell, str]]] = {}
    rows: list[str] = []
    for y, z, row in _rows(layers):
        rows.append(row)
        symbols = _symbols(row)
        if len(symbols) != size[0]:
            where = f"map row {y + 1}" + (f" of layer {z + 1}" if size[2] > 1 else "")
            cause = f"{where} has {len(symbols)} cells, but the first row has {size[0]}."
            source.fail(cause, source.line_of_row(rows))
        for x, symbol in enumerate(symbols):
            if symbol not in known:
                cause = f"{quote(symbol)} at {cell_text((x, y, z))} is not in the legend."
                source.fail(f"{cause} {suggest(symbol, known)}", source.line_of_row(rows))
            if piece := known[symbol]:
                pieces[x, y, z] = piece
                if piece.link is not None:
                    linked.setdefault(piece.link, []).append(((x, y, z), symbol))
    for link, ends in linked.items():
        _check_pair(source, link, ends)
    board = Board(size, pieces)
    _check_conditions(source, board, known)

    def fail(cell: Cell, cause: str) -> NoReturn:
        symbol = next(symbol for symbol, piece in known.items() if piece is pieces[cell])
        source.fail(f"legend entry {quote(symbol)}: {cause}", source.line_of("legend", symbol))

    return with_landings(board, fail)


def _layers(source: Source, written: object) -> list[list[str]]:
    texts = written if isinstance(written, list) else [written]
    problem = None
    layers = [
        [row.strip() for row in str(text).split("\n") if _symbols(row)] for text in texts
    ] or [[]]
    width = max((len(_symbols(row)) for _, _, row in _rows(layers)), default=0)
    depth = max(map(len, layers))
    if not all(isinstance(text, str) for text in texts):
        problem = "map must be text between ''' and ''', or a list of such layers."
    elif width == 0:
        problem = "the map is empty."
    elif width > MAX_WIDTH or depth > MAX_DEPTH or len(layers) > MAX_HEIGHT:
        problem = (
            f"the map is {width} × {depth} × {len(layers)} cells; "
            f"the limit is {MAX_WIDTH} × {MAX_DEPTH} × {MAX_HEIGHT}."
        )
    elif short := [z for z, layer in enumerate(layers) if len(layer) != depth]:
        rows = len(layers[short[0]])
        problem = f"layer {short[0] + 1} of the map has {rows} rows, but another has {depth}."
    if problem:
        source.fail(problem, source.line_of("map"))
    return layers


def _rows(layers: list[list[str]]) -> Iterator[tuple[int, int, str]]:
    return ((y, z, row) for z, layer in enumerate(layers) for y, row in enumerate(layer))


def _symbols(text: str) -> str:
    """One character a cell, however an editor composed its accents."""
    if not text.isascii():
        from unicodedata import normalize  # noqa: PLC0415 - kept out of the page's start-up

        text = normalize("NFC", text.translate(_INVISIBLE))
    return "".join(text.split())


def _read_legend(source: Source, legend: dict[str, object]) -> dict[str, Piece | None]:
    known: dict[str, Piece | None] = {EMPTY: None, **BUILT_IN}
    for key, entry in legend.items():
        try:
            if len(symbol := _symbols(key)) != 1:
                raise BeamwrightError(
                    "a symbol must be one character. Keys such as title go above [legend]."
                )
            known[symbol] = read_piece(entry)
        except BeamwrightError as error:
            source.fail(f"legend entry {quote(key)}: {error}", source.line_of("legend", key))
    return known


def _check_pair(source: Source, link: str, ends: list[tuple[Cell, str]]) -> None:
    (cell, symbol), *others = ends
    if len(others) != 1:
        twins = f"{len(others)} twins" if others else "no twin"
        source.fail(
            f"the portal at {cell_text(cell)} has {twins}: "
            f"exactly two portals must share pair = {quote(link)}.",
            source.line_of("legend", symbol),
        )


def _check_conditions(source: Source, board: Board, known: dict[str, Piece | None]) -> None:
    named, used = countable(board), set(board.pieces.values())
    for symbol, piece in known.items():
        if not (isinstance(piece, Device) and piece.when and piece in used):
            continue
        for name in piece.when.of:
            if name not in named:
                advice = suggest(name, named) if named else 'Give one a name = "…".'
                source.fail(
                    f"legend entry {quote(symbol)}: no receiver, sensor or lock on the map "
                    f"is named {quote(name)}. {advice}",
                    source.line_of("legend", symbol),
                )
