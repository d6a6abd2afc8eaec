"""Shows what the review has found, in a line that is always in view and in a panel."""

from beamwright.app.drafts.draft_store import route_of
from beamwright.app.editor.verdict import Verdict, describe_fault, judge_draft
from beamwright.app.editor.views.controls import button_row, field, toggle_button
from beamwright.app.editor.workspace import Workspace
from beamwright.app.ui.cards import score_bars
from beamwright.app.ui.elements import Child, Element, button, cell_id, el, figure, icon, link
from beamwright.optics.geometry import Cell
from beamwright.pieces import item_name
from beamwright.rating.catalogue import sort_hardest_first
from beamwright.rating.review import Review
from beamwright.rating.review.findings import Deduction
from beamwright.words.resistance import PLAYER_HABITS, describe_looks
from beamwright.words.speech import count, join_words, name_unit

_MOST_LISTED = 24
_IN_PAGE = "In this browser the page pauses while it searches, so the search is kept short."
_CLEAR_IT = "A clear in a test play counts as a solution too."
_STAGES = {
    "solving": "Looking for a solution",
    "rating": "Finding the mechanics",
    "counting": "Counting solutions",
    "pruning": "Looking for spare pieces",
    "deducing": "Working out the deductions",
    "resisting": "Letting simulated players try",
}
_SIGNS = {"sound": "check", "flawed": "warning", "open": "help", "busy": "wait"}


def verdict_badge(verdict: Verdict) -> Element:
    """Return the verdict in short, for a list of drafts."""
    attrs = {"title": None if verdict.tone == "sound" else verdict.detail}
    style = f"span.verdict-badge.{verdict.tone}"
    return el(style, icon(_SIGNS[verdict.tone]), f"{verdict.headline} ", attrs=attrs)


def verdict_strip(workspace: Workspace) -> Element:
    tone, headline, detail = judge_draft(workspace.document.analysis, workspace.reviewer)
    found = workspace.reviewer.review
    remarks = _list_remarks(found) if found and tone == "sound" else []
    return button(
        f"plain.finding.{tone}",
        "tab text"
        if workspace.document.analysis.text_error and not workspace.document.analysis.faults
        else "tab check",
        icon(_SIGNS[tone]),
        el("b", f"{headline} "),
        el("span", " · ".join((detail, *remarks))),
        attrs={"data-verdict": tone},
    )


def _list_remarks(found: Review) -> list[str]:
    spare = len(found.unneeded) + len(found.spare_items)
    remarks = (
        found.grade and f"grade {found.grade}",
        found.resists and "resists",
        spare and f"{spare} spare",
    )
    return [each for each in remarks if each]


def review_panel(workspace: Workspace) -> list[Child]:
    reviewer, (tone, headline, detail) = (
        workspace.reviewer,
        judge_draft(workspace.document.analysis, workspace.reviewer),
    )
    head = el(f"div.about.{tone}", icon(_SIGNS[tone]), el("h2", headline), el("p", detail))
    if faults := workspace.document.analysis.faults[:_MOST_LISTED]:
        shown = (
            _cell_button(f.cell, f"At {workspace.name_place(f.cell)}: {describe_fault(f)}")
            for f in faults
        )
        return [head, field("To mend", button_row(*shown))]
    found = reviewer.review
    if not found or not found.solutions or tone != "sound":
        return [head, _progress(workspace)]
    return [
        head if found.par is None else None,
        _figures(found),
        _solutions(workspace, found),
        _spare_pieces(workspace, found),
        _resistance(found),
        _deductions(workspace, found),
        _mechanics(found),
        _progress(workspace),
    ]


