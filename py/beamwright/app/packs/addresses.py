"""Makes the addresses of packs and their levels."""

from urllib.parse import quote

HOME = "#packs"


def route_to(*names: str) -> str:
    """Return the route of a pack's page from its id, or of a level from that and its name."""
    return "/".join([HOME, *(quote(name, safe="", errors="replace") for name in names)])
