"""Holds the phrases with which pieces describe themselves, so that all say a thing alike."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, cast

from beamwright.optics.colors import ANY, BLACK, COLOR_NAMES, WHITE, Color, primaries_of

# What a piece can do to light. The braces stand for the light's colours.
REFLECTS = "reflects {}"
REFLECTS_BACK = "reflects {} straight back"
LETS_THROUGH = "lets {} through"
STOPS = "stops {}"

STOPS_LIGHT = "Stops light."
LETS_LIGHT_THROUGH = "Lets light through."


class Effect(NamedTuple):
    """Names one thing that a piece does to a beam, and the part of the beam that it is done to."""

    phrase: str
    color: Color


def join_words(words: Iterable[str], conjunction: str = "and") -> str:
    *first, last = words
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def join_clauses(clauses: Sequence[str]) -> str:
    *first, last = clauses
    return f"{', '.join(first)}, and {last}" if first else last


def punctuate(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


@cache
def name_primaries(color: Color) -> str:
    return "any" if color == ANY else join_words(COLOR_NAMES[each] for each in primaries_of(color))


def name_wanted_light(color: Color) -> str:
    return "light of any colour" if color == ANY else f"exactly {COLOR_NAMES[color]} light"


def describe_tint(tint: Color, own: str, others: str) -> str:
    """Return a sentence on a piece that does one thing to its own colours, and one to the rest."""
    if tint in (WHITE, BLACK):
        return punctuate((own if tint else others).format("light"))
    clauses = (own.format(name_primaries(tint)), others.format(name_primaries(WHITE & ~tint)))
    return punctuate(join_clauses(clauses))


def vary_noun(of_kind: str, of_piece: Callable[[Any], str]) -> str:
    """Return a `noun` that is fixed when read from the class, and worked out for each piece."""
    return cast("str", _VaryingNoun(of_kind, of_piece))


class _VaryingNoun:
    def __init__(self, of_kind: str, of_piece: Callable[[Any], str]) -> None:
        self._of_kind, self._of_piece = of_kind, of_piece

    def __get__(self, piece: object, kind: type) -> str:
        return self._of_kind if piece is None else self._of_piece(piece)
