"""Chooses tools from the tray, and explains a click that made no move."""

from beamwright.app.play.game import MOVE, PENCIL, PIN, TAKE, Game
from beamwright.optics.geometry import Cell
from beamwright.pieces import MIRROR_ITEMS, OPEN_ITEMS, SLOT_ITEMS, Prism, Slot, item_name
from beamwright.words import speech
from beamwright.words.explanations import explain_light

_TOGGLED_TOOLS = {
    PIN: "Tap a piece to pin it as settled, or to unpin it.",
    PENCIL: "Tap a cell once for a cross, and twice for a ring.",
    MOVE: "Tap one of your pieces, and then a free cell for it.",
}


def pick_tool(game: Game, tool: str) -> str:
    """Choose a tool, and return a note on what to do with it or why it cannot be chosen.

    In Enigma, choosing a tool again deselects it, unless it is an item for slots.
    """
    if tool in _TOGGLED_TOOLS:
        game.choose_tool(None if game.tool == tool else tool)
        return _TOGGLED_TOOLS[tool] if game.tool == tool else ""
    if game.tool == TAKE and tool != TAKE:
        game.choose_tool(None)  # even if none of this item is left
    if game.is_open:
        return _pick_on_open_board(game, tool)
    name, place = item_name(tool), "holder" if tool in MIRROR_ITEMS else "slot"
    if tool == game.tool and not game.classic and tool not in SLOT_ITEMS:
        game.choose_tool(None)
        return ""
    if tool != TAKE and not game.state.tray.get(tool):
        where = (
            "Look in the holders and chests."
            if game.chamber
            else f"Take one back from its {place}."
        )
        return f"No {name} is left. {where}"
    game.choose_tool(tool)
    if tool == TAKE:
        return f"Tap a {'piece in a slot' if game.classic else 'piece'} to take it back."
    return f"Tap an empty holder for the {name}." if place == "holder" else ""


def _pick_on_open_board(game: Game, tool: str) -> str:
    if tool != TAKE and not game.state.tray.get(tool):
        return f"No {item_name(tool)} is left. Move one, or take it back."
    # A hint may have chosen Take already, and then a tap on it must not undo that.
    if tool == game.tool == TAKE and not game.hinter.revealed_moves:
        game.choose_tool(None)
        return ""
    game.choose_tool(tool)
    if tool == TAKE:
        return "Tap one of your pieces to take it back."
    piece = OPEN_ITEMS[tool]
    details = piece.list_details() if isinstance(piece, Prism) else ()
    return " ".join((f"{piece.label.capitalize()}:", piece.describe(), *details))


def drop_tool(game: Game) -> str:
    """Put the tool down after a click that it does not fit, and return a note that says why."""
    needs = "nothing to take" if game.tool == TAKE else "no empty holder"
    game.choose_tool(None)
    return f"There is {needs} there."


def explain_pin(game: Game) -> str:
    return "That piece is pinned. " + (
        "Tap Pin, then the piece, to free it." if game.classic else "Unpin it first."
    )


def explain_classic_click(game: Game, cell: Cell) -> str:
    """Return a note on why a click on a Classic board made no move."""
    outcome, stocked = game.outcome, any(game.state.tray.values())
    piece = outcome.board.pieces.get(cell)
    if piece is None:
        return "Pieces go in slots only." if stocked else ""
    if game.is_free(cell):
        return (
            "There is nothing to take there."
            if stocked
            else "The tray is empty. Move a piece, or take one back."
        )
    if reading := outcome.readings.get(cell):
        needs = f"needs {speech.name_primaries(reading.wants)} light"
        return f"That {piece.label} {speech.describe_reading(reading) if reading.sees else needs}."
    if not isinstance(piece, Slot):
        effects = map(speech.punctuate, explain_light(outcome, cell)[:1])
        standing = "is in the way" if game.is_open and stocked else "is bolted down"
        return " ".join((f"That {piece.noun} {standing}.", *effects))
    if stocked:
        return "That slot is empty: there is nothing to take."
    return "The tray is empty. Take a piece from another slot first."
