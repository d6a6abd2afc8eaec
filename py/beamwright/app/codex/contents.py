"""Shows the codex's list of entries, and its spoiler warning."""

from collections import Counter
from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.play.lesson import IntroducedMechanics
from beamwright.app.ui.cards import medal
from beamwright.app.ui.elements import Element, button, el, icon, link, page
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.thumbnails import Thumbnail, draw_thumbnails
from beamwright.rating.catalogue import MECHANICS, Mechanic, group_by_family
from beamwright.rating.exhibits import load_exhibit
from beamwright.words.speech import count

_CREDIT = (
    "Learning is how hard a mechanic is to grasp, and weight is what each further use adds to a "
    "level. All the mechanics but the glass brick, and their figures, are those of Lasers-Enigma."
)


def _find_met_mechanics(context: Context) -> set[str]:
    """Return the mechanics that the player has met in the campaign or in a generated puzzle."""
    store, introduced = context.store, context.shared(IntroducedMechanics).ids
    return context.campaign.list_met_mechanics(store.records()).union(
        store.player.taught, introduced
    )


def list_shown_mechanics(context: Context) -> list[Mechanic]:
    """Return the entries in order, leaving out spoilers unless the player has asked for them."""
    met, spoilers = _find_met_mechanics(context), context.setting("spoilers")
    listed = (mechanic for family in group_by_family().values() for mechanic in family)
    return [mechanic for mechanic in listed if spoilers or mechanic.id in met]


def find_level_left(context: Context) -> str | None:
    """Return the route of the board from which the player came to the codex, if they did."""
    outside = (each for each in context.visits.earlier if not each.route.startswith("#codex/"))
    visit = next(outside, None)
    return visit.route if visit and visit.is_board else None


class CodexScreen(Screen):
    title = "Codex"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.parent = find_level_left(context) or "#"
        levels = context.campaign.summaries.values()
        self._uses = Counter(mechanic for level in levels for mechanic in level.mechanics)

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"toggle": self.context.toggle}

    def render(self) -> Element:
        context = self.context
        known, shown = (
            context.campaign.list_known_mechanics(context.store.records()),
            set(list_shown_mechanics(context)),
        )
        with draw_thumbnails(context) as thumbnail:
            families = [
                _render_family(
                    name,
                    mechanics,
                    known,
                    [
                        self._render_card(each, thumbnail, known)
                        for each in mechanics
                        if each in shown
                    ],
                )
                for name, mechanics in group_by_family().items()
            ]
        tally = el("span", icon("check"), f"{len(known)} of {len(MECHANICS)} known")
        return page(
            "codex",
            self.title,
            self.way_back,
            None if shown else _render_invitation(),
            self._render_warning(),
            *families,
            el("p.credit", _CREDIT),
            aside=el("p.summary", tally),
        )

    def _render_warning(self) -> Element | None:
        context = self.context
        unmet = len(MECHANICS.keys() - _find_met_mechanics(context))
        if not unmet:
            return None
        what = f"{count(unmet, 'mechanic')} that you have not met"
        if context.setting("spoilers"):
            words, label = f"Showing {what}.", "Hide spoilers"
        else:
            words, label = (
                f"The codex hides {what}. Reading ahead can spoil a puzzle.",
                "Show spoilers",
            )
        return el(
            "div.spoilers",
            icon("warning"),
            el("p", words),
            button("plain", "toggle spoilers", label),
        )

    def _render_card(self, mechanic: Mechanic, thumbnail: Thumbnail, known: set[str]) -> Element:
        route, is_known = f"#codex/{mechanic.id}", mechanic.id in known
        figures = f"Learning {mechanic.learning} · Weight {mechanic.weight} "
        card = link(
            "card.entry",
            route,
            thumbnail(route, lambda: load_exhibit(mechanic.id), True),
            medal(at_par=False) if is_known else None,
            el("b", f"{mechanic.name} ", el("span.unseen", "known ") if is_known else None),
            el("span.sentence", f"{mechanic.sentence} "),
            el("small", el("span", figures), el("span", count(self._uses[mechanic.id], "level"))),
        )
        return el("li", card, attrs={"key": mechanic.id})


def _render_invitation() -> Element:
    return el(
        "p.lead",
        "Each mechanic that you meet is kept here, with a small board to try it on. ",
        link("term", "#levels", "Play a level"),
        " to begin.",
    )


def _render_family(
    name: str, mechanics: list[Mechanic], known: set[str], cards: list[Element]
) -> Element:
    learnt, hidden = sum(each.id in known for each in mechanics), len(mechanics) - len(cards)
    unmet = el(
        "p.unmet",
        el("span", *[el("i", "?")] * hidden, attrs={"aria-hidden": "true"}),
        f"{hidden} still to meet",
    )
    return el(
        "section",
        el("h2", f"{name} ", el("small", f"{learnt} of {len(mechanics)}")),
        el("ul.entries", *cards) if cards else None,
        unmet if hidden else None,
    )
