"""Cases for chests, portals, locks, elevators, power and bonuses."""

from support.chambers import plan, side
from support.mechanic_cases.case import Case
from support.sketches import sketch

LIFT = "elevator stops=0,2 name=lift"
KEYS = {
    "r": "key_chest key=red",
    "b": "key_chest key=blue",
    "1": "lock keys=red",
    "2": "lock keys=red,blue",
}


def solved(moves, key="solution"):
    """A word in capitals, such as `EEN`, stands for those steps."""
    actions = []
    for each in moves.split("; "):
        actions += [f"step {way}" for way in each] if each.isupper() else [each]
    return f'{key} = "{"; ".join(actions)}"\n'


def chests(items, moves):
    """Two chests alike, at 0,0 and 0,2."""
    return plan("C. @E C.", solved(moves), C=f"chest items={items}")


def hall(moves):
    """Two walls face each other. The walker takes the gun first."""
    return plan("S@..S .CE..", solved(f"use 1,1; {moves}"))


def shaft(moves):
    """The walker takes the gun first, and stands on a floor at 1,0,0 under a ceiling at 1,0,4."""
    return side("#S... S.... #.... C@... #S.E.", solved(f"use 0,0,1; {moves}"))


def beam_at_wall(moves):
    return plan("R..S C@E. S...", solved(f"use 0,1; {moves}"))


def loop(moves, sender="when=a", rows="..G.Ps S.k..S ..g... ...E@C"):
    """Black `k` lets light into a loop of portals and out of it. The plate lights the sender."""
    return plan(
        rows,
        solved(f"use 5,3; fire a 0,1 E; fire b 5,1 W; {moves}"),
        G=f"sender color=green facing=S {sender}",
        k="support mirror=black facing=NE",
    )


def two_guns(second):
    """Both walkers take a gun, and the first fires both ends."""
    moves = f"use 0,0; fire a 3,0 W; fire b 3,1 W; E; switch; use 0,1; {second}"
    return plan("C@ES C@ES ...S", solved(moves))


def locks(rows, moves):
    return plan(rows, solved(moves), **KEYS)


def lift(rows, moves, stop=0, **legend):
    button = f"button calls=lift stop={stop}"
    return side(rows, solved(moves), **{"H": LIFT, "B": button} | legend)


FALL = "fire a 1,0,4 D; fire b 1,0 U"
# Moving the floor's end lets the walker land.
ONE_FALL = f"{FALL}; fire b 0,0,3 E; wait; EE"
TWO_FALLS = f"{FALL}; wait; fire b 0,0,3 E; wait; EE"

