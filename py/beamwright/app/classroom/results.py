"""Renders a class's results: the totals, what was left out, the chart and the table."""

from collections.abc import Sequence

from beamwright.app.classroom.chart import chart
from beamwright.app.classroom.class_pool import ClassPool
from beamwright.app.classroom.rated_levels import RatedLevels
from beamwright.app.ui.elements import Element, button, el, figure, icon, link, section, user_text
from beamwright.app.ui.tables import fold, table
from beamwright.errors import printable, quote
from beamwright.progress.classroom import findings
from beamwright.progress.classroom.pool import SkippedFile
from beamwright.rating.score import Rating, is_rated
from beamwright.words.speech import count, shorten_title

MOST_NAMED = 100
_OPEN_UP_TO = 3
_LONGEST_NAME = 120
_COLUMNS = ("Level", "Players", "Time", "Actions", "Total")
_HOW_TO_READ = (
    "Time (minutes and seconds) and actions are those of each player's first win, averaged "
    "without the lowest and the highest fifth. The total is from 0 to 100."
)


def headline(class_pool: ClassPool, rated: RatedLevels) -> str:
    pool, skipped = rated.pool, _skipped(class_pool, rated)
    where = "" if pool is class_pool.pool else f" in {quote(rated.title)}"
    return (
        f"{count(pool.wins, 'win')} by {count(len(pool.players), 'player')}{where}. "
        f"{count(len(skipped), 'file')} skipped, {count(len(pool.left_out), 'win')} left out."
    )


def results(class_pool: ClassPool, rated: RatedLevels, controls: Element) -> list[Element]:
    notes = _notes(class_pool, rated)
    overview = el(
        "div.class-overview",
        _set_tabs(class_pool, rated),
        el("div.class-totals", _totals(class_pool.pool.files, rated), controls),
        *_faults(_skipped(class_pool, rated), rated),
        el("p.class-note", " ".join(notes)) if notes else None,
        restoring_note() if class_pool.pool.files == 1 else None,
    )
    if not rated.pool.wins:
        return [overview]
    points = findings.make_chart_points(rated.ratings)
    return [
        overview,
        section("Static against observed difficulty", chart(points, rated.titles)),
        _levels(rated),
    ]


def _set_tabs(class_pool: ClassPool, chosen: RatedLevels) -> Element | None:
    """Return tabs for the game and each pack, which are rated apart and shown one at a time."""
    rated_sets = class_pool.rated_sets or []
    if not rated_sets[1:] and chosen.pool is class_pool.pool:
        return None
    tabs = (
        button(
            "plain",
            f"subject {place}",
            user_text(shorten_title(each.title)),
            el("small", f" {count(each.pool.wins, 'win')}"),
            attrs={"aria-pressed": "true" if each is chosen else "false"},
        )
        for place, each in enumerate(rated_sets)
    )
    return el("div.tabs", *tabs, attrs={"role": "group", "aria-label": "Levels rated"})


def _skipped(class_pool: ClassPool, rated: RatedLevels) -> list[SkippedFile]:
    return class_pool.pool.skipped + ([] if rated.pool is class_pool.pool else rated.pool.skipped)


def _notes(class_pool: ClassPool, rated: RatedLevels) -> list[str]:
    notes = []
    if wins := class_pool.wins_without_pack:
        advice = "Add the pack's file here, in the edition that the class played."
        cause = (
            "Stopped before rating"
            if class_pool.packs_stopped
            else "No pack here has the levels of"
        )
        notes.append(f"{cause} {count(wins, 'win')} made in packs. {advice}")
    elif not rated.pool.wins:
        notes.append("There are no wins to show. Add the files that Export saves under Players.")
    if class_pool.packs and not class_pool.pool.files:
        notes.append(f"{count(len(class_pool.packs), 'pack')} will be rated by those files.")
    if class_pool.unread:
        notes.append(f"Stopped with {count(class_pool.unread, 'file')} unread.")
    repeats, other_files = rated.pool.repeats, class_pool.pool.other_files
    return [
        *notes,
        *rated.notes,
        *findings.describe_ignored(repeats, class_pool.unrated_wins, other_files),
    ]


def restoring_note() -> Element:
    """Return a note for a player who drops their own file, and expects their progress back."""
    way = link("term", "#players", "Import it under Players")
    return el("p.class-note", "Restoring a file of your own? ", way, ".")


def _totals(files: int, rated: RatedLevels) -> Element:
    pool, ratings = rated.pool, rated.ratings
    figures = {
        "Files": files,
        "Players": len(pool.players),
        "Wins": pool.wins,
        "Rated": sum(is_rated(each.players) for each in ratings),
    }
    return el("dl.score", *(figure(name, f"{number:,}") for name, number in figures.items()))


def _faults(files: Sequence[SkippedFile], rated: RatedLevels) -> list[Element]:
    pool, titles = rated.pool, rated.titles
    skipped = [(each.file, each.cause) for each in files[:MOST_NAMED]]
    left_out = [(e.file, f"{titles[e.level]}: {e.cause}") for e in pool.left_out[:MOST_NAMED]]
    kinds = (
        (f"{count(len(files), 'file')} skipped", skipped, len(files)),
        (f"{count(len(pool.left_out), 'win')} left out", left_out, len(pool.left_out)),
    )
    return [_fault_list(title, named, total) for title, named, total in kinds if total]


def _fault_list(title: str, named: Sequence[tuple[str, str]], total: int) -> Element:
    items = (el("li", el("b", user_text(_file_name(file))), f" {cause}.") for file, cause in named)
    more = f"And {total - len(named):,} more. The command beamwright rate names them all."
    return el(
        "details.folded.class-faults",
        el("summary", icon("warning"), title),
        el("ul", *items),
        el("p", more) if total > len(named) else None,
        attrs={"open": total <= _OPEN_UP_TO},
    )


def _file_name(path: str) -> str:
    """Shorten a long path to its end, which is what tells it from the others."""
    return printable(path if len(path) <= _LONGEST_NAME else "…" + path[-_LONGEST_NAME:])


def _levels(rated: RatedLevels) -> Element:
    ratings = rated.ratings
    won = [_row(each, rated) for each in ratings if each.players]
    others = [_row(each, rated) for each in ratings if not each.players]
    provisional = any(each.players and not is_rated(each.players) for each in ratings)
    return section(
        "Levels, easiest first",
        el("p.class-note", _HOW_TO_READ),
        el("p.class-note", f"* {findings.PROVISIONAL}") if provisional else None,
        table("Levels with a win", _COLUMNS, won),
        fold(
            f"{count(len(others), 'level')} that nobody has won",
            table("Levels with no win", _COLUMNS, others),
        )
        if others
        else None,
    )


def _row(rating: Rating, rated: RatedLevels) -> Element:
    title, route = rated.titles[rating.id], rated.routes.get(rating.id)
    name = link("term", route, user_text(title)) if route else user_text(title)
    provisional = rating.players and not is_rated(rating.players)
    mark = el("span.mark", "*", el("span.unseen", " provisional")) if provisional else None
    gauge = el("span.gauge", attrs={"style": {"--total": f"{rating.total:.0f}%"}})
    return el(
        "tr" if is_rated(rating.players) else "tr.provisional",
        el("th", name, attrs={"scope": "row"}),
        el("td", f"{rating.players:,}", mark),
        el("td", findings.time_text(rating.seconds)),
        el("td", findings.actions_text(rating.actions)),
        el("td.total", gauge, el("b", f"{rating.total:.0f}")),
        attrs={"data-level": rating.id},
    )
