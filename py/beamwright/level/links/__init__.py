"""A level, or a run of it, as a link."""
