"""Writes SVG as text. A cell is 100 units wide, and a paint is a colour or `colour/opacity`."""

import html
import re
import unicodedata

from beamwright.svg.palette import INK, NONE

CELL = 100

Value = str | float | None

_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MOST_CHARACTERS = 1000  # needed because some characters have no width
_WIDTHS = {**dict.fromkeys(" .,:;!'ijlftr", 0.38), **dict.fromkeys("MWmw@%&#<>=+", 1.0)}


def tag(name: str, *children: str, **attributes: Value) -> str:
    """Return an element. `stroke_width` becomes `stroke-width`, and children are not escaped."""
    written = "".join(
        f' {key.replace("_", "-")}="{_write_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def format_number(value: float) -> str:
    return f"{round(value, 3):g}"


def at(x: float, y: float, *children: str, scale: float = 1) -> str:
    scaled = f" scale({format_number(scale)})" if scale != 1 else ""
    return tag(
        "g", *children, transform=f"translate({format_number(x)} {format_number(y)}){scaled}"
    )


def rotate(degrees: float, *children: str) -> str:
    return tag("g", *children, transform=f"rotate({format_number(degrees)})")


def tint(color: str, *children: str) -> str:
    return tag("g", *children, color=color)


def repeat(times: int, part: str) -> str:
    return "".join(rotate(360 * each / times, part) for each in range(times))


def path(d: str, fill: str = NONE, stroke: str = NONE, width: float = 3, dashes: str = "") -> str:
    return tag("path", d=d, **_make_paint_attributes(fill, stroke, width, dashes))


def line(d: str, stroke: str, width: float = 3, dashes: str = "") -> str:
    return path(d, NONE, stroke, width, dashes)


def disc(r: float, fill: str = NONE, stroke: str = NONE, width: float = 3, dashes: str = "") -> str:
    return tag("circle", r=r, **_make_paint_attributes(fill, stroke, width, dashes))


def box(w: float, h: float, fill: str = NONE, stroke: str = NONE, width: float = 3) -> str:
    """Return a rounded rectangle that is centred on the origin."""
    corner, paints = min(w / 4, h / 4, 8), _make_paint_attributes(fill, stroke, width, "")
    return tag("rect", x=-w / 2, y=-h / 2, width=w, height=h, rx=corner, **paints)


def text(words: str, size: float, fill: str, **attributes: Value) -> str:
    return tag("text", escape(words), font_size=size, fill=fill, **attributes)


def label(words: str, size: float, fill: str) -> str:
    """Return bold text that is centred on the origin."""
    return text(words, size, fill, y=0.35 * size, text_anchor="middle", font_weight=700)


def pill(words: str, fill: str) -> str:
    return box(12 + 16 * measure_ems(words), 21, fill, INK, 2) + label(words, 15, INK)


def escape(words: str) -> str:
    return html.escape(_clean_text(words), quote=False)


def wrap(words: str, room: float, most_lines: int) -> list[str]:
    """Split text into lines of at most `room` ems. Only a word that fills a line is broken."""
    rest, lines = _clean_text(words), list[str]()
    while rest and len(lines) < most_lines:
        end, used = 0, 0.0
        while end < len(rest) and (used := used + measure_ems(rest[end])) <= room:
            end += 1
        if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines[:-1], lines[-1][:-1] + "…"] if rest else lines


def measure_ems(words: str) -> float:
    """Return a generous guess at a text's width, since the viewer chooses the typeface."""
    return sum(
        1.25
        if unicodedata.east_asian_width(each) in "WF"
        else _WIDTHS.get(each, 0.76 if each.isupper() else 0.62)
        for each in words
    )


def _write_value(value: str | float) -> str:
    return html.escape(value) if isinstance(value, str) else format_number(value)


def _clean_text(words: str) -> str:
    """Return the text as one line of bounded length, without the characters that XML forbids."""
    kept = _NOT_TEXT.sub("", " ".join(words.split()))
    return kept[:_MOST_CHARACTERS] + "…" * (len(kept) > _MOST_CHARACTERS)


def _make_paint_attributes(fill: str, stroke: str, width: float, dashes: str) -> dict[str, Value]:
    paints: dict[str, Value] = {}
    for name, paint in (("fill", fill), ("stroke", stroke)):
        color, _, opacity = paint.partition("/")
        paints |= {name: None if color == NONE else color, f"{name}_opacity": opacity or None}
    if stroke != NONE:
        paints |= {"stroke_width": width, "stroke_dasharray": dashes or None}
    return paints
