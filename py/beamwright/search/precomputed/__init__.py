"""Holds what has been proved about the shipped levels, so that a hint need not prove it again."""
