"""Defines colours as three bits, for red, green and blue. `|` mixes them and `&` filters them."""

Color = int

BLACK, RED, GREEN, BLUE = 0, 1, 2, 4
YELLOW, MAGENTA, CYAN = RED | GREEN, RED | BLUE, GREEN | BLUE
WHITE = RED | GREEN | BLUE
PRIMARIES = (RED, GREEN, BLUE)

LIGHT_COLORS: dict[str, Color] = {
    "red": RED,
    "green": GREEN,
    "blue": BLUE,
    "yellow": YELLOW,
    "cyan": CYAN,
    "magenta": MAGENTA,
    "white": WHITE,
}
COLOR_NAMES: dict[Color, str] = {color: name for name, color in LIGHT_COLORS.items()}
MIRROR_COLORS: dict[str, Color] = {**LIGHT_COLORS, "black": BLACK}

ANY = 8  # not a real colour: a receiver or burnable that wants it accepts any light
WANTED_COLORS: dict[str, Color] = {**LIGHT_COLORS, "any": ANY}


def satisfies(light: Color, wanted: Color) -> bool:
    return light == wanted or (wanted == ANY and light != BLACK)


def wanted_name(color: Color) -> str:
    return "any-colour" if color == ANY else COLOR_NAMES[color]


def primaries_of(color: Color) -> list[Color]:
    return [primary for primary in PRIMARIES if color & primary]


def is_mix(color: Color) -> bool:
    return color.bit_count() > 1


def shift(color: Color) -> Color:
    """Return the colour with red made green, green made blue and blue made red."""
    return (color << 1 | color >> 2) & WHITE
