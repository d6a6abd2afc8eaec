"""Reduces an element tree to its difference from the one before, which is all the page is sent.

A click changes little, and encoding, parsing and patching the rest would be most of its cost.
"""

from beamwright.app.ui.elements import Element

SAME = 0  # stands for an element or attributes that are unchanged since the last tree


def diff_tree(old: object, new: Element) -> Element:
    if not isinstance(old, list):
        return new
    result = new.copy()
    for place in range(1, min(len(old), len(new))):
        before, now = old[place], new[place]
        if before is now or before == now:
            if now is not None:
                result[place] = SAME
        elif isinstance(now, list):
            result[place] = diff_tree(before, now)
    return result
