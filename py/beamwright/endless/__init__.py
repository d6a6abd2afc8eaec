"""Makes graded puzzles from a seed, quickly enough to do it in the page.

A seed gives the same puzzle on every Python, so nothing here may depend on `hash()`, the order of
a set, floating point or `random`. The daily puzzles must also stay the same in every release.
"""
