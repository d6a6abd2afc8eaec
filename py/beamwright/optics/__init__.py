"""Directions, colours and the tracer. It knows only what each thing on a board does to light."""
