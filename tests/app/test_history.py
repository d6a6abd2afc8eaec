import pytest
from hypothesis import given
from hypothesis import strategies as st

from beamwright import BeamwrightError, load_level
from beamwright.app.play.history import History
from beamwright.world.actions import parse_actions
from beamwright.world.state import legal_moves_at, play, settle
from support.tasks import finish

OPENING = settle(load_level("classic-25").opening)
# Long runs, to cross the checkpoints in both directions.
RUNS = st.lists(
    st.tuples(st.sampled_from(["move", "move", "undo", "redo", "reset"]), st.integers(1, 45)),
    max_size=12,
)


@given(RUNS, st.randoms(use_true_random=True))
def test_it_behaves_like_a_plain_list_of_positions_and_survives_saving(runs, rng):
    history, states, at = History(OPENING), [OPENING], 0
    for what in (what for what, times in runs for _ in range(times)):
        state = states[at]
        if what == "move":
            action = rng.choice(
                [a for c in state.board.open_cells() for a in legal_moves_at(state, c)]
            )
            history.push([action], play(history.state, [action]))
            states[at + 1 :], at = [play(state, [action])], at + 1
        elif what == "reset" and history.reset():
            states[at + 1 :], at = [OPENING], at + 1
        elif what == "undo":
            assert finish(history.go_to(at - 1)) == (at > 0)
            at = max(at - 1, 0)
        elif what == "redo":
            assert finish(history.go_to(at + 1)) == (at < len(states) - 1)
            at = min(at + 1, len(states) - 1)
        assert history.state == states[at]
    restored = finish(History.restore(OPENING, history.text, history.undone))
    assert (restored.state, restored.undone) == (states[at], len(states) - 1 - at)
    assert play(OPENING, parse_actions(history.moves_text)) == states[at]


@pytest.mark.parametrize(("text", "undone"), [("turn 9,9", 0), ("jump", 0), ("", 1)])
def test_a_saved_game_that_does_not_replay_is_refused(text, undone):
    with pytest.raises(BeamwrightError):
        finish(History.restore(OPENING, text, undone))
