"""Filter spheres and reflect spheres, which are counted alike."""

from support.mechanic_cases.case import Case
from support.sketches import sketch

SEES = "receiver color=any goal=none"
OFF = "receiver color=any goal=off"


def _cases(kind, other):
    def ball(mirror, rest=""):
        return f"{kind} mirror={mirror} {rest}"

    def lit(beam, mirror, behind=SEES):
        return sketch("Sax", S=f"sender color={beam} facing=E", a=ball(mirror), x=behind)

    def solved(rows, moves, tray=None, **legend):
        return sketch(rows, f'solution = "{moves}"', tray, **legend)

    blinking = "sender color=red facing=E schedule=toggle"
    cycle = "schedule=mirror_green,mirror_red"
    cases = {
        "scheduled": Case(
            shown=1,
            near_miss=sketch("Sax", S=blinking, a=ball("red"), x=SEES),
            more=(
                # Neither is lit, and one is empty.
                (sketch("Rr ab", a=ball("red", cycle), b=ball("none", cycle)), 2),
                (sketch("Rr ab", a=ball("red"), b=f"{other} mirror=red {cycle}"), 0),
            ),
        ),
        "white": Case(
            shown=2,
            near_miss=lit("white", "none"),
            more=((lit("white", "white"), 1), (lit("white", "red"), 0)),
        ),
        "same": Case(shown=1, near_miss=lit("white", "white"), more=((lit("cyan", "cyan"), 1),)),
        "from_white": Case(
            shown=1,
            near_miss=lit("white", "black", OFF),
            more=(
                (lit("white", "yellow"), 1),
                # The sphere is lit only at the opening, which is not looked at.
                (
                    solved(
                        "Sa .x",
                        "turn 0,0",
                        S="sender color=white facing=E turn",
                        a=ball("red"),
                        x="receiver color=white",
                    ),
                    0,
                ),
            ),
        ),
        "primary_in_secondary": Case(shown=1, near_miss=lit("red", "cyan")),
        "primary_from_secondary": Case(shown=1, near_miss=lit("green", "yellow")),
        "overlap": Case(shown=1, near_miss=lit("yellow", "yellow")),
        "blocks": Case(
            shown=1,
            near_miss=lit("red", "blue"),
            more=(
                (lit("white", "black", OFF), 1),
                # Either sphere would do without the other.
                (sketch("Raax", a=ball("blue"), x=OFF), 0),
                (
                    solved(
                        "Rax",
                        "place blue_mirror 1,0",
                        {"blue_mirror": 1},
                        a=ball("none", "swap"),
                        x=OFF,
                    ),
                    1,
                ),
            ),
        ),
        "multi": Case(
            shown=1,
            near_miss=sketch(".G. Rax", a=ball("none"), x=SEES),
            more=(
                (lit("white", "white"), 0),
                # The green beam reaches it, though it gets no further.
                (sketch(".G. Rax", a=ball("red"), x=SEES), 1),
            ),
        ),
        "swap": Case(
            shown=1,
            near_miss=solved("Rma .r.", "turn 1,0", a=ball("red", "swap")),
            more=(
                (solved("Rar", "take 1,0", a=ball("blue", "swap")), 1),
                # One mirror, moved from one sphere to another.
                (
                    solved(
                        "Rar Rbx",
                        "take 1,0; place blue_mirror 1,1",
                        a=ball("blue", "swap"),
                        b=ball("none", "swap"),
                        x=OFF,
                    ),
                    2,
                ),
            ),
        ),
    }
    return {f"{kind}.{name}": case for name, case in cases.items()}


CASES = _cases("filter_sphere", "reflect_sphere") | _cases("reflect_sphere", "filter_sphere")
