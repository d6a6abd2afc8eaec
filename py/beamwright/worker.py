"""The long work of the page: a JSON request comes in, and progress and a result go out.

A Web Worker runs it, so that the page goes on drawing. Each request is an object with a `kind`:

- `hint`: `level` (a level file) and `clicks` (the actions of each click since the opening).
- `review`: `level`, `patience` and `par_only`. Its progress is the review so far.
- `generate`: the `id` of a daily or endless puzzle. Its progress is a `percent`.
- `mechanics`: `level`.

A request whose level cannot be read gets an empty object, as does a count of mechanics that fails.
"""

import gc
import json
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from beamwright.budget import Budget
from beamwright.errors import BeamwrightError
from beamwright.level.reader import parse_level
from beamwright.level.writer import write_level
from beamwright.search import hints
from beamwright.world.actions import actions_text, parse_actions
from beamwright.world.state import play

Message = dict[str, Any]
_Report = Callable[[Message], object]

# Where there is no worker, the page has to stop while it searches. So it allows far less.
SHARE_IN_PAGE = 0.05
_SECONDS_BETWEEN_REPORTS = 0.1
_MOST_UNDOS = 256  # that a hint looks back over
_MECHANICS_WORK = 12_800_000


def write_request(kind: str, **fields: object) -> str:
    return json.dumps({"kind": kind, **fields})


def start() -> Callable[[str, Callable[[str], object]], str]:
    """Prepare a Web Worker's Python, and return the function that it calls with each request."""
    gc.freeze()
    gc.enable()
    return handle


def handle(request: str, report: Callable[[str], object]) -> str:
    """Return the JSON result of a request. `report` is given its progress, as JSON too."""
    return json.dumps(answer(request, lambda progress: report(json.dumps(progress))))


def answer(request: str, report: _Report, share: float = 1) -> Message:
    """Carry out a request with this share of its usual budget."""
    fields = json.loads(request)
    handlers = {"hint": _hint, "review": _review, "generate": _generate, "mechanics": _mechanics}
    try:
        return handlers[fields["kind"]](fields, report, share)
    except BeamwrightError:
        return {}


def _hint(request: Message, _: _Report, share: float) -> Message:
    level, budget = parse_level(request["level"]), Budget()
    present = play(level.opening, ())
    positions = deque([present.position], maxlen=_MOST_UNDOS)
    for click in request["clicks"]:
        present = play(present, parse_actions(click))
        positions.append(present.position)
    advice = hints.find_hint(
        level, present, hints.past_of(positions), budget, share * hints.SEARCH_WORK
    )
    stand = advice.find_stand(present, budget)
    return advice._asdict() | {"moves": actions_text(advice.moves), "stand": stand}


def _review(request: Message, report: _Report, share: float) -> Message:
    from beamwright.rating.review import Review, review_level  # noqa: PLC0415 - not for start-up

    level, review = parse_level(request["level"]), Review()
    budget = _make_reporting_budget(report, lambda _: review.to_json())
    review_level(level, review, budget, share * request["patience"], par_only=request["par_only"])
    return review.to_json()


def _generate(request: Message, report: _Report, _: float) -> Message:
    """A puzzle must not depend on where it is made, so it always gets its whole budget."""
    from beamwright.generator.v1.endless import maker, orders  # noqa: PLC0415 - not for start-up

    budget = _make_reporting_budget(report, lambda work: {"percent": maker.estimate_percent(work)})
    puzzle = maker.make_puzzle(orders.order_for(request["id"]), budget)
    return {"level": write_level(puzzle.level), "mechanics": puzzle.mechanics}


def _mechanics(request: Message, _: _Report, share: float) -> Message:
    from beamwright.rating.finder import count_mechanics  # noqa: PLC0415 - not for start-up

    level, budget = parse_level(request["level"]), Budget(share * _MECHANICS_WORK)
    mechanics = budget.attempt(lambda: count_mechanics(level, budget))
    return {} if mechanics is None else {"mechanics": mechanics}


def _make_reporting_budget(report: _Report, describe: Callable[[int], Message]) -> Budget:
    """Return a budget that now and then reports what `describe` says, if that has changed."""
    last: Message = {}
    due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    def report_if_due(work: int) -> None:
        nonlocal last, due
        if (now := time.monotonic()) >= due:
            due = now + _SECONDS_BETWEEN_REPORTS
            if (progress := describe(work)) != last:
                report(last := progress)

    return Budget(report=report_if_due)
