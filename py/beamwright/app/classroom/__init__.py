"""Pools a class's progress files, and shows how hard each level was."""
