"""Proves of a campaign that each level needs the mechanic that it teaches, and has no twin."""
