"""Remembers the screens that led to the present one, so that Back can return to its place."""

from dataclasses import dataclass

_MOST_VISITS = 50


@dataclass
class Visit:
    route: str
    scroll: float = 0  # how far down it was scrolled when it was left, in pixels
    is_board: bool = False


class Visits:
    def __init__(self) -> None:
        self._visits = [Visit("#")]

    @property
    def present(self) -> Visit:
        return self._visits[-1]

    @property
    def earlier(self) -> list[Visit]:
        """The visits that led to the present one, the latest first."""
        return self._visits[-2::-1] if len(self._visits) > 1 else []

    def enter(self, route: str) -> None:
        """Go on to a route or, if the player came by way of it, go back to that visit."""
        routes = [visit.route for visit in self._visits]
        if route in routes:
            del self._visits[routes.index(route) + 1 :]
        else:
            self._visits = [*self._visits[-_MOST_VISITS:], Visit(route)]
