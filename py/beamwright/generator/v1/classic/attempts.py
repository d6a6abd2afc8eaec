"""Makes a Classic level by trying again and again until an attempt passes every step."""

from contextlib import suppress

from beamwright.generator.v1.classic.growth import build_solved_board
from beamwright.generator.v1.classic.quality import prove
from beamwright.generator.v1.classic.receivers import add_receivers
from beamwright.generator.v1.classic.recipe import Recipe, RejectedError
from beamwright.generator.v1.classic.scramble import scramble
from beamwright.generator.v1.rng import Rng
from beamwright.level.model import Level


def generate_level(recipe: Recipe, seed: int, *, level_id: str, title: str, tip: str = "") -> Level:
    seeds = Rng(seed)
    while True:
        rng = Rng(seeds.next64())
        with suppress(RejectedError):
            draft = scramble(build_solved_board(recipe, rng), recipe, rng)
            opening = add_receivers(draft, recipe, rng)
            solution = prove(draft, opening, recipe, rng)
            return Level(
                id=level_id,
                title=title,
                tip=tip,
                par=len(solution),
                opening=opening,
                solution=solution,
            )
