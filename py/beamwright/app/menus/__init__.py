"""Holds the screens for the title, the lists of levels, the help, the settings and the players."""
