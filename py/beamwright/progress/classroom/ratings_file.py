"""Reads and writes the ratings file, which has each level's pooled data and names no player."""

from collections.abc import Iterable, Mapping

from beamwright.errors import quote
from beamwright.level.text import decode
from beamwright.progress.classroom.pool import TOO_LARGE
from beamwright.progress.fields import SaveError, read_document, write_document
from beamwright.progress.transfer import MAX_BYTES
from beamwright.rating.score import Play, Rating


def ratings_values(ratings: Iterable[Rating], boards: Mapping[str, str]) -> dict[str, object]:
    return {"levels": [rating._asdict() | {"board": boards[rating.id]} for rating in ratings]}


def write_ratings(ratings: Iterable[Rating], boards: Mapping[str, str]) -> str:
    return write_document(ratings_values(ratings, boards), indent=1) + "\n"


def read_ratings(data: bytes, boards: Mapping[str, str]) -> dict[str, Play]:
    """Read the player data of the levels in `boards`, which has their fingerprints by id.

    Entries for other levels or boards, or with no players, are dropped. A file with a fault raises
    `BeamwrightError`.
    """
    if len(data) > MAX_BYTES:
        raise SaveError(TOO_LARGE)
    fields = read_document(decode(data))
    if fields.has("first_wins"):
        raise SaveError("it is one player's progress file, not a ratings file")
    fields.require("levels")
    plays, seen = {}, set()
    for entry in fields.children("levels"):
        entry.require("id", "players")
        level_id, board, players = entry.text("id"), entry.text("board"), entry.whole("players")
        if level_id in seen:
            raise SaveError(f"it lists {quote(level_id)} twice")
        seen.add(level_id)
        if players:
            entry.require("seconds", "actions")
            play = Play(players, entry.number("seconds"), entry.number("actions"))
            if level_id in boards and board in ("", boards[level_id]):
                plays[level_id] = play
    return plays
