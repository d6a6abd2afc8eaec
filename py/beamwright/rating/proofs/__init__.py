"""What is proved of a whole campaign: that each level needs its lesson, and has no twin."""
