"""Makes Classic levels backwards from their answer.

The same seed and recipe give the same level on every Python, so nothing here may depend on
`hash()`, the order of a set, floating point or `random`.
"""
