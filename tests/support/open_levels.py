"""Small open levels whose solutions are known."""

from beamwright import parse_level
from support.sketches import OPEN, sketch_text

# The only way round the wall takes two mirrors.
TWO_TURNS_TEXT = sketch_text("R.#. #.#. #..r", OPEN, {"mirror": 2})
TWO_TURNS = parse_level(TWO_TURNS_TEXT)
TWO_TURNS_SOLUTION = "place mirror 1,0; turn 1,0; place mirror 1,2; turn 1,2"
# The beam can step down in either of two columns.
TWO_WAYS_TEXT = sketch_text("R..# #..r", OPEN, {"mirror": 2})
# It has one solution, which can be deduced, and it resists.
HARD_TEXT = sketch_text("....r. ...... ....r. R.##.# .rr...", OPEN, {"mirror": 4, "splitter": 1})
HARD = parse_level(HARD_TEXT)
