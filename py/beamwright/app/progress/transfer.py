"""The progress file: one player's export, and its import into this browser."""

from beamwright.app.campaign import Campaign
from beamwright.app.progress.fields import Fields, SaveError, read_document, write_document
from beamwright.app.progress.generated import SERIES, surplus
from beamwright.app.progress.players import (
    DEFAULT_NAME,
    Player,
    Settings,
    player_values,
    read_player,
)
from beamwright.app.progress.records import (
    FirstWin,
    LevelKey,
    Record,
    picked_up,
    read_first_win,
    read_record,
    record_values,
)
from beamwright.app.progress.store import Store
from beamwright.errors import BeamwrightError, quote
from beamwright.level.text import decode
from beamwright.optics.geometry import cell_text
from beamwright.world.actions import parse_actions
from beamwright.world.chamber import bonuses_of
from beamwright.world.state import play

MAX_BYTES = 16 * 1024 * 1024
_MAX_ENTRIES = 10_000
_MOST_REPLAYED = 100_000  # characters; an export lists its clears, and so needs no replay


def export_progress(store: Store) -> str:
    wins, levels = [], []
    for key, record in sorted(store.records().items()):
        # Classes pool `first_wins`, so any other level's stays with the rest of its record.
        if record.first_win and key.in_campaign:
            wins.append(key._asdict() | record.first_win._asdict())
            levels.append(key._asdict() | record_values(record._replace(first_win=None)))
        else:
            levels.append(key._asdict() | record_values(record))
    counts = {"endless": dict(sorted(store.counts().items()))} if store.counts() else {}
    values = player_values(store.player) | {"first_wins": wins, "levels": levels}
    return write_document(values | counts, indent=1)


def import_progress(store: Store, campaign: Campaign, data: bytes) -> int:
    """Merge a file in, and return how many levels gained by it.

    A file with a fault raises `BeamwrightError` before anything has changed.
    """
    fields = read_document(decode(data))
    player = read_player(fields)
    records = _read_records(fields, campaign)
    counts = {series: fields.child("endless").whole(series) for series in SERIES}

    _seat_owner(store, player)
    gained = 0
    merged = {key: store.record(key).merged(imported) for key, imported in records.items()}
    stale = set(surplus({**store.records(), **merged}))
    for key in stale & store.records().keys():
        store.drop_record(key)
    for key, record in merged.items():
        if record != store.record(key) and key not in stale:
            store.save_record(key, record)
            gained += record.cleared or bool(record.history)
    raised = {each: count for each, count in counts.items() if count > store.counts().get(each, 0)}
    for series, count in raised.items():
        store.save_count(series, count)
    return gained or len(raised)


def _seat_owner(store: Store, imported: Player) -> None:
    """Make the file's owner the present player, so that nobody gets another's records."""
    seats = [seat for seat, own in store.players.items() if own.id == imported.id]
    named = imported.name != DEFAULT_NAME
    if named:
        name = imported.name.casefold()
        seats += [seat for seat, own in store.players.items() if own.name.casefold() == name]
    if seats and seats[0] != store.seat:
        store.switch_to(seats[0])
    elif not seats and named and (_has_wins(store) or store.player.name != DEFAULT_NAME):
        store.add_player(imported.name)
    store.save_player(_merged_player(store, imported))


def _has_wins(store: Store) -> bool:
    return any(record.first_win for record in store.records().values())


def _merged_player(store: Store, imported: Player) -> Player:
    own = store.player
    # Whoever has neither a win nor a name yet is the file's player, back after an eviction.
    returning = not _has_wins(store) and own.name in (DEFAULT_NAME, imported.name)
    choices = zip(own.settings, imported.settings, strict=True)
    return Player(
        id=imported.id if returning else own.id,
        name=imported.name if returning else own.name,
        settings=Settings(*(theirs if ours is None else ours for ours, theirs in choices)),
        last_level=own.last_level or imported.last_level,
    ).with_taught(own.taught + imported.taught)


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
            (key, Record(first_win=win)) if key in cleared else _replayed(key, win, campaign)
        )
    records: dict[LevelKey, Record] = {}
    for key, record in entries:
        level = campaign.find(key.level)
        if level and key == campaign.key(level):
            if record.beats(level.par):
                raise SaveError(f"its best for {level.id} is below par, which cannot be")
            known = set(map(cell_text, bonuses_of(level.opening.board)))
            if unknown := sorted(set(record.bonuses) - known):
                raise SaveError(f"{level.id} has no bonus at {quote(unknown[0])}")
        records[key] = records.get(key, Record()).merged(record)
    return records


def _read_key(fields: Fields) -> LevelKey:
    fields.require("level")
    if ":" in (board := fields.text("board")):
        raise fields.wrong("board", "a fingerprint")
    return LevelKey(fields.text("level"), board)


def _replayed(key: LevelKey, win: FirstWin, campaign: Campaign) -> tuple[LevelKey, Record]:
    """A win whose moves clear the level as it ships is a clear of it, even with no `board`."""
    level = campaign.find(key.level)
    if level and key.board in ("", campaign.key(level).board):
        try:
            end = play(level.opening, parse_actions(win.solution))
        except BeamwrightError:
            return key, Record(first_win=win)
        if end.outcome.cleared:
            return campaign.key(level), Record(best=end.moves, first_win=win).with_bonuses(
                picked_up(end.outcome.board)
            )
    return key, Record(first_win=win)
