"""Whether a level can be cleared at all, held to the solver's answer."""

import random
from collections import Counter

from beamwright.budget import Budget
from beamwright.search.existence import can_be_cleared
from beamwright.search.solver import solve
from support.sketches import sketch

LEGEND = {
    "S": "sender color=yellow facing=N turn",
    "O": "gravity pull=repel resize",
    "h": "support facing=NE turn swap",
    "a": "support mirror=red facing=N turn swap",
    "y": "receiver color=yellow",
}


def test_it_agrees_with_the_solver_where_unlit_pieces_matter():
    rng, answers = random.Random(0), Counter()
    for _ in range(80):
        cells = list(("Sha_" + rng.choice(["r", "y", "g", "Og", "Or", "Sry"])).ljust(20, "."))
        rng.shuffle(cells)
        rows = " ".join("".join(cells[start : start + 5]) for start in range(0, 20, 5))
        opening = sketch(rows, tray={"mirror": 1}, **LEGEND).opening
        expected = solve(opening, Budget()).status == "solved"
        assert can_be_cleared(opening, Budget()) == expected, rows
        answers[expected] += 1
    assert min(answers[True], answers[False]) >= 10
