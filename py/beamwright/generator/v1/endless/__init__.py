"""Makes graded puzzles for Endless and Daily, quickly enough to do it while the player waits."""
