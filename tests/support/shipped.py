"""The shipped levels, by game."""

from beamwright.level.shipped import shipped_chapters, shipped_levels


def _levels_of(game):
    by_id = {level.id: level for level in shipped_levels()}
    return [by_id[each] for ch in shipped_chapters() if ch.game == game for each in ch.level_ids]


CLASSIC, ENIGMA = _levels_of("classic"), _levels_of("enigma")
OPEN = _levels_of("open")
CHAMBERS = [level for level in ENIGMA if level.opening.walkers]
