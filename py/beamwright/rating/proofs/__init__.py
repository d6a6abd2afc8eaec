"""Proves that each level of a campaign needs the mechanic it teaches, and copies no other."""
