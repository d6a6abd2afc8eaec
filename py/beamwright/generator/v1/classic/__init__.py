"""Makes Classic levels backwards from their answer."""
