"""Pools the progress files of a class into ratings, for the page and the command alike."""
