"""A placed piece's carrier comes and goes with it, though other mounts are painted only once."""

from beamwright.level.links.link import write_fragment
from support.player import button
from support.sketches import OPEN, sketch

LEVEL = sketch("R... .... ...r", OPEN, {"prism": 1})
# Whether the rim of the carrier, at the left of the cell at 1,1, is there.
IS_BRASS = """() => {
  const canvas = document.querySelector(".play canvas");
  const cell = canvas.width / 4.4;
  const [red, , blue] = canvas.getContext("2d").getImageData(1.27 * cell, 1.7 * cell, 1, 1).data;
  return red > blue + 40;
}"""


def test_a_carrier_is_painted_when_its_piece_lands_and_wiped_when_it_leaves(resume):
    page = resume(write_fragment(LEVEL))
    page.locator('[data-cell="1,1,0"]').click()
    page.wait_for_function(IS_BRASS)
    button(page, "Undo").click()
    page.wait_for_function(f"() => !({IS_BRASS})()")
