"""A player who does only what each hint says and shows, and never reads the plan behind it."""

import re
import textwrap

from support.tab import text_of

MOST_TAPS = 200
LINE_LENGTH, LINES = 48, 2  # the room under the board on a small phone
_ORDER = re.compile(
    r"(?:^|\. )(Undo|Go to the footprints|Step|Wait|Switch walker"
    r"|Turn|Tilt|Resize|Put|Take|Empty|Open|Switch the|Press|Ride|Fire) ?"
)
_FOOTPRINTS = re.compile(r"Footprints at row (\d+), column (\d+)(?:, layer (\d+))?")


def read_hint(tab):
    return "".join(map(text_of, tab.find("data-hint-text")))


def find_marked_cell(tab):
    marked = [tuple(map(int, node[1]["data-cell"].split(","))) for node in tab.find("data-hint")]
    assert len(marked) <= 1
    return marked[0] if marked else None


def find_highlighted(tab):
    """Return the attributes of each highlighted button."""
    return [node[1] for node in tab.find("data-do") if "hinted" in node[1].get("class", "").split()]


def has_footprints(tab):
    return any("footprints" in node[1]["class"].split() for node in tab.find("class"))


def fits_a_phone(text):
    return len(textwrap.wrap(text, LINE_LENGTH)) <= LINES


def ask_for_the_move(tab):
    """Press Hint until it says what to do, and return the first words of that order."""
    for _ in range(3):
        tab.press("Hint")
        text = read_hint(tab)
        assert fits_a_phone(text), text
        # A nudge may start with any word, but it marks nothing and highlights nothing.
        if (order := _ORDER.search(text)) and (find_highlighted(tab) or find_marked_cell(tab)):
            return order[1]
    raise AssertionError(f"Three presses do not say what to do: {text}")


def follow_one_hint(tab):
    """Make the one tap that the hint asks for, and return the first words of its order."""
    order = ask_for_the_move(tab)
    if order == "Go to the footprints":
        _tap_footprints(tab)
    elif order in ("Undo", "Wait", "Switch walker", "Step"):
        assert not has_footprints(tab)
        (button,) = find_highlighted(tab)
        assert order.split()[0].lower() in button["data-do"]
        assert not button.get("aria-disabled")
        tab.send("press", command=button["data-do"], pointer=True)
    elif buttons := find_highlighted(tab):
        tab.send("press", command=buttons[0]["data-do"], pointer=True)
    else:
        tab.click(*find_marked_cell(tab))
    return order


def follow_hints(tab):
    """Play to the clear. No tap may be refused, and only an undo may call for a new search."""
    history, searches = tab.app.screen.game.history, None
    for _ in range(MOST_TAPS):
        if tab.status.startswith("Cleared"):
            return
        clicks = history.done
        order = follow_one_hint(tab)
        assert history.done != clicks, f"{order}: nothing happened. {tab.status}"
        assert searches in (None, len(tab.requests)), "A hint led the player off its own plan."
        searches = None if order == "Undo" else len(tab.requests)
    raise AssertionError("The hints lead nowhere.")


def _tap_footprints(tab):
    assert has_footprints(tab)
    row, column, layer = (int(each) - 1 for each in _FOOTPRINTS.search(tab.status).groups("1"))
    cell = tab.app.screen.view.cell(column, row, layer)
    tab.click(*cell)
    assert tab.app.screen.game.walker.cell == cell
