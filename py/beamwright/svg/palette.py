"""Lists the game's colours, which are the same as in `web/src/paint/palette.js`."""

NONE = "none"
TONE = "currentColor"  # whatever `color` the drawing is used with
INK, WELL, STEEL, BRASS, WHITE = "#070a12", "#0a0e17", "#aebbd3", "#c9a86a", "#fff"
LIVE, WARNING = "#ffb066", "#ffab40"
LIGHT = {
    "red": "#ff4d6d",
    "green": "#5fe3a0",
    "blue": "#4cc9f0",
    "yellow": "#ffd53d",
    "cyan": "#00ffff",
    "magenta": "#e86bff",
    "white": "#ffffff",
}
CYAN_ARROWHEADS = "#c4ffff"  # paler, to stand out from the twine
PULLS = {1: "#a493ff", -1: "#ffa877"}
ENDS = ({"a": "#ff9d3c", "b": "#5b8cff"}, {"a": "#c58bff", "b": "#c4f04a"})  # by walker
