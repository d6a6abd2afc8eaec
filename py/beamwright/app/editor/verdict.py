"""Says in a few words whether a draft is sound."""

from typing import Literal, NamedTuple

from beamwright.app.editor.analysis import Analysis
from beamwright.app.editor.reviewer import Reviewer
from beamwright.level.faults import Fault
from beamwright.pieces import Exit, Sender
from beamwright.rating.review import Review
from beamwright.words.speech import count, name_unit
from beamwright.world.state import Position

NO_WORKER = "This browser cannot search in the background."

_PUT_IN_TRAY = "Select the pieces to be found, and press To tray."
_FAULTS = {
    "pair": "A portal needs exactly one twin.",
    "when": "Pick what this piece counts: it is not on the board.",
    "stops": "An elevator's stops must be empty cells of the board, and include its own layer.",
    "calls": "This button calls no elevator.",
    "stop": "This button's elevator does not stop at that layer.",
    "walkers": "A walker is inside this piece.",
}


class Verdict(NamedTuple):
    tone: Literal["sound", "flawed", "open", "busy"]
    headline: str
    detail: str = ""

    @property
    def doubt(self) -> str:
        """The warning to show on sharing the level, or no text if it is known to be sound."""
        if self.tone == "busy":
            return "The check has not ended, so the level may have no par, or no solution."
        return "" if self.tone == "sound" else f"{self.headline}. {self.detail}"


CHECKING = Verdict("busy", "Checking…")


def describe_fault(fault: Fault) -> str:
    return _FAULTS[fault.key]


def judge_draft(analysis: Analysis, reviewer: Reviewer) -> Verdict:
    found, board = reviewer.review, analysis.draft.level.opening.board
    if analysis.faults:
        return Verdict("flawed", "Unfinished", describe_fault(analysis.faults[0]))
    if error := analysis.text_error:
        return Verdict("flawed", "The text has an error", f"See line {error.line or 1}.")
    if found is None:
        return Verdict("flawed", "Too heavy", "The page can neither light nor check this board.")
    if missing := _describe_missing_parts(analysis):
        return Verdict("open", "Not a puzzle yet", missing)
    if found.verdict == "solved":
        par = count(found.par or 0, "piece") if board.is_open else found.par
        return Verdict("sound", f"Par {par}", _describe_solutions(found, is_busy=reviewer.is_busy))
    if found.verdict == "cleared_at_start":
        advice = _PUT_IN_TRAY if board.is_open else "Turn a piece away, or put it in the tray."
        return Verdict("flawed", "Already cleared", advice)
    if found.verdict == "unsolvable":
        return Verdict("flawed", "Not solvable", _describe_no_clear(analysis.draft.level.opening))
    if reviewer.is_undecided:
        return CHECKING
    if found.solutions:
        return Verdict(
            "sound", "Solvable", f"{_describe_clear(analysis, found)} Par is not proved."
        )
    advice = "Clear it in a test play, and that is the solution."
    return Verdict("open", "Search gave up", NO_WORKER if reviewer.is_in_page else advice)


def _describe_clear(analysis: Analysis, found: Review) -> str:
    draft, board = analysis.draft, analysis.draft.level.opening.board
    cost = count(draft.count_cost(found.solutions[0]), name_unit(board))
    clearing = "You cleared it" if found.own_clear else "It can be cleared"
    return f"{clearing} {'with' if board.is_open else 'in'} {cost}."


def _describe_no_clear(opening: Position) -> str:
    if not opening.board.is_open:
        return "No moves clear it."
    return "The tray's pieces cannot clear it." if opening.tray else "Fill the tray in Level."


def _describe_missing_parts(analysis: Analysis) -> str:
    opening = analysis.draft.level.opening
    if opening.walkers:
        return "" if opening.board.pieces_of(Exit) else "A chamber needs an exit."
    if analysis.lighting.outcome.goals:
        return ""
    has_sender = opening.board.pieces_of(Sender)
    return "Add a receiver to light." if has_sender else "Add a sender, and a receiver to light."


def _describe_solutions(found: Review, *, is_busy: bool) -> str:
    solutions = count(len(found.solutions), "solution")
    if found.all_solutions:
        return solutions
    return (
        "Counting solutions…" if is_busy and found.stage != "pruning" else f"At least {solutions}"
    )
