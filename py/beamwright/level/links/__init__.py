"""Writes and reads links that carry a level, or a run of one."""
