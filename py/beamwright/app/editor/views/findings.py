"""What the check has found: a line that is always in view, and a panel with the rest."""

from typing import Literal, NamedTuple

from beamwright.app.editor.checker import MOST_PATIENCE
from beamwright.app.editor.drafts import route_of
from beamwright.app.editor.views.controls import field, options
from beamwright.app.editor.workbench import Workbench
from beamwright.app.ui.cards import score_bars
from beamwright.app.ui.elements import Child, Element, button, cell_id, el, figure, icon, link
from beamwright.app.words.speech import count, listed
from beamwright.level.faults import Fault
from beamwright.optics.geometry import Cell, cell_text
from beamwright.optics.pieces import Exit, item_name
from beamwright.rating.catalogue import by_importance
from beamwright.rating.review import Review
from beamwright.world.actions import count_moves

_MOST_LISTED = 24
_FAULTS = {
    "pair": "A portal needs exactly one twin.",
    "when": "Pick what this piece counts: it is not on the board.",
    "stops": "An elevator's stops must be empty cells of the board, and include its own layer.",
    "calls": "This button calls no elevator.",
    "stop": "This button's elevator does not stop at that layer.",
    "walkers": "A walker is inside this piece.",
}
_STAGES = {
    "solving": "Looking for a solution",
    "rating": "Finding the mechanics",
    "counting": "Counting solutions",
    "pruning": "Looking for spare pieces",
}
_SIGNS = {"sound": "check", "flawed": "warning", "open": "help", "busy": "wait"}


class Verdict(NamedTuple):
    tone: Literal["sound", "flawed", "open", "busy"]
    headline: str
    detail: str = ""


def fault_words(fault: Fault) -> str:
    return _FAULTS[fault.key]


def verdict_on(bench: Workbench) -> Verdict:
    sight, found = bench.sight, bench.checker.review
    if sight.faults:
        return Verdict("flawed", "Unfinished", fault_words(sight.faults[0]))
    if error := sight.text_error:
        return Verdict("flawed", "The text has an error", f"See line {error.line or 1}.")
    if found is None:
        return Verdict("flawed", "Too heavy", "The page can neither light nor check this board.")
    if missing := _missing(bench):
        return Verdict("open", "Not a puzzle yet", missing)
    if found.verdict == "solved":
        return Verdict("sound", f"Par {found.par}", _counted(found, busy=bench.checker.busy))
    if found.verdict == "cleared_at_start":
        return Verdict("flawed", "Already cleared", "Turn a piece away, or put it in the tray.")
    if found.verdict == "unsolvable":
        return Verdict("flawed", "Not solvable", "No moves clear it.")
    if bench.checker.busy and found.verdict == "pending":
        return Verdict("busy", "Checking…")
    if found.own_clear and bench.level.solution is not None:
        moves = count(count_moves(bench.level.solution), "move")
        return Verdict("sound", "Solvable", f"You cleared it in {moves}. Par is not proved.")
    return Verdict("open", "Search gave up", "Clear it in a test play, and that is the solution.")


def _missing(bench: Workbench) -> str:
    opening = bench.level.opening
    if opening.walkers:
        has_exit = any(isinstance(piece, Exit) for piece in opening.board.pieces.values())
        return "" if has_exit else "A chamber needs an exit."
    return "" if bench.sight.lighting.outcome.goals else "Add a sender, and a receiver to light."


def _counted(found: Review, *, busy: bool) -> str:
    solutions = count(len(found.solutions), "solution")
    if found.all_solutions:
        return solutions
    return "Counting solutions…" if busy and found.stage != "pruning" else f"At least {solutions}"


def verdict_strip(bench: Workbench) -> Element:
    tone, headline, detail = verdict_on(bench)
    found = bench.checker.review
    spare = len(found.unneeded) + len(found.spare_items) if found and tone == "sound" else 0
    return button(
        f"plain.finding.{tone}",
        "tab text" if bench.sight.text_error and not bench.sight.faults else "tab check",
        icon(_SIGNS[tone]),
        el("b", f"{headline} "),
        el("span", detail + (f" · {spare} spare" if spare else "")),
        attrs={"data-verdict": tone},
    )


