"""Stores each player's progress, and defines the versioned formats that it is kept in."""
