"""A finished pool as the class page shows it: totals, what was left out, the chart, the table."""

from collections.abc import Mapping, Sequence

from beamwright.app.classroom import findings
from beamwright.app.classroom.chart import chart
from beamwright.app.classroom.pool import Pool
from beamwright.app.classroom.pooling import Pooling
from beamwright.app.ui.elements import Element, el, figure, icon, link, section
from beamwright.app.ui.tables import folded, table
from beamwright.app.words.speech import count
from beamwright.errors import printable
from beamwright.rating.score import Rating, is_rated

MOST_NAMED = 100
_OPEN_UP_TO = 3
_LONGEST_NAME = 120
_COLUMNS = ("Level", "Players", "Time", "Actions", "Total")
_HOW_TO_READ = (
    "Time (minutes and seconds) and actions are those of each player's first win, averaged "
    "without the lowest and the highest fifth. The total is from 0 to 100."
)


def headline(pooling: Pooling) -> str:
    pool = pooling.pool
    return (
        f"{count(pool.wins, 'win')} by {count(len(pool.players), 'player')}. "
        f"{count(len(pool.skipped), 'file')} skipped, {count(len(pool.left_out), 'win')} left out."
    )


def results(pooling: Pooling, titles: Mapping[str, str], controls: Element) -> list[Element]:
    pool, ratings = pooling.pool, pooling.ratings or []
    notes = findings.passed_over(pool.repeats, pool.unrated_wins, pool.other_files)
    if pooling.unread:
        notes.insert(0, f"Stopped with {count(pooling.unread, 'file')} unread.")
    if not pool.wins:
        notes.insert(0, "There are no wins to show. Add the files that Export saves under Players.")
    overview = el(
        "div.class-overview",
        el("div.class-totals", _totals(pool, ratings), controls),
        *_faults(pool, titles),
        el("p.class-note", " ".join(notes)) if notes else None,
        restoring_note() if pool.files == 1 else None,
    )
    if not pool.wins:
        return [overview]
    return [
        overview,
        section("Static against observed difficulty", chart(findings.points_of(ratings), titles)),
        _levels(ratings, titles),
    ]


def restoring_note() -> Element:
    """For a player who drops their own file, and expects their progress back."""
    way = link("term", "#players", "Import it under Players")
    return el("p.class-note", "Restoring a file of your own? ", way, ".")


def _totals(pool: Pool, ratings: Sequence[Rating]) -> Element:
    figures = {
        "Files": pool.files,
        "Players": len(pool.players),
        "Wins": pool.wins,
        "Rated": sum(is_rated(each.players) for each in ratings),
    }
    return el("dl.score", *(figure(name, f"{number:,}") for name, number in figures.items()))


def _faults(pool: Pool, titles: Mapping[str, str]) -> list[Element]:
    skipped = [(each.file, each.cause) for each in pool.skipped[:MOST_NAMED]]
    left_out = [(e.file, f"{titles[e.level]}: {e.cause}") for e in pool.left_out[:MOST_NAMED]]
    kinds = (
        (f"{count(len(pool.skipped), 'file')} skipped", skipped, len(pool.skipped)),
        (f"{count(len(pool.left_out), 'win')} left out", left_out, len(pool.left_out)),
    )
    return [_fault_list(title, named, total) for title, named, total in kinds if total]


def _fault_list(title: str, named: Sequence[tuple[str, str]], total: int) -> Element:
    items = (el("li", el("b", _file_name(file)), f" {cause}.") for file, cause in named)
    more = f"And {total - len(named):,} more. The command beamwright rate names them all."
    return el(
        "details.folded.class-faults",
        el("summary", icon("warning"), title),
        el("ul", *items),
        el("p", more) if total > len(named) else None,
        attrs={"open": total <= _OPEN_UP_TO},
    )


def _file_name(path: str) -> str:
    """The end of a long path is what tells it from the others."""
    return printable(path if len(path) <= _LONGEST_NAME else "…" + path[-_LONGEST_NAME:])


def _levels(ratings: Sequence[Rating], titles: Mapping[str, str]) -> Element:
    won = [_row(each, titles[each.id]) for each in ratings if each.players]
    others = [_row(each, titles[each.id]) for each in ratings if not each.players]
    provisional = any(each.players and not is_rated(each.players) for each in ratings)
    return section(
        "Levels, easiest first",
        el("p.class-note", _HOW_TO_READ),
        el("p.class-note", f"* {findings.PROVISIONAL}") if provisional else None,
        table("Levels with a win", _COLUMNS, won),
        folded(
            f"{count(len(others), 'level')} that nobody has won",
            table("Levels with no win", _COLUMNS, others),
        )
        if others
        else None,
    )


def _row(rating: Rating, title: str) -> Element:
    provisional = rating.players and not is_rated(rating.players)
    mark = el("span.mark", "*", el("span.unseen", " provisional")) if provisional else None
    gauge = el("span.gauge", attrs={"style": {"--total": f"{rating.total:.0f}%"}})
    return el(
        "tr" if is_rated(rating.players) else "tr.provisional",
        el("th", link("term", f"#play/{rating.id}", title), attrs={"scope": "row"}),
        el("td", f"{rating.players:,}", mark),
        el("td", findings.time_text(rating.seconds)),
        el("td", findings.actions_text(rating.actions)),
        el("td.total", gauge, el("b", f"{rating.total:.0f}")),
        attrs={"data-level": rating.id},
    )
