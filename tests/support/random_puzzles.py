"""Seeded random puzzles, small enough for a plain search, and mostly with a way to clear them."""

from dataclasses import replace

from beamwright import Level
from beamwright.level.legend import read_piece
from beamwright.optics.colors import ANY, BLUE, COLOR_NAMES
from beamwright.optics.geometry import DIRECTIONS, STRAIGHT, add, opposite
from beamwright.pieces import Lever, Portal, Receiver, Sender, Sensor
from beamwright.world.board import Board
from beamwright.world.state import Position, play
from support.random_boards import (
    ENTRIES,
    cells_of,
    headings_for,
    random_condition,
    random_piece,
    random_schedule,
    wander,
)

# Each sort has a piece or two of its own, besides those that any may have.
SORTS = {
    "aiming": ["support", "receiver"],
    "swapping": ["holder", "holder"],
    "senders": ["sender"],
    "gravity": ["gravity"],
    "concentrators": ["concentrator"],
    "doors": ["trigger", "door"],
    "levers": ["lever", "door"],
    "burning": ["burnable", "burnable"],
    "traps": ["mirror"],
    "hold": ["ring"],
    "held doors": ["held door", "trigger"],
    "schedules": ["scheduled", "scheduled"],
}
_EXTRAS = [part for parts in SORTS.values() for part in parts]
_FIXED = ["prism", "glass", "mirror_block", "brick", "splitter", "wire", "portal"]


def random_puzzle(rng, sort, extras=0):
    """With `extras`, it borrows so many pieces from other sorts."""
    size = rng.choice([(5, 5, 1), (5, 5, 1), (4, 4, 3)])
    while True:
        maker = _Maker(rng, size)
        parts = [*SORTS[sort], *rng.sample(_EXTRAS, extras)]
        for part in ["mirror", *rng.sample(["mirror", "slot", "fixed", "fixed"], 2)]:
            parts.insert(rng.randint(0, len(parts)), part)
        for part in parts:
            maker.add(part)
        if level := maker.with_goals(trap=sort == "traps"):
            return level


