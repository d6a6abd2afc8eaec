"""The rules of play: positions, actions, ticks and walkers. `step(state, action)` is pure."""
