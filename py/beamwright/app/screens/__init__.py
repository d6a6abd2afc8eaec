"""What each screen shows, as an element tree."""
