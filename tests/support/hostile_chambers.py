"""Chambers of the largest size with eight walkers, each hard on a search in its own way."""

from support.chambers import plan_text

LEGEND = {
    "C": "chest items=" + ",".join(["portal_gun"] * 8),
    "e": "elevator stops=0,7 name=lift",
    "u": "button calls=lift stop=7",
    "d": "button calls=lift stop=0",
    "L": "lever on",
}
# The symbols that fill the ground, and those that fill the layers between it and the top.
FILLINGS = {
    "open": (".", "."),
    "plates": ("P", "P"),
    "surfaces": (".", "S..."),
    "lifts": ("ewww", ".uwd"),
    "slots": ("_", "_"),
}


def hostile_text(sort, cramped=False, plate=True):
    """No exit, so that no search can end. `cramped` pens the walkers, so that it gets to moves.

    The `plate` in a corner makes the walkers depend on one another, as far as a search can tell.
    """
    ground, above = FILLINGS[sort]
    layers = [[list((each * 32)[:32]) for _ in range(32)] for each in [ground, *[above] * 6, "."]]
    if cramped:
        for layer in layers[:2]:
            layer[14][14:18], layer[15][14:18], layer[16][14:18] = "#Cm#", "m..m", "#mm#"
    layers[0][0] = list("L" + "w" * 31)
    if plate:
        layers[7][31][31] = "P"
    rows = "|".join(" ".join(map("".join, layer)) for layer in layers)
    walkers = ["15,15" if cramped else f"{2 + 4 * n},{3 + 3 * n}" for n in range(8)]
    return plan_text(rows, tray={"mirror": 9, "blocker": 9}, walkers=walkers, **LEGEND)
