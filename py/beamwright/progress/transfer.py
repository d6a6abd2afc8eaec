"""Exports one player's progress as a file, and imports such a file into this browser."""

from collections.abc import Mapping
from itertools import chain, count
from typing import NamedTuple

from beamwright.errors import BeamwrightError, quote
from beamwright.optics.geometry import cell_text
from beamwright.progress.campaign import Campaign
from beamwright.progress.fields import Fields, SaveError, write_document
from beamwright.progress.generated import SERIES, find_surplus
from beamwright.progress.players import (
    LONGEST_NAME,
    Player,
    player_values,
    read_player,
)
from beamwright.progress.records import (
    FirstWin,
    LevelKey,
    Record,
    first_win_values,
    list_collected_bonuses,
    read_first_win,
    read_record,
    record_values,
)
from beamwright.progress.store import Store
from beamwright.world.actions import parse_actions
from beamwright.world.state import play
from beamwright.world.walker_effects import find_bonuses

MAX_BYTES = 16 * 1024 * 1024
_MAX_ENTRIES = 10_000
_MOST_REPLAYED = 100_000  # characters; an export lists its clears, and so needs no replay


class Progress(NamedTuple):
    """Holds all that one player has done."""

    player: Player
    records: Mapping[LevelKey, Record]
    counts: Mapping[str, int]  # endless puzzles cleared, by series


def export_progress(store: Store, extra: Mapping[str, object] | None = None) -> str:
    """Return the present player's progress file, with any `extra` fields at its end."""
    wins, levels = [], []
    for key, record in sorted(store.records().items()):
        # Class ratings read `first_wins`, so only the campaign's first wins are listed there.
        if record.first_win and key.in_campaign:
            wins.append(key._asdict() | first_win_values(record.first_win))
            levels.append(key._asdict() | record_values(record._replace(first_win=None)))
        else:
            levels.append(key._asdict() | record_values(record))
    counts = {"endless": dict(sorted(store.counts().items()))} if store.counts() else {}
    values = player_values(store.player) | {"first_wins": wins, "levels": levels}
    return write_document({**values, **counts, **(extra or {})}, indent=1)


def read_progress(fields: Fields, campaign: Campaign) -> Progress:
    """Return what a progress file holds. Raises `BeamwrightError` if it has any fault."""
    player, records = read_player(fields), _read_records(fields, campaign)
    counts = {series: fields.child("endless").whole(series) for series in SERIES}
    return Progress(player, records, counts)


def find_owner(store: Store, player: Player) -> str | None:
    """Return the seat that this player's progress may go to without a question, if there is one.

    That is the seat with the same id or, in a browser that nobody has used, the only seat.
    """
    owners = (seat for seat, own in store.players.items() if own.id == player.id)
    return next(owners, store.seat if store.is_unused() else None)


def import_progress(store: Store, progress: Progress, seat: str | None) -> int:
    """Merge progress into a seat, or with `None` a new one, and switch to it.

    Returns the number of levels that gained by it.
    """
    player = progress.player
    if seat is None:
        store.add_player(player._replace(name=find_free_name(store, player.name)))
    else:
        if seat != store.seat:
            store.switch_to(seat)
        own = store.player
        if store.is_unused():
            own = own._replace(id=player.id, name=player.name)
        store.save_player(_merge_players(own, player))
    gained = _merge_records(store, progress.records)
    raised = {each: n for each, n in progress.counts.items() if n > store.counts().get(each, 0)}
    for series, cleared in raised.items():
        store.save_count(series, cleared)
    return gained or len(raised)


def find_free_name(store: Store, name: str) -> str:
    """Return the name, with a number after it if a player here already has it."""
    taken = {player.name.casefold() for player in store.players.values()}
    endings = chain([""], (f" ({number})" for number in count(2)))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if each.casefold() not in taken)


def _merge_players(own: Player, imported: Player) -> Player:
    chosen = {name: value for name, value in own.settings._asdict().items() if value is not None}
    return own._replace(
        settings=imported.settings._replace(**chosen),
        last_level=own.last_level or imported.last_level,
        bookmark=own.bookmark if own.bookmark or own.last_level else imported.bookmark,
    ).with_taught(imported.taught)


def _merge_records(store: Store, records: Mapping[LevelKey, Record]) -> int:
    gained = 0
    merged = {key: store.record(key).merge(imported) for key, imported in records.items()}
    stale = set(find_surplus({**store.records(), **merged}))
    for key in stale & store.records().keys():
        store.drop_record(key)
    for key, record in merged.items():
        if record != store.record(key) and key not in stale:
            store.save_record(key, record)
            gained += record.cleared or bool(record.history)
    return gained


def _read_records(fields: Fields, campaign: Campaign) -> dict[LevelKey, Record]:
    fields.require("first_wins")
    levels, wins = fields.children("levels"), fields.children("first_wins")
    if max(len(levels), len(wins)) > _MAX_ENTRIES:
        raise SaveError(f"it lists more than {_MAX_ENTRIES:,} levels")
    entries = [(_read_key(entry), read_record(entry)) for entry in levels]
    cleared, room = {key for key, record in entries if record.cleared}, _MOST_REPLAYED
    for key, win in ((_read_key(entry), read_first_win(entry)) for entry in wins):
        room -= 0 if key in cleared else len(win.solution)
        if room < 0:
            raise SaveError(f"its wins have over {_MOST_REPLAYED:,} characters of moves to check")
        entries.append(
            (key, Record(first_win=win)) if key in cleared else _replay_win(key, win, campaign)
        )
    records: dict[LevelKey, Record] = {}
    for key, record in entries:
        level = campaign.find(key.level)
        if level and key == campaign.key(level):
            if record.beats(level.par):
                raise SaveError(f"its best for {level.id} is below par, which cannot be")
            known = set(map(cell_text, find_bonuses(level.opening.board)))
            if unknown := sorted(set(record.bonuses) - known):
                raise SaveError(f"{level.id} has no bonus at {quote(unknown[0])}")
        records[key] = records.get(key, Record()).merge(record)
    return records


def _read_key(fields: Fields) -> LevelKey:
    fields.require("level")
    if ":" in (board := fields.text("board")):
        raise fields.wrong("board", "a fingerprint")
    return LevelKey(fields.text("level"), board)


def _replay_win(key: LevelKey, win: FirstWin, campaign: Campaign) -> tuple[LevelKey, Record]:
    """Return a win's key and record. It counts as a clear if its moves clear the shipped level.

    That holds even if the file gave no fingerprint for the level.
    """
    level = campaign.find(key.level)
    if level and key.board in ("", campaign.key(level).board):
        try:
            end = play(level.opening, parse_actions(win.solution))
        except BeamwrightError:
            return key, Record(first_win=win)
        if end.outcome.cleared:
            record = Record(first_win=win).with_clear(end.moves, unaided=win.hinted is False)
            return campaign.key(level), record.with_bonuses(
                list_collected_bonuses(end.outcome.board)
            )
    return key, Record(first_win=win)
