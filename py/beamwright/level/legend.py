"""Reads and writes a piece as a legend entry, by the piece's own definition."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any

from beamwright.errors import BeamwrightError, quote, suggest
from beamwright.pieces import KINDS, Mirror, Slot, Wall
from beamwright.pieces.piece import Piece
from beamwright.pieces.properties import NAME, Property, Words, Written

EMPTY = "."
BUILT_IN: dict[str, Piece] = {"#": Wall(), "_": Slot(), "/": Mirror("/"), "\\": Mirror("\\")}

_KIND = Words("kind of piece", {kind: kind for kind in KINDS})


def read_piece(entry: object) -> Piece:
    if not isinstance(entry, dict):
        raise BeamwrightError('it must be a table, such as { kind = "brick" }.')
    if "kind" not in entry:
        raise BeamwrightError('it needs a kind, such as kind = "brick".')
    kind = KINDS[str(_KIND.read(entry["kind"]))]
    known = properties_of(kind)
    values: dict[str, Any] = {}
    for key, written in entry.items():
        if key in known:
            try:
                values[key] = known[key].read(written)
            except BeamwrightError as error:
                raise BeamwrightError(f"{key} = {error}") from None
        elif key != "kind":
            raise BeamwrightError(f"a {kind.kind} has no {quote(key)}. {suggest(key, known)}")
    required = required_properties(kind)
    for key in known:
        if key in required and key not in values:
            raise BeamwrightError(f'a {kind.kind} needs a "{key}".')
    piece = kind(**values)
    piece.validate()
    return piece


def piece_entry(piece: Piece) -> dict[str, Written]:
    """Return the legend entry. It leaves out defaults, so a new property changes no entry."""
    defaults = {field.name: field.default for field in fields(piece)}
    entry: dict[str, Written] = {"kind": piece.kind}
    for key, spelling in properties_of(type(piece)).items():
        if (value := getattr(piece, key)) != defaults[key]:
            entry[key] = spelling.write(value)
    return entry


def required_properties(kind: type[Piece]) -> set[str]:
    return {field.name for field in fields(kind) if field.default is MISSING}


def properties_of(kind: type[Piece]) -> Mapping[str, Property]:
    return {**kind.properties, "name": NAME}
