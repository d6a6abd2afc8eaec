"""Where a lesson's callout lies on a real screen."""

import pytest
from playwright.sync_api import expect

from beamwright import load_level
from beamwright.app.ui.elements import cell_id
from beamwright.level.shipped import shipped_chapters, shipped_levels
from support.player import PHONE, go

FIRST_CHAPTERS = [
    level_id
    for game in ("classic", "enigma")
    for chapter in [each for each in shipped_chapters() if each.game == game][:2]
    for level_id in chapter.level_ids
]

# A piece is hidden if the callout reaches the middle half of its cell.
LIST_FAULTS = """cells => {
  const line = document.querySelector("[data-lesson]");
  if (!line) return null;
  const box = line.getBoundingClientRect();
  const stage = line.closest(".stage").getBoundingClientRect();
  const faults = [];
  if (box.left < stage.left - 1 || box.right > stage.right + 1) faults.push("too wide");
  if (box.top < stage.top - 1 || box.bottom > stage.bottom + 1) faults.push("too tall");
  if (line.scrollWidth > line.clientWidth + 1) faults.push("cut");
  const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  if (hit.closest(".lesson")) faults.push("takes taps");
  for (const cell of cells) {
    const at = document.querySelector(`[data-cell="${cell}"]`).getBoundingClientRect();
    const inset = at.width / 4;
    const across = box.left < at.right - inset && box.right > at.left + inset;
    if (across && box.top < at.bottom - inset && box.bottom > at.top + inset) {
      faults.push(`hides ${cell}`);
    }
  }
  return faults;
}"""


def list_faults(page, levels):
    faults = {}
    for level in levels:
        go(page, f"#play/{level.id}")
        expect(page).to_have_title(f"{level.title} · Beamwright")
        first = next(action.cell for action in level.solution if action.cell)
        found = page.evaluate(LIST_FAULTS, [cell_id(c) for c in (first, level.tip_cell) if c])
        if found or (found is None and level.tip):
            faults[level.id] = found or "missing"
    return faults


def test_the_first_chapters_lessons_fit_a_small_phone_and_hide_nothing_needed(resume):
    page = resume("#levels", **PHONE | {"viewport": {"width": 375, "height": 553}})
    levels = [level for level in map(load_level, FIRST_CHAPTERS) if level.tip]
    assert list_faults(page, levels) == {}


@pytest.mark.slow
@pytest.mark.parametrize("size", [(375, 553), (390, 720)], ids=str)
def test_every_lesson_fits_the_screen_and_hides_nothing_needed(resume, size):
    page = resume("#levels", viewport={"width": size[0], "height": size[1]})
    assert list_faults(page, shipped_levels()) == {}
