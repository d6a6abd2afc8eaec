"""Senders, receivers and the glass brick."""

from support.mechanic_cases.case import Case
from support.sketches import sketch

ANY = "receiver color=any"
WHITE = "receiver color=white"
YELLOW = "receiver color=yellow"
WAIT = 'solution = "wait"'


def sender(words):
    return sketch("S.x", S=f"sender facing=E {words}", x=ANY)


def receiver(words):
    return sketch("R.x", x=f"receiver color=red {words}")


def meeting(words, west, north, south=None):
    """Beams of these colours meet in one receiver."""
    senders = {"a": f"{west} facing=E", "b": f"{north} facing=S"}
    if south:
        senders["c"] = f"{south} facing=N"
    legend = {symbol: f"sender color={each}" for symbol, each in senders.items()}
    return sketch(".b ax .c" if south else ".b ax", x=words, **legend)


def diagonal(words):
    return sketch("S. .r", S=f"sender color=red facing=SE {words}")


CASES = {
    "sender.fixed": Case(
        shown=1,
        near_miss=sender("color=red tilt"),
        more=(
            (sketch("Rr G."), 2),  # one lights nothing
            (diagonal("tilt"), 1),  # it never has a heading that tilts
            (sender("color=red schedule=turn"), 1),
        ),
    ),
    "sender.turn": Case(shown=1, near_miss=sender("color=red turn tilt")),
    "sender.tilt": Case(shown=1, near_miss=diagonal("tilt")),
    "sender.turn_tilt": Case(
        shown=1,
        near_miss=sender("color=red turn schedule=tilt"),
        more=((diagonal("turn tilt"), 1),),
    ),
    "sender.scheduled": Case(shown=1, near_miss=receiver("schedule=color_blue,color_red")),
    "sender.primary": Case(
        shown=3,
        # Red only in the opening, which is not looked at.
        near_miss=sketch("Sx", WAIT, S="sender color=red facing=E schedule=color_yellow", x=YELLOW),
    ),
    "sender.secondary": Case(
        shown=3,
        near_miss=meeting(YELLOW, "red", "green"),
        # Yellow just before the burn, and red when the level is cleared.
        more=(
            (
                sketch(
                    "Sfr",
                    WAIT,
                    S="sender color=yellow facing=E schedule=color_red",
                    f="burnable color=yellow",
                ),
                1,
            ),
        ),
    ),
    "sender.white": Case(
        shown=1,
        near_miss=meeting(WHITE, "yellow", "blue"),
        more=((sketch("Rr St", S="sender color=white facing=E when=a"), 1),),  # dark for good
    ),
    "sender.conditional": Case(shown=1, near_miss=sketch("Rt. RDr")),
    "receiver.fixed": Case(
        shown=1,
        near_miss=receiver("facing=W turn"),
        more=((sketch("Rrr ..t"), 3), (receiver("facing=NW tilt"), 1)),
    ),
    "receiver.turn": Case(shown=1, near_miss=receiver("facing=W turn tilt")),
    "receiver.tilt": Case(shown=1, near_miss=receiver("facing=NW tilt")),
    "receiver.turn_tilt": Case(shown=1, near_miss=receiver("facing=W tilt schedule=turn")),
    "receiver.scheduled": Case(shown=1, near_miss=sender("color=red schedule=color_blue")),
    "receiver.same_color": Case(
        shown=1,
        # The second receiver has one colour of beam on it, but the wrong one.
        near_miss=sketch(".G Rx .n", x=f"{YELLOW} through", n="receiver color=red goal=none"),
        more=(
            (meeting("receiver color=red", "red", "red"), 1),
            # The green beam comes at its side, and is not accepted.
            (meeting("receiver color=red facing=W", "red", "green"), 1),
            (sketch("Rrt"), 2),
        ),
    ),
    "receiver.mix_two_primaries": Case(
        shown=1,
        near_miss=meeting(YELLOW, "yellow", "green"),
        more=(
            (meeting(ANY, "red", "green", "red"), 1),
            (meeting(f"{ANY} facing=W", "red", "green"), 0),
        ),
    ),
    "receiver.mix_three_primaries": Case(
        shown=1,
        near_miss=meeting(WHITE, "red", "green", "white"),
        more=((meeting(WHITE, "red", "green", "cyan"), 0),),
    ),
    "receiver.mix_primary_secondary": Case(
        shown=1,
        near_miss=meeting(WHITE, "white", "blue"),
        more=((meeting(WHITE, "yellow", "cyan"), 1), (meeting(YELLOW, "yellow", "yellow"), 0)),
    ),
    "receiver.through": Case(
        shown=1,
        near_miss=sketch("Rr.M"),  # the light comes back to the same receiver only
        more=(
            (sketch("Rrrr"), 2),
            (sketch("Rrf", f="burnable color=red"), 1),  # only just before the burn
            (sketch("Rr\\ ..c", c="concentrator facing=S"), 1),
        ),
    ),
    "receiver.off": Case(shown=1, near_miss=sketch("Rr .x", x="receiver color=red goal=none")),
    "brick.shift": Case(
        shown=1,
        near_miss=sketch("Wkx", x=WHITE),
        more=((sketch("Rkkx", x="receiver color=blue"), 2), (sketch(".G. Rkg k.."), 1)),
    ),
}
