"""Finds other solutions where order matters, by solving again with some moves barred.

A solution that the cheapest does not cover lacks one of its workings. So each of those is barred
in turn, and so on from each solution that is then the cheapest.
"""

from collections import deque

from beamwright.search.chambers import Chambers
from beamwright.search.jobs import Job
from beamwright.search.timelines import Timelines
from beamwright.search.variety.solution import GoesOn, Run
from beamwright.search.workings import Workings
from beamwright.world.state import State

_LOOKS_PER_STATE = 256


def offering_by_barring(state: State, search: Chambers | Timelines, goes_on: GoesOn) -> Job[bool]:
    """One search serves for all, since what it has settled stays true."""
    queue, queued = deque([Workings()]), set[Workings]()
    cheapest: dict[Workings, Run | None] = {}  # with these barred
    while queue:
        barred = queue.popleft()
        for fewer, run in cheapest.items():
            if fewer <= barred and not (run and run.workings & barred):
                break
        else:
            answer = yield from search.solving(state, barred)
            if answer.status == "unknown":
                return False
            run = cheapest[barred] = Run(answer.moves) if answer.status == "solved" else None
            if run and not goes_on(run):
                return False
        for working in sorted(run.workings) if run else ():
            if (more := barred | {working}) not in queued:
                queued.add(more)
                queue.append(more)
        search.effort.work += 16 + len(cheapest) // 4 + (len(run.workings) if run else 0) * 8
        yield search.effort.count
    return True
