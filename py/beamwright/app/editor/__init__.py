"""Holds the editor: the list of drafts, the board to draw on, and the review of each edit."""
