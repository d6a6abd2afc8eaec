"""Shows the codex, which has an entry for each mechanic, with a board to try it on."""