def check_panel(bench: Workbench) -> list[Child]:
    checker, (tone, headline, detail) = bench.checker, verdict_on(bench)
    head = el(f"div.about.{tone}", icon(_SIGNS[tone]), el("h2", headline), el("p", detail))
    if faults := bench.sight.faults[:_MOST_LISTED]:
        shown = (_goto(f.cell, f"{cell_text(f.cell)}: {fault_words(f)}") for f in faults)
        return [head, field("To mend", options(*shown))]
    found = checker.review
    if not found or not found.solutions or tone != "sound":
        return [head, _progress(bench)]
    return [
        head if found.par is None else None,
        _figures(found),
        _solutions(bench, found),
        _spares(bench, found),
        _mechanics(found),
        _progress(bench),
    ]


def _progress(bench: Workbench) -> Element | None:
    checker, found = bench.checker, bench.checker.review
    if found and checker.busy:
        words = f"{_STAGES.get(found.stage, '')}: {checker.searched:,} positions so far."
        return el("div.searching", el("p", words), button("plain", "stop", "Stop"))
    finished = found and (found.all_solutions and found.all_judged)
    if not found or finished or found.verdict in ("unsolvable", "cleared_at_start"):
        return None
    words = f"The search stopped after {checker.searched:,} positions."
    stopped = found.stage != "done"
    more = (
        button("plain", "search", "Search longer")
        if stopped or checker.patience < MOST_PATIENCE
        else None
    )
    return el("div.searching", el("p", words), more)


def _figures(found: Review) -> Element:
    rank = found.rank
    meter = None if rank is None else el("span.meter", *score_bars(rank))
    return el(
        "dl.score",
        figure("Par", found.par),
        figure("Solutions", str(len(found.solutions)) + "+" * (not found.all_solutions)),
        figure("Difficulty", None if rank is None else f"{rank} ", meter),
    )


def _solutions(bench: Workbench, found: Review) -> Element:
    links = (
        link(
            "plain.option",
            f"{route_of(bench.id)}/solution/{number}",
            icon("play"),
            count(count_moves(solution), "move"),
            attrs={
                "aria-label": f"Watch solution {number}: {count(count_moves(solution), 'move')}"
            },
        )
        for number, solution in enumerate(found.solutions, 1)
    )
    return field("Watch a solution", options(*links))


def _spares(bench: Workbench, found: Review) -> Element | None:
    pieces = bench.level.opening.board.pieces
    if not (found.unneeded or found.spare_items):
        return (
            field("Spare pieces", el("p", "None: every piece has a part."))
            if found.all_judged
            else None
        )
    cells = [cell for cell in found.unneeded if cell in pieces][:_MOST_LISTED]
    items = [count(left, item_name(item)) for item, left in found.spare_items.items()]
    return field(
        "Spare pieces",
        options(*(_goto(c, f"{pieces[c].noun.capitalize()} at {cell_text(c)}") for c in cells)),
        el("p", f"In the tray: {listed(items)}.") if items else None,
        note="no solution needs them"
        if found.all_judged
        else "no solution found so far needs them",
    )


def _mechanics(found: Review) -> Element | None:
    if not found.mechanics:
        return None
    entries = (
        el(
            "li",
            each.name + (f" ×{n}" if (n := found.mechanics[each.id]) > 1 else ""),
            attrs={"title": each.sentence},
        )
        for each in by_importance(found.mechanics)
    )
    note = f"score {found.static}, above {found.rank}% of the game's levels"
    return field("Mechanics", el("ul.tags", *entries), note=note)


def _goto(cell: Cell, words: str) -> Element:
    return button("plain.option", f"show {cell_id(cell)}", words)
