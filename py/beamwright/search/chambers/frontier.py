"""The nodes of a chamber's search: each is a world with a set of crews."""

from typing import NamedTuple

from beamwright.jobs import Job
from beamwright.search.chambers.walker_states import Crews, bytes_of
from beamwright.search.chambers.worlds import World
from beamwright.search.effort import Effort
from beamwright.world.actions import Action

_BYTES_PER_NODE = 250


class Node(NamedTuple):
    world: World
    crews: Crews
    parents: "list[Node]"
    working: Action | None  # of the move that led here, if it was one


class Frontier:
    """What one search has reached, and the nodes that it has yet to go on from."""

    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self.seen: dict[World, Crews] = {}
        self.nodes: list[Node] = []
        self.parents: list[Node] = []  # of whatever is added next
        self.win: Node | None = None

    @property
    def done(self) -> bool:
        return self.win is not None or self._effort.out_of_room

    def add(self, world: World, crews: Crews, working: Action | None) -> Job[None] | None:
        known = self.seen.get(world, world.lost)
        if not (crews := crews & ~known):
            return None
        self.seen[world] = known | crews
        self.nodes.append(node := Node(world, crews, self.parents, working))
        self._effort.held += _BYTES_PER_NODE + 2 * bytes_of(crews)
        return self._judging(node) if world.lit and not self.win else None

    def _judging(self, node: Node) -> Job[None]:
        if out := (yield from node.world.ground.out(node.crews)):
            self.win = node._replace(crews=out)
