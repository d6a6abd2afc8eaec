"""Levels and replays that travel as links."""
