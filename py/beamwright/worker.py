"""The long work of the page: a JSON request comes in, and progress and a result go out.

A Web Worker runs it, so that the page goes on drawing. Each request is an object with a `kind`:

- `hint`: `level` (a level file) and `clicks` (the actions of each click since the opening).
- `open-hint`: `level` and `moves`, for an open board. Its result is the hint's `steps`.
- `review`: `level`, `patience` and `par_only`. Its progress is the review so far. A result that
  was found on a reduced budget also has `in_page`.
- `generate`: the `id` of a daily or endless puzzle. Its progress is a `percent`.
- `mechanics`: `level`.

A request whose level cannot be read gets an empty object, as does a count of mechanics that fails.
"""

import gc
import json
import time
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import TYPE_CHECKING, Any

from beamwright.budget import Budget, BudgetSpentError
from beamwright.errors import BeamwrightError
from beamwright.level.reader import parse_level
from beamwright.level.writer import write_level
from beamwright.search import hints
from beamwright.world.actions import actions_text, parse_actions
from beamwright.world.state import play

if TYPE_CHECKING:
    from beamwright.search.open_hints import OpenAdviser

Message = dict[str, Any]
_Report = Callable[[Message], object]
_Heartbeat = Callable[[], object]

# Where there is no worker, the page has to stop while it searches. So it allows far less.
SHARE_IN_PAGE = 0.05
_SECONDS_BETWEEN_REPORTS = 0.1
_MOST_UNDOS = 256  # that a hint looks back over
_MECHANICS_WORK = 12_800_000


class _Reporter:
    """Tells the page how a search is going, by way of the search's budget."""

    def __init__(self, report: _Report, heartbeat: _Heartbeat) -> None:
        self._report, self._heartbeat = report, heartbeat

    def make_budget(
        self, describe: Callable[[int], Message] = lambda _: {}, work: float = inf
    ) -> Budget:
        """Return a budget that now and then reports what `describe` says of the work so far.

        If that has not changed, it calls the heartbeat instead.
        """
        last: Message = {}
        due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

        def report_if_due(spent: int) -> None:
            nonlocal last, due
            if (now := time.monotonic()) >= due:
                due = now + _SECONDS_BETWEEN_REPORTS
                if (progress := describe(spent)) != last:
                    self._report(last := progress)
                else:
                    self._heartbeat()

        return Budget(work, report=report_if_due)


def write_request(kind: str, **fields: object) -> str:
    return json.dumps({"kind": kind, **fields})


def start() -> Callable[[str, Callable[[str], object], _Heartbeat], str]:
    """Prepare a Web Worker's Python, and return the function that it calls with each request."""
    gc.freeze()
    gc.enable()
    return handle


def handle(
    request: str, report: Callable[[str], object], heartbeat: _Heartbeat = lambda: None
) -> str:
    """Return the JSON result of a request.

    `report` is given its progress, as JSON too. While there is none, `heartbeat` is called, so
    that the page can tell a long search from a dead worker.
    """
    result = answer(request, lambda progress: report(json.dumps(progress)), heartbeat=heartbeat)
    return json.dumps(result)


def answer(
    request: str, report: _Report, share: float = 1, heartbeat: _Heartbeat = lambda: None
) -> Message:
    """Carry out a request with this share of its usual budget."""
    fields = json.loads(request)
    handlers = {
        "hint": _find_hint,
        "open-hint": _find_open_hint,
        "review": _review_level,
        "generate": _generate_puzzle,
        "mechanics": _count_mechanics,
    }
    try:
        return handlers[fields["kind"]](fields, _Reporter(report, heartbeat), share)
    except BeamwrightError:
        return {}


def _find_hint(request: Message, reporter: _Reporter, share: float) -> Message:
    level, budget = parse_level(request["level"]), reporter.make_budget()
    present = play(level.opening, ())
    positions = deque([present.position], maxlen=_MOST_UNDOS)
    try:
        # In the page, a game of thousands of clicks would take too long to play through again.
        with budget.limit(inf if share == 1 else hints.REPLAY_WORK):
            for click in request["clicks"]:
                present = play(present, parse_actions(click), budget)
                positions.append(present.position)
    except BudgetSpentError:
        return {}
    advice = hints.find_hint(
        level, present, hints.make_past(positions), budget, share * hints.SEARCH_WORK
    )
    return advice._asdict() | {"moves": actions_text(advice.moves)}


def _find_open_hint(request: Message, reporter: _Reporter, share: float) -> Message:
    from beamwright.words.open_hints import write_hint_steps  # noqa: PLC0415 - not for start-up

    adviser, budget = _make_open_adviser(request["level"]), reporter.make_budget()
    present = play(adviser.level.opening, parse_actions(request["moves"]), budget)
    return {"steps": write_hint_steps(adviser.advise(present, budget, share), present)}


@lru_cache(maxsize=1)
def _make_open_adviser(level: str) -> "OpenAdviser":
    from beamwright.search.open_hints import OpenAdviser  # noqa: PLC0415 - not for start-up

    return OpenAdviser(parse_level(level))


def _review_level(request: Message, reporter: _Reporter, share: float) -> Message:
    from beamwright.rating.review import Review, review_level  # noqa: PLC0415 - not for start-up
    from beamwright.words.chains import describe_chain  # noqa: PLC0415 - not for start-up

    level, review = parse_level(request["level"]), Review()
    budget = reporter.make_budget(lambda _: review.to_json())
    patience, par_only = share * request["patience"], request["par_only"]
    review_level(level, review, budget, patience, par_only=par_only, describe_chain=describe_chain)
    return review.to_json() | ({"in_page": True} if share < 1 else {})


def _generate_puzzle(request: Message, reporter: _Reporter, _: float) -> Message:
    """Make a puzzle. It always gets its whole budget, so that it is the same everywhere."""
    from beamwright.generator.v1.endless import maker, orders  # noqa: PLC0415 - not for start-up

    if "/open/" in request["id"]:
        return _generate_open_puzzle(request["id"], reporter)
    budget = reporter.make_budget(lambda work: {"percent": maker.estimate_percent(work)})
    puzzle = maker.make_puzzle(orders.order_for(request["id"]), budget)
    return {"level": write_level(puzzle.level), "mechanics": puzzle.mechanics}


def _generate_open_puzzle(puzzle_id: str, reporter: _Reporter) -> Message:
    from beamwright.generator.open_v1 import maker, orders  # noqa: PLC0415 - not for start-up
    from beamwright.rating.finder import count_mechanics  # noqa: PLC0415 - not for start-up

    budget = reporter.make_budget(lambda work: {"percent": maker.estimate_percent(work)})
    level = maker.make_puzzle(orders.read_id(puzzle_id), budget)
    return {"level": write_level(level), "mechanics": count_mechanics(level, budget)}


def _count_mechanics(request: Message, reporter: _Reporter, share: float) -> Message:
    from beamwright.rating.finder import count_mechanics  # noqa: PLC0415 - not for start-up

    level = parse_level(request["level"])
    budget = reporter.make_budget(work=share * _MECHANICS_WORK)
    mechanics = budget.attempt(lambda: count_mechanics(level, budget))
    return {} if mechanics is None else {"mechanics": mechanics}
