"""Made-up progress files, for tests and benchmarks only."""

import json
from random import Random

from beamwright.world.actions import actions_text


def win(level, seconds=60, actions=5, **more):
    solution = actions_text(level.solution)
    return {"level": level.id, "seconds": seconds, "actions": actions, "solution": solution} | more


def progress(player, *wins):
    """A file with no more than the keys that are promised."""
    return json.dumps({"format": 1, "player": player, "first_wins": wins})


def class_files(levels, pupils):
    """Contents by name. Pupils stop at different levels, and later levels tend to be slower."""
    random = Random(0)
    efforts = [(n + 4) * random.lognormvariate(0, 0.4) for n in range(len(levels))]
    files = {}
    for pupil in range(pupils):
        reached = levels[: random.randint(len(levels) // 3 + 1, len(levels))]
        wins = (
            win(
                level,
                round(12 * effort * random.lognormvariate(0, 0.5), 1),
                level.par + round(effort * random.random()),
            )
            for level, effort in zip(reached, efforts, strict=False)
        )
        files[f"pupil-{pupil:05}.json"] = progress(f"pupil-{pupil}", *wins)
    return files


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
