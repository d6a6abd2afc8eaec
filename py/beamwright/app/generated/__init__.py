"""Holds the screens for Endless and Daily, whose puzzles are generated on request."""