class _Maker:
    def __init__(self, rng, size):
        self.rng, self.size, self.tray = rng, size, {}
        facing = DIRECTIONS[rng.choice(["E", "E", "SE"])]
        self.pieces = {(0, 1, 0): Sender(rng.choice([1, 3, 7, 7]), facing=facing)}

    @property
    def state(self):
        return Position(Board(self.size, dict(self.pieces)), self.tray)

    def place(self):
        """A free cell, if possible one that some moves light, and the light in it."""
        free = [cell for cell in cells_of(self.size) if cell not in self.pieces]
        light = wander(self.rng, self.state, self.rng.randint(0, 3))[1][-1].outcome.light
        beams = [beam for beam in light.beams if beam[0] in free]
        return self.rng.choice(beams) if beams else (self.rng.choice(free), DIRECTIONS["E"], 1)

    def add(self, part):
        rng, (cell, heading, color) = self.rng, self.place()
        facing, name = rng.choice(headings_for(self.size)), COLOR_NAMES[color]
        aim = {"facing": facing, rng.choice(["turn", "turn", "tilt"]): True}
        door = {"kind": "door", "when": random_condition(rng), "invert": rng.random() < 0.3}
        holder = {"kind": rng.choice(["support", "filter_sphere", "reflect_sphere"]), "swap": True}
        holder |= {"facing": facing} if holder["kind"] == "support" else {}
        entries = {
            "mirror": {"kind": rng.choice(["mirror", "splitter"]), "slant": "/", "turn": True},
            "slot": {"kind": "slot"},
            "support": {"kind": "support", "mirror": rng.choice(["white", "black", "red"]), **aim},
            "receiver": {"kind": "receiver", "color": name, "through": True, **aim},
            "holder": holder | {"mirror": rng.choice(["none", "red", "white"])},
            "sender": {"kind": "sender", "color": "blue", **aim},
            "gravity": {
                "kind": "gravity",
                "pull": rng.choice(["attract", "repel"]),
                "resize": True,
            },
            "concentrator": {"kind": "concentrator", "facing": facing, "turn": rng.random() < 0.3},
            "trigger": {"kind": "receiver", "color": "any", "through": True, "goal": "none"},
            "door": door,
            "held door": door | {"hold": True},
            "burnable": {"kind": "burnable", "color": rng.choice([name, "any"])},
        }
        if part not in entries:
            getattr(self, f"add_{part}")(cell, heading)
            return
        if part == "gravity":
            cell = rng.choice([cell for cell in cells_of(self.size) if cell not in self.pieces])
        if part == "slot":
            self.tray[rng.choice(["mirror", "mirror", "brick", "blocker"])] = 1
        if part == "holder" and rng.random() < 0.4:
            self.tray[rng.choice(["black_mirror", "white_mirror"])] = 1
        self.pieces[cell] = read_piece(entries[part] | ({"name": "a"} if part == "trigger" else {}))

    def add_fixed(self, cell, _):
        piece = random_piece(self.rng, self.rng.choice(_FIXED), self.size)
        if isinstance(piece, Portal):
            piece = self.pieces[cell] = Portal(str(cell))
            cell = self.place()[0]
        self.pieces[cell] = piece

    def add_lever(self, *_):
        free = [cell for cell in cells_of(self.size) if cell not in self.pieces]
        pairs = [(cell, add(cell, step)) for cell in free for step in STRAIGHT]
        lever, sensor = self.rng.choice([pair for pair in pairs if pair[1] in free])
        self.pieces |= {lever: Lever(self.rng.random() < 0.3), sensor: Sensor(name="a")}

    def add_ring(self, cell, heading):
        """A held concentrator, and a black mirror that sends its light both back and on."""
        entry = {"kind": "concentrator", "facing": "E", "hold": True}
        self.pieces[cell] = replace(read_piece(entry), facing=heading)
        if self.state.board.contains(ahead := add(cell, heading)) and ahead not in self.pieces:
            mirror = read_piece({"kind": "support", "mirror": "black", "facing": "E"})
            self.pieces[ahead] = replace(mirror, facing=heading)

    def add_scheduled(self, cell, _):
        kind = self.rng.choice(list(ENTRIES))
        piece = random_piece(self.rng, kind, self.size, conditions=False)
        schedule = piece.properties["schedule"].read(random_schedule(self.rng, kind))
        # A player who took what a schedule puts in could fill the tray without end.
        bolted = {key: False for key in ("swap", "tilt") if hasattr(piece, key)}
        if isinstance(piece, Receiver):
            bolted["goal"] = self.rng.choice(["off", "none"])
        self.pieces[cell] = replace(piece, schedule=schedule, **bolted)

    def add_trap(self, avoided):
        """A block that shields a keep-off receiver from blue, until other light joins in."""
        cell, _, color = self.place()
        step = self.rng.choice(STRAIGHT)
        row = [add(cell, opposite(step)), cell, add(cell, step)]
        taken = avoided | self.pieces.keys()
        if color == BLUE or any(c in taken or not self.state.board.contains(c) for c in row):
            return False
        colors = [f"color {COLOR_NAMES[color | BLUE]}", "color green"]
        block = read_piece(
            {"kind": "burnable", "color": colors[0][6:], "schedule": self.rng.choice([[], colors])}
        )
        pieces = [Sender(BLUE, facing=step), block, Receiver(ANY, goal="off")]
        self.pieces |= zip(row, pieces, strict=True)
        return True

    def with_goals(self, trap):
        """Receivers on light that a random game ends with, the later it came the better."""
        rng = self.rng
        actions, positions = wander(rng, self.state, rng.randint(4, 9))
        last = positions[-1].outcome.light
        early = [wander(rng, positions[0], 1)[1][-1] for _ in range(6)] + positions[:1]
        beams = [beam for beam in last.beams if beam[0] not in self.pieces]
        beams = [b for b in beams if all(b not in each.outcome.light.beams for each in early)]
        if not beams:
            return None
        for cell, heading, _ in rng.sample(beams, min(len(beams), 2)):
            color = rng.choice([last.colors[cell]] * 8 + [ANY, rng.randint(1, 7)])
            facing = rng.choice([None, None, opposite(heading)])
            self.pieces[cell] = Receiver(color, True, facing=facing, name=rng.choice("bc"))
        if rng.random() < 0.3 and (cell := self.place()[0]) not in last.colors:
            self.pieces[cell] = Receiver(ANY, True, "off")
        if trap and not self.add_trap(set().union(*(p.outcome.light.colors for p in positions))):
            return None
        solution = tuple(actions) if play(self.state, actions).outcome.cleared else None
        return Level(id="random", title="Random", opening=self.state, solution=solution)
