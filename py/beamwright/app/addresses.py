"""Cleans an address of what a mail or chat app has added to its end."""

from urllib.parse import unquote

LINK_ROUTES = ("level", "replay")
_NEVER_IN_A_NAME = "!\"'()*,/:;<>[]`{|} "
_PUNCTUATION = _NEVER_IN_A_NAME + "._~-…»”’。，、）」\u00a0\u200b"


def clean_route(address: str) -> str:
    """Return a fragment without the tracking tail or the punctuation that an app added to it."""
    route = address.removeprefix("#")
    name = route.partition("/")[0].lower()
    if name in LINK_ROUTES:
        return address  # a link states its own length, so its reader ignores any tail
    if name == "packs":
        # A pack's levels may have any name, but in a route it is percent-encoded.
        return "#" + _cut_tail(route).rstrip(_NEVER_IN_A_NAME)
    return "#" + strip_additions(unquote(route))


def strip_additions(text: str) -> str:
    """Return decoded text from a route without any tail or closing punctuation."""
    return _cut_tail(text).rstrip(_PUNCTUATION)


def _cut_tail(route: str) -> str:
    return route.partition("?")[0].partition("&")[0].partition("#")[0]
