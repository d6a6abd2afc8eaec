import os
from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
DIST = Path(os.environ.get("BEAMWRIGHT_DIST") or ROOT / "dist")  # the build that is tested
SITE = DIST / "site"
ONE_FILE = DIST / "beamwright.html"
CLASSIC_KINDS = ("mirror", "splitter", "slot", "spot")  # which a plain click works
