"""Reads the sentences that pieces say of themselves, and tries each one out in the engine.

A check gets the piece and the groups of its pattern, and returns whether the sentence is true.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import combinations
from operator import or_

from beamwright import IllegalMoveError
from beamwright.optics.colors import ANY, BLUE, GREEN, LIGHT_COLORS, RED, WHITE
from beamwright.optics.geometry import DIRECTIONS, add, dot, is_diagonal, opposite, reflect
from beamwright.optics.tracer import trace
from beamwright.pieces import (
    GUN,
    MIRROR_ITEMS,
    SLOT_ITEMS,
    Elevator,
    Exit,
    KeyChest,
    Landing,
    Lever,
    Lock,
    Mirror,
    Receiver,
    Sender,
    Sensor,
    Slot,
    Surface,
    Wall,
    item_name,
)
from beamwright.pieces.conditions import Condition
from beamwright.pieces.gun_ends import End
from beamwright.progress.records import list_collected_bonuses
from beamwright.world.board import Board
from beamwright.world.state import legal_moves_at
from beamwright.world.walkers import list_gun_ends
from support.trials import (
    BESIDE,
    COLORS,
    EAST,
    FULL_TRAY,
    MIDDLE,
    SPOT,
    light_board,
    list_beams_leaving,
    settle_lit,
    shine_every_beam,
    stage,
)

CHECKS = {}
NAME = "(?:" + "|".join(LIGHT_COLORS) + ")"
SOME = f"(light|{NAME}(?:(?:,| and) {NAME})*)"
WANTED = f"(light of any colour|exactly {NAME} light)"
NORTH, SOUTH, WEST = (DIRECTIONS[name] for name in "NSW")
BEYOND = (3, 2, 0)  # the cell east of the piece


def claim(*patterns):
    def register(check):
        CHECKS.update(dict.fromkeys(map(re.compile, patterns), check))
        return check

    return register


def is_true(sentence, piece):
    """Return whether the engine bears the sentence out. One that has no check is an error."""
    for pattern, check in CHECKS.items():
        if found := pattern.fullmatch(sentence.removesuffix(".")):
            return bool(check(piece, *found.groups()))
    raise LookupError(f"tests/support/claims.py has no check for {sentence!r}")


def read_colors(words):
    return [LIGHT_COLORS[name] for name in re.findall(NAME, words)]


def read_mix(words):
    return WHITE if words == "light" else reduce(or_, read_colors(words or ""), 0)


def read_wanted(words):
    return read_colors(words) or COLORS


def keep_lit(beams):
    return {way: color for way, color in beams.items() if color}


def attempt(*arguments, **more):
    """As `stage`, but return `None` if a move is refused."""
    try:
        return stage(*arguments, **more)
    except IllegalMoveError:
        return None


# Light that is let through, stopped or reflected


@claim("Lets light through", "Nothing is left in the light's way")
def lets_through(piece, tint=WHITE):
    return all(out == keep_lit({way: color & tint}) for way, color, out in shine_every_beam(piece))


@claim("Stops light", "Stops light that hits it", "Stops light, to keep a colour away from .*")
def stops(piece):
    return lets_through(piece, 0)


@claim(f"Lets {SOME} through, and stops {SOME}")
def filters(piece, passed, stopped):
    return read_mix(passed) ^ read_mix(stopped) == WHITE and lets_through(piece, read_mix(passed))


@claim("Lets its own colours through, and stops the rest")
def filters_by_its_color(piece):
    return lets_through(piece, piece.color)


@claim("Lets only its own colours through, like glass, but is too thin to climb")
def is_thin_glass(piece):
    return filters_by_its_color(piece) and climbs(piece, "cannot")


@claim("With a mirror in it, it lets only that mirror's colours through")
def filters_by_its_mirror(piece):
    return piece.mirror is None or lets_through(piece, piece.mirror)


def sends_back(piece, tint):
    return all(
        out == keep_lit({opposite(way): color & tint})
        for way, color, out in shine_every_beam(piece)
    )


@claim(f"Reflects {SOME}(?: straight back)?(?:, and stops {SOME})?")
def reflects_and_stops(piece, reflected, stopped):
    tint = read_mix(reflected)
    return tint ^ read_mix(stopped) == WHITE and sends_back(piece, tint)


@claim("Reflects its own colours, and stops the rest")
def reflects_by_its_color(piece):
    return sends_back(piece, piece.color)


@claim("With a mirror in it, it reflects that mirror's colours back, and stops the rest")
def reflects_by_its_mirror(piece):
    return piece.mirror is None or sends_back(piece, piece.mirror)


def acts_on_its_faces(piece, reflected, passed):
    normal = piece.occupant.facing
    return all(
        out == keep_lit({reflect(way, normal): color & reflected, way: color & passed})
        for way, color, out in shine_every_beam(piece)
        if dot(way, normal)
    )


@claim("Reflects light off both sides")
def is_mirror(piece):
    return acts_on_its_faces(piece, WHITE, 0)


@claim("Reflects light, and lets it through too")
def is_splitter(piece):
    return acts_on_its_faces(piece, WHITE, WHITE)


@claim(f"Reflects {SOME}, and lets {SOME} through")
def is_colored_mirror(piece, reflected, passed):
    return acts_on_its_faces(piece, read_mix(reflected), read_mix(passed))


@claim("Has room for a splitter, or a mirror that reflects only its own colours")
def holds_any_mirror(piece):
    tint = piece.mirror
    return tint is None or acts_on_its_faces(piece, tint or WHITE, WHITE & ~tint)


@claim("Reflects light from a row or column to a diagonal, or the reverse")
def is_bender(piece):
    level = [beam for beam in shine_every_beam(piece) if not beam[0][2]]
    return all(
        [(is_diagonal(new), new[2], part) for new, part in out.items()]
        == [(not is_diagonal(way), 0, color)]
        for way, color, out in level
    )


@claim("Stops light that climbs or dives")
def stops_sloping_light(piece):
    return not any(out for way, _, out in shine_every_beam(piece) if way[2])


@claim("Light can slip along its edge", f"Only {SOME} can slip along its edge")
def lets_along_its_edge(piece, words="light"):
    tint = read_mix(words)
    return all(
        out == keep_lit({way: color & tint})
        for way, color, out in shine_every_beam(piece)
        if not dot(way, piece.occupant.facing)
    )


# Light that is changed, moved or made


@claim(f"Changes ({NAME} to {NAME}(?:(?:,| and) {NAME} to {NAME})*)")
def changes_colors(piece, words):
    colors = read_colors(words)
    becomes = dict(zip(colors[::2], colors[1::2], strict=True))
    beams = shine_every_beam(piece)
    return all(out == {way: becomes[color]} for way, color, out in beams if color in becomes)


@claim("Splits mixed light into its colours")
def splits_mixes(piece):
    mixed = [(color, out) for _, color, out in shine_every_beam(piece) if color.bit_count() > 1]
    return all(len(out) > 1 and reduce(or_, out.values()) == color for color, out in mixed)


@claim(f"Pure ({NAME}, {NAME} or {NAME}) goes straight through")
def lets_these_through(piece, words):
    beams = shine_every_beam(piece)
    return all(out == {way: color} for way, color, out in beams if color in read_colors(words))


@claim("Sends light out of its twin, heading the same way")
def has_twin(piece):
    beams = trace(light_board(piece, (EAST, RED)).with_piece((0, 0, 0), piece)).beams
    return ((1, 0, 0), EAST, RED) in beams and (add(MIDDLE, EAST), EAST, RED) not in beams


@claim(f"Shines {SOME}")
def shines(piece, words):
    return list_beams_leaving(piece) == {piece.facing: read_mix(words)}


def switch_on(sender):
    return replace(sender, toggled_off=False, value=1)


@claim(f"Is off, and shines {SOME} when it is on")
def is_off(piece, words):
    return not list_beams_leaving(piece) and shines(switch_on(piece), words)


@claim("Shines a beam while it is on, and stops light that hits it")
def is_sender(piece):
    return len(list_beams_leaving(switch_on(piece))) == 1 and stops(piece)


@claim("Gathers light from all sides into one beam")
def gathers(piece):
    ahead = add(MIDDLE, piece.facing)
    return all(
        (ahead, piece.facing, RED | GREEN) in settle_lit(piece, (a, RED), (b, GREEN)).light.beams
        for a, b in ((EAST, WEST), (NORTH, DIRECTIONS["D"]), (SOUTH, DIRECTIONS["NE"]))
    )


@claim("Keeps shining while its own beam comes back to it")
def feeds_itself(piece):
    lit = replace(piece, facing=EAST, value=RED)
    ring = {(4, 2, 0): Mirror("\\"), (4, 4, 0): Mirror("/"), (2, 4, 0): Mirror("\\")}
    return stage(lit, "wait", ring).outcome.light.beams and not stage(lit).outcome.light.beams


def find_first_bend(piece, offset):
    """Return where and how a beam bends that runs east, so many cells north of the piece."""
    board = Board((11, 9, 1), {(5, 4, 0): piece, (0, 4 - offset, 0): Sender(RED, facing=EAST)})
    return min((beam[:2] for beam in trace(board).beams if beam[1] != EAST), default=None)


@claim("Bends light (towards|away from) itself")
def bends(piece, words):
    return find_first_bend(piece, 1)[1] == DIRECTIONS["SE" if words == "towards" else "NE"]


@claim("Bends light that enters its field, towards itself or away from itself")
def bends_either_way(piece):
    return bends(piece, "towards") or bends(piece, "away from")


@claim(r"Its field reaches (\d) cells? each way")
def has_field(piece, cells):
    reach = int(cells)
    board = Board((11, 9, 1), {(5, 4, 0): piece, (0, 4 - reach, 0): Sender(RED, facing=EAST)})
    entry = trace(board).deflections[0].beam[0]
    return entry[0] == 5 - reach and not find_first_bend(piece, reach + 1)


# Receivers and burnable blocks


def shine_at_front(piece, *colors):
    """Return the outcome of these colours together, each from a side that the piece can see."""
    ways = [way for way in DIRECTIONS.values() if not piece.facing or dot(way, piece.facing) < 0]
    return settle_lit(piece, *zip(ways, colors, strict=False))


def list_clearing_colors(piece):
    return [color for color in COLORS if shine_at_front(piece, color).cleared]


@claim(f"Needs {WANTED}")
def needs(piece, words):
    return list_clearing_colors(piece) == read_wanted(words) and not settle_lit(piece).cleared


@claim(f"Must not get {WANTED}")
def must_not_get(piece, words):
    harmless = [color for color in COLORS if color not in read_wanted(words)]
    return list_clearing_colors(piece) == harmless and settle_lit(piece).cleared


@claim(f"Lights up in {WANTED}")
def lights_up(piece, words):
    return [c for c in COLORS if MIDDLE in shine_at_front(piece, c).active] == read_wanted(words)


@claim("Need not be lit to clear the level")
def is_optional(piece):
    return settle_lit(piece).cleared and list_clearing_colors(piece) == COLORS


@claim(f"((?i:{NAME})(?:(?:,| and) {NAME})+) make ({NAME})")
def adds_up(piece, parts, whole):
    outcome = shine_at_front(piece, *read_colors(parts.lower()))
    return MIDDLE in outcome.active and outcome.readings[MIDDLE].sees == read_mix(whole)


@claim("Adds up the light that it gets, and is lit when that is the right colour")
def is_receiver(piece):
    outcomes = {a | b: shine_at_front(piece, a, b) for a, b in combinations((RED, GREEN, BLUE), 2)}
    return all(
        outcome.readings[MIDDLE].sees == mix
        and (MIDDLE in outcome.active) == (piece.color in (mix, ANY))
        for mix, outcome in outcomes.items()
    )


@claim("Sees only light that comes at its front")
def sees_its_front(piece):
    return all(
        bool(settle_lit(piece, (way, RED)).readings[MIDDLE].sees) == (dot(way, piece.facing) < 0)
        for way in DIRECTIONS.values()
    )


def list_burning_colors(piece):
    """Return the colours after which any other light gets through."""
    left = {color: settle_lit(piece, (EAST, color)).board.pieces[MIDDLE] for color in COLORS}
    return [color for color in COLORS if list_beams_leaving(left[color], (EAST, WHITE))]


@claim(f"Burns away in {WANTED}")
def burns(piece, words):
    return stops(piece) and list_burning_colors(piece) == read_wanted(words)


@claim("Stops any other light")
def stops_other_light(piece):
    return stops(piece) and len(list_burning_colors(piece)) == 1


@claim("Is in the way until the right light burns it away for good")
def is_burnable(piece):
    return list_burning_colors(piece) and (lets_through if piece.burnt else stops)(piece)


# Power and doors


def powers_neighbour(piece, moves="", others=None, **more):
    state = stage(piece, moves, {BEYOND: Sensor(), **(others or {})}, **more)
    return BEYOND in state.outcome.active


@claim("Gives power to the pieces next to it")
def gives_power(piece):
    return powers_neighbour(piece)


@claim("Gives no power until it is switched on")
def gives_power_once_switched(piece):
    return not powers_neighbour(piece) and powers_neighbour(piece, "use 2,2")


@claim("While it is on, it gives power to the pieces next to it")
def is_lever(piece):
    return powers_neighbour(piece) == piece.on


@claim("Carries power to the pieces next to it")
def carries_power(piece):
    return all(powers_neighbour(piece, "", {BESIDE: Lever(on)}) == on for on in (False, True))


@claim(
    "Takes power from the pieces next to it",
    "Takes power from next to it, and controls the pieces marked with its letter",
)
def takes_power(piece):
    sender = Sender(RED, facing=EAST, when=Condition(("b",)))
    boards = {on: {BESIDE: Lever(on), (0, 4, 0): sender} for on in (False, True)}
    named = replace(piece, name="b")
    return all(bool(stage(named, "", b).outcome.light.beams) == on for on, b in boards.items())


@claim("Gives power while a walker stands on it")
def is_plate(piece):
    standing = {"walkers": [SPOT]}
    return powers_neighbour(piece, **standing) and not powers_neighbour(piece, "step W", **standing)


def is_open(state):
    return bool(list_beams_leaving(state.outcome.board.pieces[SPOT], (EAST, RED)))


@claim("Is opened and shut by the pieces that are marked with its letter")
def follows_its_condition(piece):
    door = piece.with_walker(False)
    return is_open(stage(door)) != is_open(stage(door, "use 0,0"))


@claim("Stays open while a walker is in it")
def is_propped(piece):
    return lets_through(piece) and all(is_open(stage(piece.with_value(v))) for v in (0, 1))


@claim("Can hold itself (open|shut)")
def holds_itself(piece, state):
    """Its own state keeps its condition true, so it stays as it starts, whichever that is."""
    when = Condition(("eye",), most=0 if state == "shut" else None)
    door = replace(piece.with_walker(False), when=when)
    beam = {BESIDE: Sender(RED, facing=EAST), BEYOND: Receiver(RED, name="eye")}
    held, loose = (is_open(stage(door.with_value(value), "wait", beam)) for value in (1, 0))
    return (held, loose) == (state == "open", state != "open")


# What the player can do

VERBS = {
    "turned": "turn",
    "tilted": "tilt",
    "resized": "resize",
    "switched": "use",
    "filled": "place",
    "emptied": "take",
    "taken out": "take",
}


def list_free_moves(piece):
    return legal_moves_at(stage(piece.with_walker(False), tray=FULL_TRAY), SPOT)


@claim("Can be (.+)")
def allows(piece, words):
    said = {VERBS[word] for word in re.split(", | or ", words)}
    return said == {move.verb for move in list_free_moves(piece)}


@claim("Has room for a (piece|mirror) from your tray")
def has_room(piece, thing):
    placed = {move.option for move in list_free_moves(piece) if move.verb == "place"}
    return placed == set(SLOT_ITEMS if thing == "piece" else MIRROR_ITEMS)


@claim("Has room for one piece from your tray. While empty, it lets light through")
def is_slot(piece):
    empty = stage(piece, "take 2,2").board.pieces[SPOT] if piece.content else piece
    return empty == Slot() and has_room(empty, "piece") and lets_through(empty)


# Walkers


def step_at(piece):
    """Return where a walker ends up who steps at the piece, or `None` if that is refused."""
    if piece.kind == "surface":
        piece = replace(piece, ends=piece.ends[:1])  # an open portal is a claim of its own
    state = attempt(piece, "step E", walkers=[BESIDE])
    return state and state.outcome.walkers[0].cell


@claim("A walker can step into it")
def admits_walkers(piece):
    return step_at(piece) == SPOT


@claim("A walker (can|cannot) climb it")
def climbs(piece, can):
    return step_at(piece) == ((2, 2, 1) if can == "can" else None)


def open_with_two_walkers(piece):
    """Return the names of all that two walkers get from using the piece."""
    runs = ("use 2,2; switch; use 2,2", "use 2,2", "")
    state = next(filter(None, (attempt(piece, run, walkers=[BESIDE] * 2) for run in runs)))
    got = Counter(state.tray) + Counter({GUN: sum(walker.gun for walker in state.walkers)})
    return Counter(item_name(item) for item in got.elements())


@claim(r"Holds ((?:a|\d+) .*(?<! key))")
def holds_items(piece, words):
    things = (each.split(" ", 1) for each in re.split(", | and ", words))
    said = {name if n == "a" else name[:-1]: 1 if n == "a" else int(n) for n, name in things}
    return open_with_two_walkers(piece) == said


@claim("Gives up whatever is in it to the walker who opens it")
def is_chest(piece):
    return open_with_two_walkers(piece).total() == sum(count for _, count in piece.items)


@claim("Has nothing in it")
def is_empty(piece):
    return attempt(piece, "use 2,2", walkers=[BESIDE]) is None


def unlocks(piece, color, moves):
    locks = {(1, 1, 0): Lock((color,)), (1, 3, 0): Lock((color,))}
    return attempt(piece, moves, locks, walkers=[BESIDE] * 2)


@claim(f"Holds a ({NAME}) key")
def holds_key(piece, name):
    opened = [color for color in COLORS if unlocks(piece, color, "use 2,2; use 1,1")]
    return opened == read_colors(name) and not unlocks(piece, opened[0], "use 1,1")


@claim("Starts with a key in it. All walkers share a key, and it is never used up")
def is_key_chest(piece):
    return unlocks(piece, piece.key, "use 2,2; " * (not piece.taken) + "switch; use 1,1; use 1,3")


def use_with_keys(piece, colors):
    chests = {(x, 4, 0): KeyChest(color, taken=True) for x, color in enumerate(colors)}
    return attempt(piece, "use 2,2; step E", chests, walkers=[BESIDE])


@claim(f"Opens with the {SOME} keys?")
def opens_with(piece, words):
    keys = read_colors(words)
    too_few = combinations(keys, len(keys) - 1)
    return use_with_keys(piece, keys) and not any(use_with_keys(piece, each) for each in too_few)


@claim("Stays open for good")
def stays_open(piece):
    return attempt(piece, "step E; step E; wait; step W", walkers=[BESIDE]) and is_empty(piece)


@claim("Is in the way until it is opened, for good, with a key of each of its colours")
def is_lock(piece):
    if piece.opened:
        return stays_open(piece)
    return stops(piece) and not step_at(piece) and use_with_keys(piece, piece.keys)


def ride(piece, moves):
    """Return the layer that a walker on the elevator gets to."""
    state = attempt(piece, moves, {(2, 2, 2): Landing()}, walkers=[SPOT])
    return state and state.outcome.walkers[0].cell[2]


@claim("Carries a walker up or down")
def carries_walkers(piece):
    return (ride(piece, "use 2,2 up"), ride(piece, "use 2,2 up; use 2,2,2 down")) == (2, 0)


@claim("Cannot move until it has power")
def waits_for_power(piece):
    return ride(piece, "use 2,2 up") is None and carries_walkers(piece.with_value(1))


@claim("While it has power, it carries a walker up or down")
def is_elevator(piece):
    return carries_walkers(piece.with_value(1))


@claim("Has nothing to stand on until its elevator comes")
def is_landing(piece):
    shaft = {(2, 2, 2): piece, (1, 2, 1): Wall()}
    lift = Elevator(stops=(0, 2))
    fallen = stage(lift, "step E", shaft, walkers=[(1, 2, 2)]).outcome.walkers[0]
    carried = stage(lift, "use 2,2 up; wait", shaft, walkers=[SPOT]).outcome.walkers[0]
    return (fallen.cell[2], carried.cell[2]) == (0, 2)


@claim("Calls its elevator when it is pressed or gets power")
def calls_its_elevator(piece):
    lift = Elevator(stops=(0, 2), name=piece.calls)
    others = {(5, 2, 2): lift, (5, 2, 0): Landing(), (2, 1, 0): Lever()}
    states = (stage(piece, run, others, [BESIDE]) for run in ("wait", "use 2,2", "use 2,1"))
    return [state.outcome.board.pieces[5, 2, 0] == lift for state in states] == [False, True, True]


def list_bonuses_after(piece, moves):
    return list_collected_bonuses(stage(piece, moves, walkers=[BESIDE]).outcome.board)


@claim("Walk over it to pick it up")
def is_picked_up(piece):
    return list_bonuses_after(piece, "step E") and not list_bonuses_after(piece, "wait")


@claim("Is yours if you clear the level")
def is_collected(piece):
    return list_bonuses_after(piece, "wait")


@claim("A walker picks it up in passing. It counts if you then clear the level")
def is_bonus(piece):
    return list_bonuses_after(piece, "step E; step E")


@claim("Every walker must finish on an exit")
def is_exit(piece):
    runs = ("", "step E", "step E; switch; step E")
    states = (stage(piece, run, {(0, 0, 0): Exit()}, [BESIDE] * 2) for run in runs)
    return [state.outcome.cleared for state in states] == [False, False, True]


@claim("Takes a portal from a portal gun", "A pale block whose faces take the portals of a .* gun")
def takes_portals(piece):
    shot = {"moves": "fire a 2,2 N", "walkers": [(2, 0, 0)]}
    return attempt(piece, **shot, gun=True) and not attempt(piece, **shot)


@claim(r"Has (a|\d) portals? on it")
def has_portals(piece, number):
    return len(list_gun_ends(stage(piece).board)) == int(number.replace("a", "1"))


@claim("Walkers and straight beams go through an open portal")
def leads_through(piece):
    """A second portal, if the piece has only one, goes on the east side of another block."""
    others = {(0, 2, 0): Sender(RED, facing=EAST)}
    if not piece.ends[1:]:
        others[4, 4, 0] = Surface((End(EAST, 0, "b"),))
    out = BEYOND if piece.ends[1:] else (5, 4, 0)
    outcome = stage(piece, "step E", others, [BESIDE]).outcome
    return outcome.walkers[0].cell == out and (out, EAST, RED) in outcome.light.beams
