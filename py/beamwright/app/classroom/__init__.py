"""Pooling a class's progress files, and showing how hard each level was."""
