"""Reads and writes level files, links and packs, and finds the levels that ship with the game."""
