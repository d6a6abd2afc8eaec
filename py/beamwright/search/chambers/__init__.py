"""Searches chambers, which are the levels with walkers."""
