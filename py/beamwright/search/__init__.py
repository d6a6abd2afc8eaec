"""Holds the solvers and hints. `solver.solve` picks the search that suits a board.

Each search spends a `Budget`, and raises `BudgetSpentError` when that runs out. An object that
searches must not be used again after it has raised.
"""
