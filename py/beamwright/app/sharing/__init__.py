"""Makes and opens links to levels and replays, and shows replays."""
