"""`make bench`. Every figure is a ratio of two measurements made in the same run."""
