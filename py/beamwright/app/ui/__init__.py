"""Holds what screens are made of: elements, cards, notices, the clipboard and files."""
