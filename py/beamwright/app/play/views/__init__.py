"""Renders the parts of the board screen."""
