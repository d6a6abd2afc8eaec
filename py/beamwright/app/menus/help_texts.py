"""Holds the help's questions and answers, and its list of the editor's keys."""

from beamwright.world.board import DEFAULT_SEGMENTS

GESTURES = (
    (
        "Tap",
        "A Classic mirror turns. Any other piece shows its handles and buttons. Tap a handle to "
        "aim the piece, or tap the piece again to turn, resize or use it.",
    ),
    (
        "Drag",
        "Drag round a piece to aim it, or turn the wheel over it. Drag an item from the tray to "
        "place it, to another place to move it, or off the board to take it back.",
    ),
    (
        "Look before you move",
        "Hold or hover over a handle or a button to see the light that it would give. That is "
        "free. To call off a drag, let go where you began, or press Escape.",
    ),
    (
        "Height and portals",
        "With height, brass handles lie level and blue ones tilt. Tap a marked face to fire at "
        "it, and an open portal to go in. Arrows show where the walker would fall or fly.",
    ),
    ("Pin", "Pin a piece that you are sure of, and no slip can change it."),
)

OPEN_BENCH = (
    (
        "Pieces go anywhere",
        "Drag a piece from the tray to any free cell, and tap it to turn it. Drag it on, or use "
        "Move, to carry it. Trying is free: only the pieces on the board count.",
    ),
    (
        "Reason it out",
        "Work back from a receiver, and ask which way its light can come. Note what you find with "
        "the Pencil. A hint gives you the next reason before it gives the piece.",
    ),
)

QUESTIONS = (
    (
        "The beam hits the receiver. Why is it not lit?",
        "It is getting the wrong colour. A receiver adds up all the light in its cell and wants "
        "exactly its own colour. Its pips show what is missing or extra.",
    ),
    (
        "What happens when light runs in a loop?",
        "Nothing bad: it goes round once and the loop stays lit. A beam also ends after "
        f"{DEFAULT_SEGMENTS} segments, and the board marks where. No level needs that many.",
    ),
    (
        "Do beams mix when they cross?",
        "Only in that one cell. Each beam goes on in its own colour, even along the same track.",
    ),
    (
        "Why is one beam twisted?",
        "It is cyan, which has two threads so that it is not taken for green or blue. On every "
        "beam, arrowheads show which way the light runs.",
    ),
    (
        "What does a hint cost?",
        "Nothing, and you can have as many as you like. The first only points the way. Each "
        "further press tells more, and the third shows the move.",
    ),
    (
        "What is the bulb with a line through it?",
        "The mark of a clear with no hints. After a hint, wait a day and start again to earn it.",
    ),
    (
        "What counts as a move, and what is par?",
        "Each change to a piece counts one, and Undo takes it back off. Waiting is free. Par is "
        "the fewest moves possible, and earns a star. Only a smaller count replaces your best.",
    ),
    (
        "What are Daily and Endless?",
        "Puzzles that the game makes by itself, each with one solution. Everyone gets the same "
        "two each day, and they grow harder through the week. Endless has as many as you like.",
    ),
    (
        "What keeps a streak going?",
        "Clearing each day's puzzle, by your own clock. One that you begin before midnight still "
        "counts when you finish it. You can play a day that you missed, but it mends no streak.",
    ),
    (
        "Can I make levels, and share them?",
        "The Editor checks your level as you draw it. On any board, the link button copies a link "
        "that holds the whole level, and after a clear a replay of it too.",
    ),
    (
        "How do I play other people's levels?",
        'Follow their link, or paste it into "Open a link", under Packs. Packs also opens level '
        "files and packs of them. Their records are kept apart from the campaign's.",
    ),
    (
        "Where does my progress live?",
        "In this browser, on this device, and nowhere else. Clearing the site's data erases it, "
        "and so does Safari after seven days without a visit. To keep a copy or move to another "
        "device, press Back up in Settings.",
    ),
)

EDITOR_KEY_LIST = (
    (("←", "↑", "↓", "→"), "Move about the board; with Shift, select several cells"),
    (("Enter", "Space"), "Paint, or use the chosen tool"),
    (("B",), "Choose the next piece to paint; with Shift, the one before"),
    (("S", "X"), "Choose Select, or Erase"),
    (("E", "Q"), "Turn the selected piece; with Shift, tilt it"),
    (("M", "D"), "Move or copy the selection; Enter puts it down"),
    (("Delete",), "Erase the selection"),
    (("PgUp", "PgDn"), "Move between layers; with Shift, select several"),
    (("C",), "Cut away the layers above, or bring them back"),
    (("O", "V", "+", "−"), "Change, turn or zoom the view; the camera's other keys work too"),
    (("Ctrl C", "Ctrl V"), "Copy and paste"),
    (("Ctrl Z", "Ctrl Y"), "Undo and redo"),
    (("Ctrl S",), "Save the level as a file"),
    (("P",), "Test the level"),
)
