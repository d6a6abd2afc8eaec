"""Holds the `beamwright` command. The page never loads this package."""
