"""Runs a test's script in a page, bundled with the game's modules that it imports."""

import os
import subprocess

from support import ROOT

SOURCES = ROOT / "web" / "src"
_PACKAGES = ROOT / "web" / "node_modules"


def add_bundle(page, script, sources=SOURCES):
    bundle = subprocess.run(
        [_PACKAGES / ".bin" / "esbuild", script, "--bundle"],
        env=os.environ | {"NODE_PATH": f"{sources}{os.pathsep}{_PACKAGES}"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    page.add_script_tag(content=bundle.stdout)
