"""Makes puzzles from a seed.

Players share seeds, dates and addresses, so each must give the same puzzle for ever. A released
version therefore never changes: a better generator is a new version beside it.
"""
