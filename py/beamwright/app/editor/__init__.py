"""The editor: drafts, the drawing board, and the check that runs beside it."""
