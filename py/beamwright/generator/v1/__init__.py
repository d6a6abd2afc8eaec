"""Holds version 1, which makes the Classic levels, Endless, Daily and `beamwright generate`.

Its puzzles depend on the order and the number of the states that its search visits. So it has its
own search, and takes nothing from `beamwright.search`, which is free to improve. A seed must also
give the same puzzle on every Python, so nothing here may depend on `hash()`, the order of a set,
floating point or `random`.
"""
