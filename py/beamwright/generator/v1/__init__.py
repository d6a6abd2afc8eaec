"""Version 1: the Classic levels, `beamwright generate`, Endless and Daily.

Its puzzles depend on the order and the number of the states that its search visits. So it has
its own search, and takes nothing from `beamwright.search`, which is free to improve. A seed must
also give the same puzzle on every Python, so nothing here may depend on `hash()`, the order of a
set, floating point or `random`.
"""
