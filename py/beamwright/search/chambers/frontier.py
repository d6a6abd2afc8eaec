"""The nodes of a chamber's search: each is a world with a set of crews."""

from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.search.chambers.walker_states import Crews, bytes_of
from beamwright.search.chambers.worlds import World
from beamwright.world.actions import Action

_BYTES_PER_NODE = 250


class Node(NamedTuple):
    world: World
    crews: Crews
    parents: "list[Node]"
    canonical: Action | None  # of the move that led here, if it was one


class Frontier:
    """What one search has reached, and the nodes that it has yet to go on from."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.seen: dict[World, Crews] = {}
        self.nodes: list[Node] = []
        self.parents: list[Node] = []  # of whatever is added next
        self.win: Node | None = None

    def add(self, world: World, crews: Crews, canonical: Action | None) -> None:
        """Add a node with those of the crews that are new in this world, and see if any has won."""
        known = self.seen.get(world, world.lost)
        if not (crews := crews & ~known):
            return
        self.seen[world] = known | crews
        self.nodes.append(node := Node(world, crews, self.parents, canonical))
        self._budget.hold(_BYTES_PER_NODE + 2 * bytes_of(crews))
        if world.lit and not self.win and (out := world.ground.find_on_exits(crews)):
            self.win = node._replace(crews=out)
