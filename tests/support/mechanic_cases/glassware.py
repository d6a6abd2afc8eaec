"""Glass, panes and mirror blocks."""

from support.mechanic_cases.case import Case
from support.sketches import sketch

SEES = "receiver color=any goal=none"
OFF = "receiver color=any goal=off"
SPLITTER = "splitter slant=backslash"


def _lit(kind, beam, color, behind=SEES):
    return sketch("S.ax", S=f"sender color={beam} facing=E", a=f"{kind} color={color}", x=behind)


def glass(beam, color):
    return _lit("glass", beam, color)


def block(beam, color):
    return _lit("mirror_block", beam, color)


def bounce(beam, first, second):
    """A slanted beam at a flat wall, touching one block of each colour."""
    return sketch(
        ".ab. .... S..x",
        S=f"sender color={beam} facing=NE",
        a=f"mirror_block color={first}",
        b=f"mirror_block color={second}",
        x=SEES,
    )


CASES = {
    "glass.white": Case(
        shown=2, near_miss=glass("white", "red"), more=((_lit("pane", "white", "white"), 1),)
    ),
    "glass.same": Case(
        shown=1,
        near_miss=glass("white", "white"),
        # The first glass makes the beam red, so only the two pieces after it match.
        more=((sketch("Waapr", a="glass color=red", p="pane color=red"), 2),),
    ),
    "glass.from_white": Case(
        shown=1,
        near_miss=glass("white", "white"),
        more=(
            # The glass is lit only before the burn, after which the receiver shuts the door.
            (
                sketch(
                    "Rzt. WDax",
                    z="burnable color=red",
                    D="door when=a invert",
                    a="glass color=red",
                    x=SEES,
                ),
                1,
            ),
        ),
    ),
    "glass.primary_in_secondary": Case(shown=1, near_miss=glass("yellow", "red")),
    "glass.primary_from_secondary": Case(shown=1, near_miss=glass("yellow", "blue")),
    "glass.overlap": Case(shown=1, near_miss=glass("yellow", "white")),
    "glass.blocks": Case(
        shown=1,
        near_miss=glass("red", "blue"),
        more=(
            (_lit("pane", "red", "cyan", OFF), 1),
            # Without the glass, green would spoil the red receiver.
            (sketch(".G .a Rr", a="glass color=red"), 1),
        ),
    ),
    "glass.multi": Case(
        shown=1,
        near_miss=sketch("..G. Ra.r ..a. ..g.", a="glass color=white"),
        more=(
            # A beam and its own reflection.
            (sketch("Rrp.M", p="pane color=white"), 1),
        ),
    ),
    "mirror_block.white": Case(
        shown=2,
        near_miss=block("white", "red"),
        more=(
            (bounce("red", "white", "red"), 1),
            # An inside corner: the two sides are touched, and the block ahead is not.
            (sketch("Q.x ..M .MM", x=SEES), 2),
            # The beam slips past one block.
            (sketch("QM .x", x=SEES), 0),
        ),
    ),
    "mirror_block.same": Case(shown=2, near_miss=block("white", "white")),
    "mirror_block.from_white": Case(
        shown=2,
        near_miss=block("white", "white"),
        # Each block is judged against the arriving colour, though nothing leaves.
        more=((bounce("white", "red", "blue"), 2),),
    ),
    "mirror_block.primary_in_secondary": Case(shown=2, near_miss=block("red", "cyan")),
    "mirror_block.primary_from_secondary": Case(
        shown=2, near_miss=block("red", "yellow"), more=((bounce("yellow", "red", "cyan"), 1),)
    ),
    "mirror_block.overlap": Case(shown=2, near_miss=block("cyan", "cyan")),
    "mirror_block.blocks": Case(shown=1, near_miss=block("red", "green")),
    "mirror_block.multi": Case(
        shown=2,
        near_miss=bounce("red", "white", "white"),
        more=((sketch("..G ... R.M ..x", x=SEES), 1),),
    ),
    "mirror_block.loop": Case(
        shown=2,
        # The red block does not send the green light back.
        near_miss=sketch("..G.. agk.M", k=SPLITTER, a="mirror_block color=red"),
        more=(
            (sketch("..G.. agk.M", k=SPLITTER, a="reflect_sphere mirror=green"), 1),
            # Back into the sender is no closed path.
            (sketch("Rr.M"), 0),
        ),
    ),
}
