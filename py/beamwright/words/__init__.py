"""The board in words, for panels and screen readers."""
