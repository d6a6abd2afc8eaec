"""Reads and writes packs, which are files that hold several levels."""
