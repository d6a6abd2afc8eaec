"""Defines the five grades: what goes on the board, and how hard the result must be."""

from typing import NamedTuple

_STATIC_PER_POINT = 12


class Grade(NamedTuple):
    name: str
    size: tuple[int, int]  # of an Enigma board; Classic boards all have one size
    beams: int  # senders, or one fewer if an idea forks a beam
    ideas: int
    parts: int  # besides senders and receivers
    movable: int
    lifted: int  # how many of the movable pieces start in the tray
    spares: int  # slots or supports that have to stay empty
    receivers: int  # at most
    par: range
    points: range
    most_states: int
    defeats_greedy: bool = False  # improving one piece at a time must not clear it

    def adjust(self, steps: int) -> "Grade":
        """Return the grade with more pieces to move or, for negative steps, with fewer."""
        if steps >= 0:
            return self._replace(parts=self.parts + steps, movable=self.movable + steps)
        return self._replace(
            movable=self.movable - 1, lifted=max(self.lifted + steps, min(self.lifted, 1))
        )


# fmt: off
GRADES = (
    Grade("Gentle", (6, 5), beams=1, ideas=1, parts=5, movable=3, lifted=0, spares=0, receivers=4,
          par=range(3, 4), points=range(54), most_states=60),
    Grade("Steady", (6, 6), beams=2, ideas=1, parts=6, movable=4, lifted=1, spares=1, receivers=5,
          par=range(4, 6), points=range(54, 76), most_states=200),
    Grade("Tricky", (7, 6), beams=2, ideas=2, parts=7, movable=6, lifted=2, spares=1, receivers=6,
          par=range(6, 8), points=range(76, 97), most_states=400, defeats_greedy=True),
    Grade("Tough", (7, 7), beams=3, ideas=2, parts=8, movable=7, lifted=3, spares=1, receivers=6,
          par=range(8, 10), points=range(97, 114), most_states=800, defeats_greedy=True),
    Grade("Fiendish", (8, 7), beams=3, ideas=3, parts=10, movable=8, lifted=4, spares=1,
          receivers=7, par=range(10, 14), points=range(114, 200), most_states=1400,
          defeats_greedy=True),
)
# fmt: on


def compute_points(states: int, static: int) -> int:
    """Return the difficulty: ten points per doubling of states, plus some of the static score."""
    return (states**10).bit_length() + static // _STATIC_PER_POINT
