"""Burnables, concentrators, prisms and gravity spheres."""

from support.mechanic_cases.case import Case
from support.sketches import sketch

ANY = "receiver color=any"
EAST = "concentrator facing=E"
WAIT = 'solution = "wait"'


def fed(words, west, north=None, south=None):
    """Beams of these colours meet in one piece. The level is cleared whatever comes of that."""
    feeds = {"a": (west, "E"), "b": (north, "S"), "c": (south, "N")}
    legend = {
        symbol: f"sender color={color} facing={facing}" if color else "wall"
        for symbol, (color, facing) in feeds.items()
    }
    return sketch(".b. ax. .c. R.r", x=words, **legend)


def burnable(color, *feeds):
    return fed(f"burnable color={color}", *feeds)


def concentrator(words):
    return fed(f"concentrator {words}", "red")


def turned_away(words):
    return sketch("Sx .r", 'solution = "turn 0,0"', S="sender color=red facing=E turn", x=words)


def repelling(words):
    """The beam is bent north-east, to the receiver."""
    return sketch("..r R.. ..O", O=f"gravity pull=repel {words}")


def attracting(words):
    """The beam is bent south-east, and passes the sphere."""
    return sketch("R... ...O ...r", O=f"gravity pull=attract radius=2 {words}")


def head_on(words):
    """The beam enters the field, but the four bends tie."""
    return sketch("Rr.O", O=f"gravity {words}")


def shrunk(pull):
    """The beam is bent in the opening only."""
    return sketch(
        "R....r ...... ....O.",
        'solution = "resize 4,2 back"',
        O=f"gravity pull={pull} radius=2 resize",
    )


CASES = {
    "burnable.same_color": Case(
        shown=1,
        near_miss=burnable("green", "red"),
        more=(
            (sketch("Rffr", f="burnable color=red"), 2),
            (burnable("red", "red", "red"), 1),
            (burnable("any", "red", "green"), 0),
        ),
    ),
    "burnable.mix_two_primaries": Case(
        shown=1,
        near_miss=burnable("white", "red", "green"),
        more=((burnable("any", "red", "green"), 1), (burnable("yellow", "yellow"), 0)),
    ),
    "burnable.mix_three_primaries": Case(
        shown=1, near_miss=burnable("white", "red", "green", "cyan")
    ),
    "burnable.mix_primary_secondary": Case(
        shown=1,
        near_miss=burnable("white", "white", "blue"),
        more=((burnable("yellow", "yellow", "red"), 1),),
    ),
    "burnable.scheduled": Case(
        shown=1,
        near_miss=sketch(
            "Sfr",
            WAIT,
            S="sender color=blue facing=E schedule=color_red",
            f="burnable color=red",
        ),
    ),
    "concentrator.fixed": Case(
        shown=1,
        near_miss=concentrator("facing=E turn"),
        more=((sketch("Rcr .c.", c=EAST), 2), (concentrator("facing=NE tilt"), 1)),
    ),
    "concentrator.turn": Case(shown=1, near_miss=concentrator("facing=E turn tilt")),
    "concentrator.tilt": Case(shown=1, near_miss=concentrator("facing=NE tilt")),
    "concentrator.turn_tilt": Case(shown=1, near_miss=concentrator("facing=E turn schedule=tilt")),
    "concentrator.same_color": Case(
        shown=1,
        near_miss=fed(EAST, "yellow", "red"),
        more=(
            (fed(EAST, "red", "red"), 1),
            (sketch("Rr .c", c=EAST), 0),
            # Fed in the opening only, which is looked at because the held value changes.
            (turned_away(f"{EAST} hold"), 1),
            (turned_away(EAST), 0),
        ),
    ),
    "concentrator.scheduled": Case(shown=1, near_miss=concentrator("facing=E turn")),
    "concentrator.mix_two_primaries": Case(
        shown=1,
        near_miss=fed(EAST, "yellow"),
        # Its own yellow comes back as a third feed.
        more=((sketch(".G.. RcxM", c=EAST, x=f"{ANY} through"), 0),),
    ),
    "concentrator.mix_three_primaries": Case(shown=1, near_miss=fed(EAST, "red", "green", "white")),
    "concentrator.mix_primary_secondary": Case(
        shown=1,
        near_miss=fed(EAST, "white", "blue"),
        more=((sketch(".G.. RcxM", c=EAST, x=f"{ANY} through"), 1),),
    ),
    "concentrator.loop": Case(
        shown=1,
        near_miss=sketch("Rcr\\ ./r/", c=EAST),  # the last mirror is the wrong way round
        more=(
            (sketch("Rcrd", c=EAST, d="concentrator facing=W"), 2),
            # The first only feeds the loop.
            (sketch("RccrM", c=EAST), 1),
        ),
    ),
    "prism.primary": Case(
        shown=1,
        near_miss=fed("prism", "yellow"),  # primaries leave it, but none enters
        more=((sketch("Rppr", p="prism"), 2), (fed("prism", "red", "green"), 1)),
    ),
    "prism.secondary": Case(shown=1, near_miss=fed("prism", "red", "green")),
    "prism.white": Case(shown=1, near_miss=fed("prism", "yellow", "blue")),
    "prism.multi": Case(
        shown=1,
        near_miss=fed("prism", "white"),
        more=((sketch("RprM", p="prism"), 1),),  # a beam and its own reflection
    ),
    "gravity.repel_fixed": Case(
        shown=1,
        near_miss=head_on("pull=repel"),
        more=((repelling("resize"), 0), (repelling("schedule=resize"), 1)),
    ),
    "gravity.repel_resize": Case(
        shown=1, near_miss=shrunk("repel"), more=((repelling("resize"), 1),)
    ),
    "gravity.attract_fixed": Case(
        shown=1, near_miss=head_on("pull=attract"), more=((attracting("resize"), 0),)
    ),
    "gravity.attract_resize": Case(
        shown=1, near_miss=shrunk("attract"), more=((attracting("resize"), 1),)
    ),
    "gravity.scheduled": Case(
        shown=1,
        near_miss=repelling("resize"),
        more=((head_on("pull=repel schedule=resize"), 1),),
    ),
}
