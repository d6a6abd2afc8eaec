"""Several levels in one file."""
