"""The screens for Endless and Daily, whose puzzles are generated when they are asked for."""
