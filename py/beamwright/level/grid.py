"""Reads a level's `map` and `[legend]` into pieces on cells."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from beamwright.errors import BeamwrightError, quote, suggest
from beamwright.level.legend import BUILT_IN, EMPTY, read_piece
from beamwright.level.map_errors import (
    SINGLE_QUOTES,
    explain_long_symbol,
    explain_row,
    has_escaped_backslash,
    refuse_swallowed_cells,
)
from beamwright.level.source import Source
from beamwright.optics.geometry import MAX_DEPTH, MAX_HEIGHT, MAX_WIDTH, Cell, cell_text
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board

# One legend entry can fill the map, and a fingerprint spells its names out for every cell.
_MOST_NAME_CHARACTERS = 16 * 1024 * 1024
# The longest row whose accents are composed (Unicode NFC), which takes quadratic time. No valid row
# is longer.
_LONGEST_COMPOSED = 8 * MAX_WIDTH

ROWS_OR_LAYERS = (
    "The map is a list, so each of its lines is read as a layer above the one before. "
    "Did you mean rows? Then write them one below another, between one pair of '''."
)

# Zero-width marks that ride along with pasted text and emoji.
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufe0e\ufe0f\ufeff"))


def read_board(
    source: Source, written_map: object, legend: dict[str, object]
) -> tuple[Board, dict[int, str]]:
    """Return the board as it is written, and each piece's symbol by the piece's `id`."""
    typed_symbols = {EMPTY, *BUILT_IN, *map(_split_symbols, legend)}
    refuse_swallowed_cells(source, typed_symbols)
    layers = _split_layers(source, written_map, typed_symbols)
    size = (len(_split_symbols(layers[0][0])), len(layers[0]), len(layers))
    known = _read_legend(source, legend)
    pieces: dict[Cell, Piece] = {}
    rows: list[str] = []
    for y, z, row in _number_rows(layers):
        rows.append(row)
        symbols = _split_symbols(row)
        if len(symbols) != size[0]:
            where = f"map row {y + 1}" + (f" of layer {z + 1}" if size[2] > 1 else "")
            cause = f"{where} has {len(symbols)} cells, but the first row has {size[0]}."
            source.fail(cause + _shape_advice(source, written_map), source.line_of_row(rows))
        for x, symbol in enumerate(symbols):
            if symbol not in known:
                cause = f"{quote(symbol)} at {cell_text((x, y, z))} is not in the legend."
                source.fail(f"{cause} {suggest(symbol, known)}", source.line_of_row(rows))
            if piece := known[symbol]:
                pieces[x, y, z] = piece
    _check_names(source, rows, known)
    return Board(size, pieces), {id(piece): symbol for symbol, piece in known.items()}


def _check_names(source: Source, rows: list[str], known: dict[str, Piece | None]) -> None:
    total = 0
    for symbol, cells in Counter("".join(map(_split_symbols, rows))).items():
        total += cells * count_name_characters(known[symbol])
        if total > _MOST_NAME_CHARACTERS:
            source.fail(
                f"legend entry {quote(symbol)}: its names are too long for so many cells. "
                f"Counted for each cell, names may take {_MOST_NAME_CHARACTERS:,} characters.",
                source.line_of("legend", symbol),
            )


def count_name_characters(piece: Piece | None) -> int:
    if piece is None:
        return 0
    counted = piece.when.of if piece.when else ()
    return sum(map(len, (piece.name, getattr(piece, "calls", ""), *counted)))


def _split_layers(source: Source, written: object, symbols: set[str]) -> list[list[str]]:
    texts = written if isinstance(written, list) else [written]
    problem = None
    layers = [
        [row.strip() for row in str(text).split("\n") if _split_symbols(row)] for text in texts
    ] or [[]]
    width = max((len(_split_symbols(row)) for _, _, row in _number_rows(layers)), default=0)
    depth = max(map(len, layers))
    if not all(isinstance(text, str) for text in texts):
        cause = "map must be text between ''' and ''', or a list of such layers."
        source.fail(cause, source.line_of("map"))
    _refuse_typos_in_rows(source, layers, symbols)
    if width == 0:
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
        source.fail(problem + _shape_advice(source, written), source.line_of("map"))
    return layers


def _refuse_typos_in_rows(source: Source, layers: list[list[str]], symbols: set[str]) -> None:
    """Fail at a typo in a row. This comes first, since a wrong size is only its symptom."""
    rows = [row for _, _, row in islice(_number_rows(layers), MAX_DEPTH * MAX_HEIGHT)]
    for number, row in enumerate(rows, 1):
        cells = _split_symbols(row)
        if len(cells) <= _LONGEST_COMPOSED and (cause := explain_row(row, cells, symbols)):
            source.fail(cause, source.line_of_row(rows[:number]))


def _shape_advice(source: Source, written_map: object) -> str:
    if has_escaped_backslash(source):
        return f" {SINGLE_QUOTES}"
    return f" {ROWS_OR_LAYERS}" if is_list_of_rows(written_map) else ""


def is_list_of_rows(written_map: object) -> bool:
    """Tell whether each layer is typed on one line, as somebody who means rows would type it."""
    return (
        isinstance(written_map, list)
        and len(written_map) > 1
        and all(isinstance(text, str) and "\n" not in text for text in written_map)
    )


def _number_rows(layers: list[list[str]]) -> Iterator[tuple[int, int, str]]:
    return ((y, z, row) for z, layer in enumerate(layers) for y, row in enumerate(layer))


def _split_symbols(text: str) -> str:
    """Return one character for each cell, however an editor composed its accents."""
    if not text.isascii():
        from unicodedata import normalize  # noqa: PLC0415 - kept out of the page's start-up

        text = text.translate(_INVISIBLE)
        if sum(map(len, text.split())) <= _LONGEST_COMPOSED:
            text = normalize("NFC", text)
    return "".join(text.split())


def _read_legend(source: Source, legend: dict[str, object]) -> dict[str, Piece | None]:
    known: dict[str, Piece | None] = {EMPTY: None, **BUILT_IN}
    for key, entry in legend.items():
        try:
            if len(symbol := _split_symbols(key)) != 1:
                raise BeamwrightError(explain_long_symbol(symbol))
            known[symbol] = read_piece(entry)
        except BeamwrightError as error:
            source.fail(f"legend entry {quote(key)}: {error}", source.line_of("legend", key))
    return known
