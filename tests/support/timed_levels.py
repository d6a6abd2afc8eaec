"""Small levels in which order or timing matters, as the text of their files."""

from support.sketches import sketch_text

# The sender is red in every third tick. Any other light charges the ring wrongly, for good.
PATIENCE = sketch_text(
    "Sm.. .cxr",
    'solution = "wait; wait; turn 1,0"',
    S="sender color=red facing=E schedule=color_green,color_blue,color_red",
    c="concentrator facing=E hold",
    x="support mirror=black facing=E",
)

# The block shields a keep-off receiver from blue, and burns if the upper mirror adds red.
TRAP = sketch_text(
    "Rm. buf ### Rm. .r.",
    'solution = "turn 1,3"',
    b="sender color=blue facing=E",
    u="burnable color=magenta",
    f="receiver color=any goal=off",
)
