"""Solvers and hints. `solver.solve` picks the search that suits a board.

Each search is a plain function that spends a `Budget`, and raises `BudgetSpentError` when that
runs out. An object that searches must not be used again after it has raised.
"""
