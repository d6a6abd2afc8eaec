"""Renders the links from a list of levels to the finales that the player has reached."""

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, el, icon, link
from beamwright.app.ui.places import find_place
from beamwright.progress.campaign import GAME_NAMES
from beamwright.progress.milestones import Milestone


def render_chapter_link(context: Context, milestone: Milestone) -> Element | None:
    if not milestone.is_reached(context.campaign, context.store.records()):
        return None
    name = f"Complete: see the end of chapter {milestone.chapter} again"
    attrs = {"aria-label": name, "title": name}
    return link("chapter-done", milestone.route, "Complete", icon("play"), attrs=attrs)


def render_ending_link(context: Context, game: str) -> Element | None:
    ending = Milestone(game)
    if not ending.is_reached(context.campaign, context.store.records()):
        return None
    return link(
        "ending-link",
        ending.route,
        el("span", el("b", f"{GAME_NAMES[game]} is complete. "), "See the ending"),
        icon("play"),
        attrs={"data-place": find_place(game, context.campaign.chapters[game][-1].title)},
    )
