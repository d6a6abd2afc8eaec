"""What the board screen shows."""
