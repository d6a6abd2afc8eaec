"""What is kept for each player, and the versioned formats that it is kept in."""
