"""The codex: an entry for each mechanic, with a board to try it on."""
