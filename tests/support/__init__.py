from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
SITE = ROOT / "dist" / "site"
ONE_FILE = ROOT / "dist" / "beamwright.html"
CLASSIC_KINDS = ("mirror", "splitter", "slot")  # which a plain click works
