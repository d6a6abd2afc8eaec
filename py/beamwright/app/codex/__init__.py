"""Shows the codex, which has an entry for each kind of piece and for each mechanic."""
