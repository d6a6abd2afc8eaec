"""Keeps the levels that an author is making, for the editor and for screens that copy one."""
