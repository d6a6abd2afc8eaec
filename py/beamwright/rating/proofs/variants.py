"""Makes variants of the rules that lack one mechanic, so a search can show if it is needed."""

from collections.abc import Callable, Collection

from beamwright.optics.geometry import DIRECTIONS, Cell, Direction
from beamwright.optics.light import Mouth
from beamwright.pieces import Sensor
from beamwright.rating.finder.in_light import find_in_light
from beamwright.rating.finder.replay import LitBoard
from beamwright.world.actions import Action
from beamwright.world.readings import Reading
from beamwright.world.settling import Settling, UnsettledError
from beamwright.world.state import Rules
from beamwright.world.tray import RefusedError
from beamwright.world.walker_actions import Actor, MoveResult
from beamwright.world.walkers import Terrain, Trail, Walker


def forbid_light(mechanic: str) -> Rules:
    """Return rules in which light that shows this mechanic never comes to rest."""

    class ForbiddingSettling(Settling):
        def find_burning(self) -> list[Cell]:
            burning = super().find_burning()
            # Looking is slow, and light that achieves nothing may as well be allowed.
            if burning or self.has_conditions or all(r.met for r in self.read()[0].values()):
                shown = find_in_light(LitBoard(self.board, self.light, burning), self.budget)
                if any(each.mechanic == mechanic for each in shown):
                    raise UnsettledError
            return burning

    return _make_rules_with(ForbiddingSettling)


def forbid_sensors() -> Rules:
    """Return rules in which power never makes a sensor active."""

    class SensorlessSettling(Settling):
        def read(self) -> tuple[dict[Cell, Reading], set[Cell]]:
            (readings, active), pieces = super().read(), self.board.pieces
            return readings, {cell for cell in active if not isinstance(pieces[cell], Sensor)}

    return _make_rules_with(SensorlessSettling)


def forbid_shots(is_forbidden: Callable[[int, Direction], bool]) -> Rules:
    """Return rules that refuse each shot for which `is_forbidden(walker number, face)` is true."""

    class ForbiddingActor(Actor):
        def make_move(self, action: Action) -> MoveResult:
            if action.verb == "fire" and is_forbidden(self.number, DIRECTIONS[action.option[-1]]):
                raise RefusedError(action, "that shot is forbidden")
            return super().make_move(action)

    return Rules(actor=ForbiddingActor)


def forbid_walking_through() -> Rules:
    """Return rules in which no walker goes from an end on a wall to another on a wall."""

    class ForbiddingTerrain(Terrain):
        def find_portal_exit(self, cell: Cell, way: Direction) -> Mouth | None:
            mouth = super().find_portal_exit(cell, way)
            return mouth if mouth and (way[2] or mouth[1][2]) else None

    return Rules(terrain=ForbiddingTerrain)


def forbid_speed_out_of(faces: Collection[Direction]) -> Rules:
    """Return rules in which a walker loses its speed in an end that looks one of these ways."""

    class BrakingTerrain(Terrain):
        def pass_through(
            self, walker: Walker, trail: list[Cell], way: Direction, mouth: Mouth, speed: int
        ) -> tuple[Walker, Trail]:
            return super().pass_through(walker, trail, way, mouth, speed * (mouth[1] not in faces))

    return Rules(terrain=BrakingTerrain)


def _make_rules_with(settling: type[Settling]) -> Rules:
    return Rules(lambda board, budget, watched: settling(board, budget, watched).run())
