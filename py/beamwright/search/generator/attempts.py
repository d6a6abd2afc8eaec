"""Tries again and again until an attempt passes every step."""

from contextlib import suppress

from beamwright.level.model import Level
from beamwright.search.generator.disturb import disturb
from beamwright.search.generator.finished import build_finished_board
from beamwright.search.generator.quality import prove
from beamwright.search.generator.receivers import add_receivers
from beamwright.search.generator.recipe import Recipe, Rejected
from beamwright.search.generator.rng import Rng


def generate_level(recipe: Recipe, seed: int, *, level_id: str, title: str, tip: str = "") -> Level:
    seeds = Rng(seed)
    while True:
        rng = Rng(seeds.next64())
        with suppress(Rejected):
            draft = disturb(build_finished_board(recipe, rng), recipe, rng)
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
