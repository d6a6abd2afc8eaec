import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
SITE = ROOT / "dist" / "site"
ONE_FILE = ROOT / "dist" / "beamwright.html"
# In the spoken name of a piece that a plain click works.
CLASSIC_PIECE = re.compile(r"slash|slot")
