"""What the panels' fields do to the selected piece and to the level."""

import json
from collections.abc import Callable
from dataclasses import replace

from beamwright.app.editor import edits, references, wiring
from beamwright.app.editor.draft import UNTITLED
from beamwright.app.editor.workbench import Workbench
from beamwright.app.ui.elements import read_cell
from beamwright.errors import BeamwrightError
from beamwright.level.legend import piece_entry, read_piece
from beamwright.level.reader import MAX_SEGMENTS
from beamwright.pieces.properties import Written
from beamwright.words.speech import count, sentence


class Settings:
    def __init__(self, bench: Workbench, say: Callable[[str], None]) -> None:
        self._bench, self._hand, self._say = bench, bench.hand, say

    def commands(self) -> dict[str, Callable[[str], None]]:
        bench, hand = self._bench, self._hand
        return {
            "set": self._set,
            "write": self._write,
            "append": self._append,
            "drop-entry": self._drop_entry,
            "count": lambda at: bench.draw(
                wiring.counting(bench.level, hand.cursor, read_cell(at))
            ),
            "call": lambda at: bench.draw(wiring.calling(bench.level, hand.cursor, read_cell(at))),
            "title": self._retitle,
            "tip": lambda text: bench.draw(replace(bench.level, tip=text), "tip"),
            "size": lambda text: self._resize(*map(int, text.split())),
            "stock": self._stock,
            "segments": self._limit_segments,
            "text": bench.retype,
        }

    def _set(self, text: str) -> None:
        key, _, written = text.partition(" ")
        self._put(key, json.loads(written))

    def _write(self, text: str) -> None:
        """From a text field, which sends its key and then all that it holds."""
        key, _, written = text.partition(" ")
        bench, gesture = self._bench, f"{key} {self._hand.cursor}"
        if key == "name":
            # From the name before the typing, which may pass through other pieces' names.
            board = references.rename(bench.board_before(gesture), self._hand.cursor, written)
            bench.draw(edits.with_board(bench.level, board), gesture)
        else:
            self._put(key, written or None, gesture)

    def _append(self, text: str) -> None:
        key, _, entry = text.partition(" ")
        if entry:
            self._put(key, [*self._list(key), entry])

    def _drop_entry(self, text: str) -> None:
        key, place = text.split()
        self._put(key, [each for n, each in enumerate(self._list(key)) if n != int(place)] or None)

    def _entry(self) -> dict[str, Written]:
        return piece_entry(self._bench.level.opening.board.pieces[self._hand.cursor])

    def _list(self, key: str) -> list[str]:
        entries = self._entry().get(key, [])
        assert isinstance(entries, list)
        return list(map(str, entries))

    def _put(self, key: str, written: Written | None, gesture: str = "") -> None:
        """It goes through the level reader, so no field can make a piece that a file could not."""
        entry = {
            name: each
            for name, each in (self._entry() | {key: written}).items()
            if each is not None
        }
        try:
            piece = read_piece(entry)
        except BeamwrightError as error:
            raise BeamwrightError(sentence(str(error).rstrip("."))) from None
        self._bench.draw(edits.with_pieces(self._bench.level, {self._hand.cursor: piece}), gesture)
        self._hand.brushes[piece.kind] = replace(piece, name="")

    def _retitle(self, text: str) -> None:
        self._bench.draw(replace(self._bench.level, title=text or UNTITLED), "title")

    def _resize(self, width: int, depth: int, height: int) -> None:
        before = self._bench.level
        self._bench.draw(after := edits.resized(before, (width, depth, height)))
        had, has = (
            len(each.opening.board.pieces) + len(each.opening.walkers) for each in (before, after)
        )
        if has < had:
            self._say(f"{count(had - has, 'piece')} fell off the edge. Undo restores the board.")

    def _stock(self, text: str) -> None:
        item, number = text.split()
        self._bench.draw(edits.with_stock(self._bench.level, item, int(number)))

    def _limit_segments(self, text: str) -> None:
        level, segments = self._bench.level, min(max(int(text), 1), MAX_SEGMENTS)
        self._bench.draw(edits.with_board(level, level.opening.board._replace(segments=segments)))
