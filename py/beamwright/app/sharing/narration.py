"""A replay's latest step, in words."""

from beamwright.app.sharing.run import Run
from beamwright.scene.view import View
from beamwright.words import chamber_speech, speech
from beamwright.world.walkers import STEPS


def step_words(run: Run, view: View) -> str:
    if not run.done:
        return "The opening."
    action, state = run.actions[run.done - 1], run.history.state
    walker = chamber_speech.walker_name(state.outcome, state.active)
    if action.verb == "step":
        return speech.sentence(f"{walker} stepped {speech.way(view, STEPS[action.option])}")
    if action.verb == "switch":
        return f"Switched to {walker}."
    deed = speech.move_made(state.outcome.board, action, view)
    return f"{deed} {speech.sentence(speech.position(view, action.cell))}" if action.cell else deed
