"""Levels in a line or two: `sketch("W.p", p="pane color=red")`."""

import json
from collections import Counter

from beamwright import parse_level, trace
from beamwright.level.legend import read_piece
from beamwright.world.actions import parse_actions
from beamwright.world.state import play

OPEN = 'placement = "anywhere"'
USUAL = {
    "R": "sender color=red facing=E",
    "W": "sender color=white facing=E",
    "G": "sender color=green facing=S",
    "B": "sender color=blue facing=N",
    "Q": "sender color=white facing=SE",
    "r": "receiver color=red through",
    "g": "receiver color=green through",
    "m": "mirror slant=slash turn",
    "k": "brick",
    "M": "mirror_block color=white",
    "L": "lever",
    "w": "wire",
    "s": "sensor name=a",
    "t": "receiver color=any through goal=none name=a",
    "D": "door when=a",
    "o": "portal pair=p",
}


def entry(words):
    """A bare word is a flag. Lists have commas, and `_` for the space in a schedule's entry."""
    kind, *properties = words.split()
    found = {"kind": kind}
    for key, _, value in (each.partition("=") for each in properties):
        if key == "when":
            found[key] = {"of": value.split(",")}
        elif key in ("min", "max"):
            found["when"][key] = int(value)
        elif key in ("schedule", "keys"):
            found[key] = value.replace("_", " ").split(",")
        elif key == "stops":
            found[key] = [int(stop) for stop in value.split(",")]
        elif key == "items":
            found[key] = dict(Counter(value.split(",")))
        else:
            found[key] = int(value) if value.isdigit() else value or True
    return found


def piece(words):
    return read_piece(entry(words))


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {_toml(each)}' for key, each in value.items()) + "}"
    return json.dumps(value)


def sketch_text(rows, head="", tray=None, **legend):
    """Spaces part the rows, and `|` the layers from the ground up."""
    layers = ["\n".join(layer.split()) for layer in rows.split("|")]
    entries = {symbol: entry(words) for symbol, words in (USUAL | legend).items()}
    return f"{head}\nmap = {_toml(layers)}\nlegend = {_toml(entries)}\ntray = {_toml(tray or {})}"


def sketch(rows, head="", tray=None, **legend):
    return parse_level(sketch_text(rows, head, tray, **legend))


def after(level, moves=""):
    return play(level.opening, parse_actions(moves))


def light(level, moves=""):
    """Every beam, as `1,0 E red` or `1,0,2 U red`."""
    return {
        f"{','.join(map(str, beam.at if beam.at[2] else beam.at[:2]))} {beam.heading} {beam.color}"
        for beam in trace(level, moves).beams
    }


def beams(text):
    """What `light` gives, from a list with semicolons."""
    return {each.strip() for each in text.split(";") if each.strip()}


def seen(level, moves=""):
    """The colour that each receiver sees, in the order of their cells."""
    return [receiver.sees for receiver in trace(level, moves).receivers]
