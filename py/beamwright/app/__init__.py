"""Holds all the screens. `App.dispatch` applies an event, and `App.frame` returns the panels."""
