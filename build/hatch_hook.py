"""Puts the built game and the levels into the wheel that `pip install` makes."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # a checkout finds both where they lie
        root = Path(self.root)
        built = subprocess.run([sys.executable, root / "build" / "make_site.py"], check=False)
        if built.returncode:
            sys.exit("The game could not be built: the reason is just above.")
        build_data["force_include"] |= {
            str(root / "dist" / "site"): "beamwright/site",
            str(root / "levels"): "beamwright/levels",
        }
