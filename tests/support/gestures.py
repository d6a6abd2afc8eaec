"""Handles the pieces of a `Tab`, by sending what the page sends for each gesture."""

from beamwright.scene.projection import project_centre


def find_handles(tab):
    return {attrs["data-aim"]: attrs for _, attrs, *_ in tab.find("data-aim")}


def tap(tab, attrs):
    tab.send("press", command=attrs["data-do"], pointer=True)


def hover(tab, attrs=None):
    assert attrs is None or attrs["data-preview"] is not None
    tab.send("press", command=f"preview {attrs['data-do'] if attrs else ''}")


def drag(tab, source, x, y, *, lets_go=True, grip=None):
    """Drag an item or a cell's piece to a point, which is a cell's middle if it is whole."""
    holder = tab.find("data-tray", source)[0][1] if isinstance(source, str) else tab.cell(*source)
    cell = (round(x), round(y), 0)
    left, top = project_centre(tab.app.screen.view, cell)
    over = [attrs["data-cell"] for _, attrs, *_ in tab.find("data-cell", "{},{},{}".format(*cell))]
    report = " ".join(map(str, (holder["data-grab"], left + x - cell[0], top + y - cell[1], *over)))
    if grip:  # measured from the middle of the piece
        left, top = project_centre(tab.app.screen.view, (*source, 0))
        report += f" from {left + grip[0]} {top + grip[1]}"
    for verb in ("drag", "drop")[: 1 + lets_go]:
        tab.send("press", command=f"{verb} {report}", pointer=True)


def spin(tab, cell, *notches):
    for number, notch in enumerate(notches):
        report = f"{tab.cell(*cell)['data-wheel']} {notch}{' more' * bool(number)}"
        tab.send("press", command=f"wheel {report}", pointer=True)


def read_history(tab):
    return tab.app.screen.game.history.text
