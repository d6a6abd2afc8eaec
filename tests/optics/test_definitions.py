"""What each kind of piece says of itself is true."""

import random

import pytest

from beamwright.optics.colors import LIGHT_COLORS
from beamwright.optics.geometry import DIRECTIONS
from beamwright.pieces import KINDS
from support.random_boards import random_piece


@pytest.mark.parametrize("kind", KINDS)
def test_it_recolors_only_if_it_says_so(kind):
    pieces = {random_piece(random.Random(seed), kind, (4, 4, 3)) for seed in range(8)}
    gained = (
        part & ~color
        for piece in pieces
        for heading in DIRECTIONS.values()
        for color in LIGHT_COLORS.values()
        for _, part in piece.redirect(heading, color)
    )
    assert any(gained) == KINDS[kind].recolors
