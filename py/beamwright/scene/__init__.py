"""A board and its light as data for the painter, and where a pointer hits it."""
