"""Holds the screens that import, list and play packs of levels."""
