"""The solver, hints, level checks and the generator."""
