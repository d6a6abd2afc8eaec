"""The `beamwright` command. Never loaded in the page."""