def _progress(workspace: Workspace) -> Element | None:
    reviewer, found = workspace.reviewer, workspace.reviewer.review
    if found and reviewer.is_busy:
        words = f"{_STAGES.get(found.stage, '')}…"
        return el("div.searching", el("p", words), button("plain", "stop", "Stop"))
    finished = found and found.all_solutions and found.all_judged and found.looks
    if not found or finished or found.verdict in ("unsolvable", "cleared_at_start"):
        return None
    words = "The search stopped before it had tried everything."
    if reviewer.is_in_page:
        words = _IN_PAGE if found.solutions else f"{_IN_PAGE} {_CLEAR_IT}"
    more = button("plain", "search", "Search longer") if reviewer.can_search_longer else None
    return el("div.searching", el("p", words), more)


def _figures(found: Review) -> Element:
    rank = found.rank
    meter = None if rank is None else el("span.meter", *score_bars(rank))
    return el(
        "dl.score",
        figure("Par", found.par),
        figure("Solutions", str(len(found.solutions)) + "+" * (not found.all_solutions)),
        figure("Grade", f"{found.grade} of 5")
        if found.grade
        else figure("Difficulty", None if rank is None else f"{rank} ", meter),
    )


def _solutions(workspace: Workspace, found: Review) -> Element:
    draft, unit = workspace.document.draft, name_unit(workspace.board)
    costs = (count(draft.count_cost(solution), unit) for solution in found.solutions)
    links = (
        link(
            "plain.option",
            f"{route_of(workspace.document.key)}/solution/{number}",
            icon("play"),
            cost,
            attrs={"aria-label": f"Watch solution {number}: {cost}"},
        )
        for number, cost in enumerate(costs, 1)
    )
    return field("Watch a solution", button_row(*links))


def _spare_pieces(workspace: Workspace, found: Review) -> Element | None:
    pieces = workspace.level.opening.board.pieces
    if not (found.unneeded or found.spare_items):
        return (
            field("Spare pieces", el("p", "None: every piece has a part."))
            if found.all_judged
            else None
        )
    cells = [cell for cell in found.unneeded if cell in pieces][:_MOST_LISTED]
    names = {c: f"{pieces[c].noun.capitalize()} at {workspace.name_place(c)}" for c in cells}
    items = [count(left, item_name(item)) for item, left in found.spare_items.items()]
    return field(
        "Spare pieces",
        button_row(*(_cell_button(cell, name) for cell, name in names.items())),
        el("p", f"In the tray: {join_words(items)}.") if items else None,
        note="no solution needs them"
        if found.all_judged
        else "no solution found so far needs them",
    )


def _resistance(found: Review) -> Element | None:
    if not found.looks:
        return None
    rows = (
        el("div", el("dt", PLAYER_HABITS[player].capitalize()), el("dd", describe_looks(looks)))
        for player, looks in found.looks.items()
    )
    return field(
        "Resists" if found.resists else "Does not resist",
        el("dl.players", *rows),
        el(
            "p",
            "These players only fiddle. A level that resists them may take thought, and one that "
            "teaches need not. A look is one position tried.",
        ),
        note="the simulated players",
    )


def _deductions(workspace: Workspace, found: Review) -> Element | None:
    def step(number: int, deduction: Deduction) -> Element:
        is_shown = deduction == workspace.shown_deduction
        return el("li", toggle_button(f"deduction {number}", deduction.words, chosen=is_shown))

    if not found.deductions:
        return None
    steps = (step(*each) for each in enumerate(found.deductions))
    return field("Deductions", el("ol.deductions", *steps), note="pick one to see its cells")


def _mechanics(found: Review) -> Element | None:
    if not found.mechanics:
        return None
    entries = (
        el(
            "li",
            each.name + (f" ×{n}" if (n := found.mechanics[each.id]) > 1 else ""),
            attrs={"title": each.sentence},
        )
        for each in sort_hardest_first(found.mechanics)
    )
    note = f"score {found.static}, above {found.rank}% of the game's levels"
    return field("Mechanics", el("ul.tags", *entries), note=note)


def _cell_button(cell: Cell, words: str) -> Element:
    return button("plain.option", f"show {cell_id(cell)}", words)
