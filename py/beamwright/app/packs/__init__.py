"""Packs of levels in the page."""
