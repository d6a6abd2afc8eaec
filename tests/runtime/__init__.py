"""Runs Python under Node in the shipped runtime: its WebAssembly, its library and its wheel."""
