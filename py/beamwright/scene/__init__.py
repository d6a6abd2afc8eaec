"""Turns a board and its light into data for the painter, and works out what a pointer hits."""
