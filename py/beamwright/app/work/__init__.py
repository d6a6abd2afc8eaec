"""Keeps each event short: the page's limits, searches in the worker, and tasks over many frames."""
