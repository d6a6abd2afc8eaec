"""Describes a board in words, for panels and screen readers."""
