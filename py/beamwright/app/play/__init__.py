"""Holds the board screen, on which one level is played."""
