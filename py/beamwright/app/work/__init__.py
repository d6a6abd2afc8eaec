"""Keeping each event short: the page's limits, and long work done over many frames."""
