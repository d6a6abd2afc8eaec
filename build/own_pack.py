"""Reads the pack that a site's owner builds in."""

import sys

from toolchain import ROOT, BuildError

sys.path.insert(0, str(ROOT / "py"))  # `pip install` builds the site before the package is there

from beamwright.errors import BeamwrightError
from beamwright.level.packs.loading import load_pack
from beamwright.level.packs.site_pack import site_text, with_pack

__all__ = ["read_own_pack", "with_pack"]


def read_own_pack(path: str) -> str:
    try:
        return site_text(load_pack(path))
    except BeamwrightError as error:
        raise BuildError(f"The pack cannot be built in:\n{error}") from None