CASES = {
    "chest.mirrors": Case(
        1,
        chests("portal_gun", "use 0,0; E"),
        (
            (chests("red_mirror,blue_mirror", "use 0,0; E"), 1),
            (chests("brick", "use 0,0; use 0,2; E"), 2),
        ),
    ),
    "chest.portal_gun": Case(
        1,
        chests("portal_gun,red_mirror", "E"),
        # The second gun stays in its chest.
        ((chests("portal_gun,red_mirror", "use 0,0; use 0,2; E"), 1),),
    ),
    "portal.wall": Case(
        2,
        shaft("fire a 1,0,4 D; EE"),
        # The west wall is fired at twice.
        ((hall("fire a 0,0 E; fire a 4,0 W; fire b 0,0 E; ES"), 2),),
    ),
    "portal.floor_ceiling": Case(2, shaft("fire a 0,0,3 E; EE"), ((shaft("fire a 1,0 U; EE"), 1),)),
    "portal.walk_through": Case(
        1,
        hall("fire a 0,0 E; fire b 4,0 W; ES"),
        (
            # There and back is one pair.
            (hall("fire a 0,0 E; fire b 4,0 W; WEES"), 1),
            (shaft(ONE_FALL), 0),
        ),
    ),
    "portal.momentum": Case(
        1,
        # It walks in, and so comes out of the high wall with no speed.
        plan(
            "#E@S ..C.|#... ....|S... ....",
            solved("use 2,1; fire a 0,0,2 E; fire b 3,0 W; E; wait"),
        ),
        # Speed out of a ceiling is only a fall.
        ((shaft(TWO_FALLS), 0),),
    ),
    "portal.fall_loop": Case(
        1,
        shaft(ONE_FALL),
        (
            (shaft(TWO_FALLS), 1),
            (shaft(f"{FALL}; wait; wait; wait; wait; fire b 0,0,3 E; wait; EE"), 1),
            (shaft(f"{FALL}; fire b 0,0,3 E; wait; fire b 1,0 U; fire b 0,0,3 E; wait; EE"), 0),
        ),
    ),
    "portal.laser": Case(
        1,
        # The light passes, but the end moves on before the clear.
        beam_at_wall("fire a 3,0 W; fire b 0,2 E; fire a 3,0 S; E"),
        (
            (sketch("Ro.. o..p p..r", p="portal pair=q"), 2),
            (sketch("R.. o.o"), 0),
        ),
    ),
    "portal.stored_light": Case(
        1,
        # The sender still shines.
        loop("W", sender=""),
        # The light is caught, but reaches nothing.
        ((loop("NNNSSSW", rows="..G.Ps S.k..S ...... ...E@C"), 0),),
    ),
    "portal.two_players": Case(1, two_guns("E"), ((two_guns("fire a 3,2 W; E"), 1),)),
    "surface.present": Case(
        1, hall("ES"), ((hall("fire a 0,0 E; fire a 4,0 W; fire b 0,0 E; ES"), 2),)
    ),
    "lock.one_key": Case(
        1,
        locks("r1 @E", "use 0,0; E"),
        (
            (locks("r... @11E", "use 0,0; use 1,1; E; use 2,1; EE"), 2),
            (locks("r.. @2E b..", "use 0,0; use 0,2; use 1,1; EE"), 0),
        ),
    ),
    "lock.many_keys": Case(1, locks("r.. @1E b..", "use 0,0; use 0,2; use 1,1; EE")),
    "lock.optional_keys": Case(
        1,
        # The colour with a spare chest is not the lock's.
        locks("rb. @1E b..", "use 0,0; use 1,1; EE"),
        ((locks("rb. @2E b..", "use 0,0; use 0,2; use 1,1; EE"), 1),),
    ),
    "elevator.ride": Case(
        1,
        # It goes up empty.
        lift(".... .... B@HE", "use 0,0; EE", 2),
        (
            (lift("... ... @HE", "E; use 1,0 up; use 1,0,2 down; E"), 1),
            (lift("..E ..# @HB", "E; use 2,0; E", 2), 1),
        ),
    ),
    "button.call": Case(
        1,
        # The elevator is there already.
        lift(".... .... B@HE", "use 0,0; EE"),
        (
            (lift(".... .... B@HE", "use 0,0; EE", 2), 1),
            # The plate powers the button.
            (lift(".... B... P@EH", "WEE", 2), 1),
            # The elevator cannot run, so the call is dropped.
            (lift("..... ..... B@HEs", "use 0,0; EE", 2, H=f"{LIFT} when=a"), 0),
        ),
    ),
    "sensor.powered": Case(
        1,
        sketch("Lws", L="lever on"),
        (
            (sketch("sLws", solved("use 1,0")), 2),
            (plan("@PE .s.", solved("EE")), 1),
        ),
    ),
    "bonus.collected": Case(
        1,
        plan("@.E .$.", solved("EE")),
        (
            (plan("@.E .$.", solved("EE") + solved("SEEN", "bonus_solution")), 1),
            # The first bonus is on both ways.
            (plan("@$E .$.", solved("EE") + solved("ESEN", "bonus_solution")), 2),
        ),
    ),
}
