"""The search for levels with walkers."""
