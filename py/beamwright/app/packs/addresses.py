"""The addresses of packs and their levels."""

from urllib.parse import quote

HOME = "#packs"


def route_to(*names: str) -> str:
    """A pack's page by its id, or one of its levels by that and its name."""
    return "/".join([HOME, *(quote(name, safe="", errors="replace") for name in names)])
