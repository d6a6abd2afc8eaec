"""Directions, colours, pieces and the tracer. Knows nothing of levels or players."""
