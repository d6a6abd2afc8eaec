"""The contributor's guide, followed in a copy of the engine and of the page's sources."""

import json
import os
import re
import shutil
import subprocess
import sys

from support import ROOT
from support.showcase import Showcase, count_differences

ELSEWHERE = """
from pathlib import Path

from beamwright import link, load_level, render, unlink
from beamwright.cli.glyphs import glyph
from beamwright.scene.looks import make_piece_look
from beamwright.scene.view import View
from support.author import Author

TALL = View.of((3, 3, 3))

def test_the_rest_follows_from_the_definition():
    file = DATA / "format-1" / "dye.toml"
    level, author = load_level(file), Author(file.read_text())
    assert unlink(link(level)).opening == level.opening
    assert "<svg" in render(level)
    assert glyph(level.opening.board.pieces[2, 1, 0], []).plain == "gd"
    assert "green dye" in author.cell(2, 1)["aria-label"]
    assert author.verdict == "Par 1 1 solution"
    Path("look.json").write_text(make_piece_look(level.opening.board.pieces[2, 1, 0], TALL))
    author.paint("dye", 3, 2)
    author.press("Blue")
    assert '"color": "blue"' in author.scene["pieces"][-1][2]
    author.go("#help")
    assert "Gives any beam its own colour." in author.text
"""


def blocks(language):
    guide = (ROOT / "docs" / "contributing.md").read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", guide, re.DOTALL)


def test_a_new_piece_takes_only_its_definition_and_its_flat_drawing(tmp_path, new_context):
    for folder in ("py", "web/src", "levels", "tests/support", "tests/words"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    definition, its_test, its_claim = blocks("python")
    pieces = tmp_path / "py/beamwright/pieces"
    with (pieces / "glassware.py").open("a") as file:
        file.write(f"\n\n{definition}")
    listing = (pieces / "__init__.py").read_text()
    listing = listing.replace("glassware import ", "glassware import Dye, ")
    (pieces / "__init__.py").write_text(listing.replace('"Optics": (', '"Optics": (Dye, '))
    (tmp_path / "tests/data/format-1").mkdir(parents=True)
    (tmp_path / "tests/data/format-1/dye.toml").write_text(blocks("toml")[0])
    (tmp_path / "tests/test_dye.py").write_text(its_test + ELSEWHERE)

    unchecked = run_tests(tmp_path)
    assert "has no check for 'Gives any beam its own colour.'" in unchecked, unchecked
    with (tmp_path / "tests/support/claims.py").open("a") as file:
        file.write(f"\n\n{its_claim}")
    checked = run_tests(tmp_path)
    assert "5 passed" in checked, checked

    sources = tmp_path / "web/src"
    drawing, solid = blocks("js")
    with (sources / "paint/pieces/spheres.js").open("a") as file:
        file.write(f"\n{drawing}")
    look = (tmp_path / "look.json").read_text()
    showcase = Showcase(new_context().new_page(), sources)
    check_default_solid(showcase, json.loads(look))

    with (sources / "space/solids/spheres.js").open("a") as file:
        file.write(f"\n{solid}")
    drop = Showcase(new_context().new_page(), sources).photograph(look)
    assert count_green(drop) > count_green(showcase.photograph(look))


def check_default_solid(showcase, look):
    def photograph(**changes):
        return showcase.photograph(json.dumps(look | changes))

    token = photograph()
    assert count_green(token) > 40
    assert count_green(photograph(form="block")) > 2 * count_green(token)
    assert count_differences(token, photograph(mount="dial")) > 40
    east, up = photograph(facing=[1, 0, 0]), photograph(facing=[0, 0, 1])
    assert min(count_differences(east, up), count_differences(token, up)) > 20


def count_green(photograph):
    colors = photograph.getcolors(photograph.width * photograph.height)
    return sum(count for count, (red, green, blue) in colors if green > 1.2 * max(red, blue, 100))


def run_tests(folder):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-k", "dye", "tests/test_dye.py", "tests/words"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder / "py")},
        capture_output=True,
        text=True,
        check=False,
    )
    return done.stdout + done.stderr
