"""Gives a player clears without playing the levels."""

from beamwright.level.shipped import ShippedLevels
from beamwright.progress.campaign import Campaign
from beamwright.progress.records import FirstWin, Record
from support.tab import Tab

CAMPAIGN = Campaign(ShippedLevels())


def make_record(level_id, *, over_par=0, seconds=60, day=1, hinted=False):
    best = CAMPAIGN.summaries[level_id].par + over_par
    win = FirstWin(seconds, best, "", f"2026-01-{day:02}T10:00:00Z", hinted)
    return Record(best=best, first_win=win, unaided_best=None if hinted else best)


def make_storage(level_ids, special=None):
    """Return the storage of a player who cleared each at par in a minute, or as `special` says."""
    tab = Tab()
    for each in level_ids:
        record = make_record(each, **(special or {}).get(each, {"day": 2}))
        tab.app.context.store.save_record(CAMPAIGN.key(CAMPAIGN.summaries[each]), record)
    tab.go("#")
    return tab.storage
