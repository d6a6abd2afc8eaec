"""The level file: reading it, writing it, and the levels that ship."""
