"""Positions and moves. `step(state, action)` is pure."""
