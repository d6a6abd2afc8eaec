"""Renders and saves the setting for the address that links lead to."""

from beamwright.app.context import Context
from beamwright.app.sharing.addresses import read_base, store_base
from beamwright.app.ui.elements import Element, el, section, text_form
from beamwright.errors import BeamwrightError


def render_base_setting(context: Context) -> Element:
    otherwise = (
        "they lead to this page" if context.address else 'players paste them into "Open a link"'
    )
    field = {
        "defaultValue": read_base(context),
        "placeholder": context.address or "https://example.org/beamwright/",
        "inputmode": "url",
    }
    return section(
        "Links",
        el(
            "p",
            f"The web address of the game that your links lead to. With none here, {otherwise}.",
        ),
        text_form("set-base", "Base URL", "Save", field),
    )


def set_base(context: Context, text: str) -> None:
    try:
        store_base(context, text)
    except BeamwrightError as error:
        context.notice = str(error)
        return
    base = read_base(context)
    context.notice = f"Your links now lead to {base}" if base else "The base URL is cleared."
