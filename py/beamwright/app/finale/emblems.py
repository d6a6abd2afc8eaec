"""Draws the picture of each game's ending, in which every level has a mark of its own.

A mark's `--turn`, from 0 to 1, says when it lights, and its `--tint` is its hue in degrees.
"""

from collections.abc import Callable, Iterator, Sequence
from math import cos, pi, sin, tau
from typing import NamedTuple

from beamwright.app.ui.elements import Element, el


class Mark(NamedTuple):
    chapter: int  # counted from 0
    step: int  # along the chapter's main path; a side level has its main level's
    depth: int  # along a side branch, or 0 on the main path
    best: int | None
    at_par: bool


_WIDTH, _HEIGHT = 320, 180


def draw_emblem(game: str, marks: Sequence[Mark]) -> Element:
    box = f"{-_WIDTH // 2} {-_HEIGHT // 2} {_WIDTH} {_HEIGHT}"
    attrs = {"viewBox": box, "aria-hidden": "true"}
    return el(f"svg.emblem.emblem-{game}", *_DRAWINGS[game](marks), attrs=attrs)


def _draw_lamp(marks: Sequence[Mark]) -> Iterator[Element]:
    """Fan a ray for each level out from the top of a lighthouse."""
    lamp_y, spread = 28, 1.16 * pi
    for at, mark in enumerate(marks):
        turn = (at + 0.5) / len(marks)
        angle, half = (turn - 0.5) * spread, 0.36 * spread / len(marks)
        reach = 1 if mark.at_par else 0.7
        corners = (
            (156 * far * sin(angle + side), lamp_y - 116 * far * cos(angle + side))
            for far, side in ((0.08, 0), (0.55 * reach, -half), (reach, 0), (0.55 * reach, half))
        )
        yield _draw_mark(mark, turn, 300 * turn, _write_points(*corners))
    yield el("path.tower", attrs={"d": "M-9 42h18l6 48h-30zM-14 38h28v4h-28zM-10 19l10-9 10 9z"})
    yield el("circle.lamp", attrs={"cy": lamp_y, "r": 8})


def _draw_galaxy(marks: Sequence[Mark]) -> Iterator[Element]:
    """Wind each chapter's main path into an arm of stars, with its side levels close by."""
    arms, steps = marks[-1].chapter + 1, max(mark.step for mark in marks) + 1

    def locate(mark: Mark) -> tuple[float, float]:
        out = (mark.step + 1) / steps
        angle = tau * mark.chapter / arms + 1.5 * out - 0.11 * mark.depth
        radius = 0.14 + 0.86 * out - 0.025 * mark.depth
        return 152 * radius * cos(angle), 84 * radius * sin(angle)

    for arm in range(arms):
        path = [mark for mark in marks if mark.chapter == arm and not mark.depth]
        points = _write_points(*map(locate, path))
        yield _draw_shape("polyline.mark", arm / arms, 360 * arm / arms, points)
    for at, mark in enumerate(marks):
        (x, y), size = locate(mark), 1.3 if mark.depth else 1.9
        tint, turn = 360 * mark.chapter / arms, at / len(marks)
        yield _draw_mark(mark, turn, tint, _write_star(x, y, size, mark.at_par))
    yield el("circle.lamp", attrs={"r": 6})


def _draw_aurora(marks: Sequence[Mark]) -> Iterator[Element]:
    """Hang a streak for each level from one wavy hem, as tall as its count of pieces."""
    most, width = max(mark.best or 1 for mark in marks), 304 / len(marks)
    for at, mark in enumerate(marks):
        turn = (at + 0.5) / len(marks)
        x, hem = 304 * turn - 152, 56 + 17 * sin(8 * turn) + 7 * sin(19 * turn)
        top = hem - 20 - 100 * (mark.best or 0) / most
        points = _write_points((x - width * 0.46, hem), (x + width * 0.46, hem), (x + 6, top))
        yield _draw_mark(mark, turn, 130 + 190 * turn, points)


def _draw_mark(mark: Mark, turn: float, tint: float, points: str) -> Element:
    state = ".unlit" if mark.best is None else ".par" * mark.at_par
    return _draw_shape(f"polygon.mark{state}", turn, tint, points)


def _draw_shape(selector: str, turn: float, tint: float, points: str) -> Element:
    style = {"--turn": f"{turn:.3f}", "--tint": f"{tint:.0f}"}
    return el(selector, attrs={"points": points, "style": style})


def _write_star(x: float, y: float, size: float, sparkles: bool) -> str:
    radii = (size * 2.7, size * 0.8) if sparkles else (size, size)
    return _write_points(
        *(
            (x + radii[at % 2] * cos(at * pi / 4), y + radii[at % 2] * sin(at * pi / 4))
            for at in range(8)
        )
    )


def _write_points(*points: tuple[float, float]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


_DRAWINGS: dict[str, Callable[[Sequence[Mark]], Iterator[Element]]] = {
    "classic": _draw_lamp,
    "enigma": _draw_galaxy,
    "open": _draw_aurora,
}
