import shutil

import pytest

from beamwright import BeamwrightError, check, generate, write_level
from beamwright.generator.v1.classic.levels import CLASSIC, classic_level
from beamwright.generator.v1.rng import Rng
from beamwright.level.shipped import shipped_files
from support import ROOT
from toolchain import WEB, find_node, run


def test_the_random_numbers_are_splitmix64s():
    rng = Rng(0)
    assert [rng.next64(), rng.next64()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, 31))
def test_each_classic_level_regenerates_byte_for_byte(number):
    level = classic_level(number)
    assert write_level(level).encode() == shipped_files()[level.id].read_bytes()


IN_PYODIDE = """
import sys
from pathlib import Path

async def main():
    sys.path.insert(0, ".")
    from beamwright import write_level
    from beamwright.generator.v1.classic.levels import classic_level
    for level in map(classic_level, range(1, 31)):
        Path(level.id).write_bytes(write_level(level).encode())
"""


@pytest.mark.slow
def test_pyodide_generates_the_same_bytes(tmp_path):
    shutil.copytree(ROOT / "py" / "beamwright", tmp_path / "beamwright")
    (tmp_path / "script.py").write_text(IN_PYODIDE)
    run(find_node(), WEB / "tools" / "run-python.js", tmp_path / "script.py", tmp_path)
    for level_id in (f"classic-{number:02}" for number in range(1, 31)):
        assert (tmp_path / level_id).read_bytes() == shipped_files()[level_id].read_bytes()


@pytest.mark.parametrize("difficulty", [*range(1, 21), 25])
def test_a_generated_level_is_not_cleared_is_solvable_and_has_a_true_par(difficulty):
    level = generate(777, difficulty)
    result = check(level)
    assert (result.faults, result.par, result.solution_clears) == ([], "right", True)
    assert level.par == CLASSIC[difficulty - 1].recipe.par


@pytest.mark.parametrize(("seed", "difficulty"), [(1, 0), (1, 31), (-1, 1), (2**64, 1)])
def test_seeds_and_difficulties_out_of_range_are_refused(seed, difficulty):
    with pytest.raises(BeamwrightError, match="must be from"):
        generate(seed, difficulty)
