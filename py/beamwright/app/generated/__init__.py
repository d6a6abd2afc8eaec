"""Endless and Daily: the screens for puzzles that are made in the page."""
