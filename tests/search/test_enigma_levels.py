"""What the Enigma levels promise."""

from dataclasses import replace
from itertools import accumulate

import pytest

from beamwright import pieces as kinds
from beamwright.budget import Budget
from beamwright.level.shipped import levels_folder, shipped_files
from beamwright.optics.colors import ANY, BLACK, LIGHT_COLORS, WHITE
from beamwright.search import solver
from beamwright.world.actions import WAIT
from beamwright.world.state import settle, step
from support.shipped import CLASSIC, ENIGMA, OPEN

# Those that the campaign was made for, less the bonus, which is never needed.
ENIGMA_KINDS = (
    *("sender", "receiver", "wall", "support", "glass", "pane", "filter_sphere", "reflect_sphere"),
    *("mirror_block", "prism", "concentrator", "burnable", "gravity", "door", "lever", "wire"),
    *("sensor", "chest", "key_chest", "lock", "elevator", "button", "plate", "exit", "surface"),
)


def test_every_level_file_is_in_a_chapter_under_its_own_id_and_title():
    assert sorted(shipped_files().values()) == sorted(levels_folder().glob("*/*.toml"))
    assert len({level.title for level in CLASSIC + ENIGMA + OPEN}) == len(shipped_files())


@pytest.mark.parametrize("level", ENIGMA, ids=lambda level: level.id)
def test_each_is_cleared_by_its_last_action_and_not_by_waiting(level):
    outcomes = [
        each.outcome for each in accumulate(level.solution, step, initial=settle(level.opening))
    ]
    assert [each.cleared for each in outcomes] == [False] * len(level.solution) + [True]
    assert all(each.settled and not each.light.cuts for each in outcomes)
    idle = accumulate([WAIT] * 64, step, initial=settle(level.opening))
    assert not any(each.outcome.cleared for each in idle)


def is_needed(has_it, without_it):
    """Whether some level has another par, or none, once such pieces have lost the feature."""
    for level in ENIGMA:
        board = level.opening.board
        changed = {cell: without_it(each) for cell, each in board.pieces.items() if has_it(each)}
        pieces = {cell: each for cell, each in (board.pieces | changed).items() if each}
        if changed:
            answer = solver.solve(
                replace(level.opening, board=board._replace(pieces=pieces)), Budget()
            )
            if answer.status == "unsolvable" or answer.cost != level.par:
                return True
    return False


@pytest.mark.parametrize("kind", ENIGMA_KINDS)
def test_each_kind_of_piece_is_needed(kind):
    assert is_needed(lambda piece: piece.kind == kind, lambda _: None)


FEATURES = [
    *((kinds.Sender, "color", color, color % WHITE + 1) for color in LIGHT_COLORS.values()),
    (kinds.Sender, "turn", True, False),
    (kinds.Sender, "tilt", True, False),
    (kinds.Receiver, "color", ANY, WHITE),
    (kinds.Receiver, "through", True, False),
    (kinds.Receiver, "goal", "off", "none"),
    (kinds.Receiver, "goal", "none", "on"),
    (kinds.Receiver, "turn", True, False),
    (kinds.Receiver, "tilt", True, False),
    (kinds.Support, "mirror", WHITE, None),
    (kinds.Support, "mirror", BLACK, WHITE),
    (kinds.Support, "mirror", LIGHT_COLORS["red"], WHITE),
    (kinds.Support, "turn", True, False),
    (kinds.Support, "tilt", True, False),
    (kinds.Holder, "swap", True, False),
    (kinds.Concentrator, "hold", True, False),
    (kinds.Door, "hold", True, False),
    (kinds.Door, "invert", True, False),
    (kinds.Gravity, "pull", 1, -1),
    (kinds.Gravity, "pull", -1, 1),
    (kinds.Gravity, "resize", True, False),
]


@pytest.mark.parametrize(("kind", "name", "value", "other"), FEATURES)
def test_each_feature_is_needed(kind, name, value, other):
    assert is_needed(
        lambda piece: isinstance(piece, kind) and getattr(piece, name) == value,
        lambda piece: replace(piece, **{name: other}),
    )


def test_a_conditional_sender_is_needed():
    assert is_needed(
        lambda piece: isinstance(piece, kinds.Sender) and piece.when,
        lambda piece: replace(piece, when=None),
    )


@pytest.mark.parametrize(
    "kind",
    ["sender", "receiver", "support", "filter_sphere", "concentrator", "burnable", "gravity"],
)
def test_a_schedule_is_needed_on(kind):
    assert is_needed(
        lambda piece: piece.kind == kind and piece.schedule,
        lambda piece: replace(piece, schedule=()),
    )
