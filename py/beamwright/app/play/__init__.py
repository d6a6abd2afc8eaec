"""The board screen's behaviour: one level in play."""
