"""What every screen is made of: elements, cards, notices, the clipboard and files."""
