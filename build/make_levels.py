"""Writes `levels/classic/` from the generator's recipes and seeds."""

from beamwright.generator.v1.classic.levels import CLASSIC, classic_level
from beamwright.level.writer import write_level
from toolchain import ROOT

if __name__ == "__main__":
    for number in range(1, len(CLASSIC) + 1):
        level = classic_level(number)
        path = ROOT / "levels" / "classic" / f"{level.id}.toml"
        path.write_bytes(write_level(level).encode())
        print(f"{level.id}: par {level.par}")
