"""Defines a recipe, which says what goes on an open board and how hard the puzzle must be."""

from typing import NamedTuple

from beamwright.errors import BeamwrightError, quote, suggest
from beamwright.optics.colors import LIGHT_COLORS
from beamwright.pieces import OPEN_ITEMS

HIGHEST_GRADE = 5
_SMALLEST_SIDE = 3


class RejectedError(Exception):
    """This attempt at a puzzle has failed, and the generator should make another."""


class Recipe(NamedTuple):
    """Describes the puzzles to make. Items and colours are spelt as in a level file."""

    size: tuple[int, int]
    tray: tuple[str, ...]  # one entry for each piece
    colors: tuple[str, ...]  # one entry for each sender
    fixed: tuple[str, ...] = ()  # items that are on the board from the start, and cannot move
    least_grade: int = 1
    most_grade: int = HIGHEST_GRADE
    most_receivers: int = 10
    most_walls: int = 3
    keep_off: bool = False  # whether keep-off receivers stand in for walls
    most_suppositions: int = 12
    names_first_piece: bool = False  # whether a piece must be found before any supposition
    patience: int = 10  # how long a draft is worked on: more is slower, and fails less often


def check_recipe(recipe: Recipe) -> None:
    """Raise an error that names what is wrong with a recipe, if anything is."""
    for item in (*recipe.tray, *recipe.fixed):
        if item not in OPEN_ITEMS:
            raise BeamwrightError(f"{quote(item)} is not a tray item. {suggest(item, OPEN_ITEMS)}")
    for color in recipe.colors:
        if color not in LIGHT_COLORS:
            raise BeamwrightError(f"{quote(color)} is not a colour. {suggest(color, LIGHT_COLORS)}")
    if not (recipe.tray and recipe.colors):
        raise BeamwrightError("A recipe needs at least one item in its tray, and one colour.")
    if min(recipe.size) < _SMALLEST_SIDE:
        raise BeamwrightError(f"Each side of the board needs at least {_SMALLEST_SIDE} cells.")
    if not 1 <= recipe.least_grade <= recipe.most_grade <= HIGHEST_GRADE:
        raise BeamwrightError(f"The grades go from 1 to {HIGHEST_GRADE}, with the least first.")
