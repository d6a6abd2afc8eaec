"""Holds the rules of play: positions, actions, ticks and walkers. `step` has no side effects."""
