"""Shows the finale of a chapter or of a game, over the board or on a screen of its own."""
