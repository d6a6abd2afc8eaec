"""Turns the editor's state into elements. No function here changes that state."""
