"""Shows the screen on which the player chooses the pieces and the grade for Endless."""

import os
from collections.abc import Callable
from datetime import datetime

from beamwright import pieces as kinds
from beamwright.app.context import Context
from beamwright.app.generated.orders import OPEN, name_series
from beamwright.app.generated.results import format_date
from beamwright.app.menus.samples import build_sample
from beamwright.app.ui.cards import game_tabs, meter_bars
from beamwright.app.ui.elements import Element, button, el, icon, link, page, picture, section
from beamwright.app.ui.screen import Screen
from beamwright.generator.open_v1.grades import GRADES as OPEN_GRADES
from beamwright.generator.open_v1.orders import make_endless_order
from beamwright.generator.v1.endless.grades import GRADES
from beamwright.generator.v1.endless.ideas import group_ideas
from beamwright.generator.v1.endless.kits import CLASSIC_KIT, Kit, enigma_kit
from beamwright.generator.v1.endless.orders import SEEDS, endless_order
from beamwright.optics.colors import BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE
from beamwright.optics.geometry import DIRECTIONS
from beamwright.pieces.piece import Piece
from beamwright.progress.campaign import GAMES
from beamwright.progress.generated import MOST_UNDER_WAY, is_under_way, list_latest_first
from beamwright.progress.records import LevelKey
from beamwright.scene.board import build_icon
from beamwright.scene.looks import make_piece_look
from beamwright.words.speech import count

# For each grade: a few words, and a board that stands for it.
_GRADE_EXAMPLES = (
    ("A short path to follow", "..... R..%. ..... ...r."),
    ("Two beams to sort out", ".V... R..%. ..... .%.y."),
    ("First guesses mislead", "R.s.% ..k.. G.%.y ..g.."),
    ("Paths that cross", ".V/.b Ry.%. .%cy. ..B.."),
    ("Everything at once", ".V/k% Rymsr .%c.y ..Br."),
)
_OPEN_GRADE_EXAMPLES = (
    ("Each step is plain to see", "..... R.... ..... ...r."),
    ("Count the pieces left", ".V... R.... ..... ...y."),
    ("Rule out the wrong turns", "R.... ..... G...y ..g.."),
    ("Think a step ahead", ".V..b Ry... ..cy. ..B.."),
    ("Think a long way ahead", ".V... Rym.r ..c.y ..Br."),
)
_NE = DIRECTIONS["NE"]
_FAMILIES: dict[str, dict[str, tuple[str, Piece]]] = {
    "classic": {
        "": ("Mirrors", kinds.Mirror("/", turn=True)),
        "splitter": ("Splitters", kinds.Splitter("/", turn=True)),
        "brick": ("Bricks", kinds.Brick()),
        "portal": ("Portals", kinds.Portal("a")),
        "blocker": ("Blockers", kinds.Blocker()),
    },
    "enigma": {
        "": ("Mirrors", kinds.Support(WHITE, facing=_NE, turn=True)),
        "sender": ("Turning senders", kinds.Sender(RED, facing=_NE, turn=True)),
        "splitter": ("Splitters", kinds.Support(BLACK, facing=_NE, turn=True)),
        "colour": ("Coloured mirrors", kinds.Support(GREEN, facing=_NE, turn=True)),
        "glass": ("Glass", kinds.Glass(CYAN)),
        "filter": ("Filter spheres", kinds.FilterSphere(MAGENTA)),
        "prism": ("Prisms", kinds.Prism()),
        "reflector": ("Reflecting spheres", kinds.ReflectSphere(BLUE)),
        "block": ("Mirror blocks", kinds.MirrorBlock(WHITE)),
        "gravity": ("Gravity", kinds.Gravity(1)),
    },
    OPEN: {
        "": ("Mirrors", kinds.OPEN_ITEMS["mirror"]),
        "splitter": ("Splitters", kinds.OPEN_ITEMS["splitter"]),
        "brick": ("Bricks", kinds.OPEN_ITEMS["brick"]),
        "glass": ("Glass", kinds.OPEN_ITEMS["red_glass"]),
        "colour": ("Coloured mirrors", kinds.OPEN_ITEMS["green_mirror"]),
        "bender": ("Benders", kinds.OPEN_ITEMS["bender"]),
        "prism": ("Prisms", kinds.OPEN_ITEMS["prism"]),
    },
}


def make_menu_route(game: str) -> str:
    return "#endless" if game == "classic" else f"#endless/{game}"


def make_puzzle_route(context: Context, game: str, grade: int) -> str:
    """Return the route of a new puzzle. The grades go from 1."""
    seed = int.from_bytes(os.urandom(8)) % SEEDS
    if game == OPEN:
        return f"#{make_endless_order(OPEN_GRADES[grade - 1], seed).id}"
    return f"#{endless_order(_choose_kit(context, game), GRADES[grade - 1], seed).id}"


def _choose_kit(context: Context, game: str) -> Kit:
    if game == "classic":
        return CLASSIC_KIT
    return enigma_kit(context.campaign.list_known_mechanics(context.store.records()))


class EndlessScreen(Screen):
    title = "Endless"
    parent = "#"

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._game = game

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"new": self._begin}

    def render(self) -> Element:
        cleared = sum(self.context.store.counts().values())
        return page(
            "endless",
            self.title,
            self.way_back,
            el(
                "div.choices",
                game_tabs({game: make_menu_route(game) for game in GAMES}, self._game, "Pieces"),
                el("p", "New puzzles for as long as you like, each with one solution."),
            ),
            el(
                "ol.grades",
                *map(self._render_card, range(len(GRADES))),
                attrs={"aria-label": "Grades"},
            ),
            self._render_older_puzzles(),
            self._render_pieces(),
            aside=el("p.summary", el("span", icon("check"), f"{cleared} cleared")),
        )

    def _begin(self, place: str) -> None:
        self.context.go(make_puzzle_route(self.context, self._game, int(place) + 1))

    def _render_card(self, place: int) -> Element:
        store, grade, is_open = self.context.store, GRADES[place], self._game == OPEN
        words, rows = (_OPEN_GRADE_EXAMPLES if is_open else _GRADE_EXAMPLES)[place]
        series, begun = name_series(self._game, place + 1), self._find_under_way(place)
        pars = OPEN_GRADES[place].pieces if is_open else grade.par
        span = str(pars[0]) if len(pars) == 1 else f"{pars[0]}–{pars[-1]}"
        card = button(
            "row.grade",
            f"new {place}",
            picture(build_sample(rows, patterns=self.context.setting("patterns")), "card"),
            el("b", f"{grade.name} ", el("span.meter", *meter_bars(place + 1))),
            el("small", f"{words} "),
            el(
                "small.figures",
                el("span", f"{span} pieces " if is_open else f"Par {span} "),
                el("span", f"{store.counts().get(series, 0)} cleared"),
            ),
        )
        resume = begun and link(
            "plain.resume",
            f"#{begun[0].level}",
            f"Continue {grade.name.lower()} puzzle",
            icon("next"),
        )
        return el("li", card, resume or None)

    def _find_under_way(self, place: int) -> list[LevelKey]:
        records = self.context.store.records()
        keys = list_latest_first(records, name_series(self._game, place + 1))
        return [key for key in keys if is_under_way(records[key])]

    def _render_older_puzzles(self) -> Element | None:
        """List the half-played puzzles, but for each grade's latest, which is under its card."""
        older = [(each.name, self._find_under_way(place)[1:]) for place, each in enumerate(GRADES)]
        rows = [self._render_under_way(grade, key) for grade, keys in older for key in keys]
        if not rows:
            return None
        limit = el("p", f"Each grade keeps the last {MOST_UNDER_WAY} that you began.")
        return section("Begun earlier", el("div.rows", *rows), limit)

    def _render_under_way(self, grade: str, key: LevelKey) -> Element:
        record = self.context.store.record(key)
        facts = [f"{count(record.actions, 'move')} tried"]
        if record.begun_at:
            begun = datetime.fromisoformat(record.begun_at)
            facts.insert(0, f"{format_date(begun)}, {begun.hour}:{begun.minute:02}")
        words = el("span", el("b", f"{grade} puzzle "), el("small", " · ".join(facts)))
        return link("row", f"#{key.level}", words, icon("next"))

    def _render_pieces(self) -> Element:
        families = _FAMILIES[self._game]
        offered = set(families)
        if self._game != OPEN:
            offered = {"", *group_ideas(_choose_kit(self.context, self._game))}
        shown = (
            el("li", picture(build_icon(make_piece_look(piece)), "bare"), name)
            for family, (name, piece) in families.items()
            if family in offered
        )
        waiting = (
            el("li.waiting", el("span", "?"), attrs={"aria-hidden": "true"})
            for family in families
            if family not in offered
        )
        more = el(
            "p",
            "These puzzles use the mechanics that you know. More join as you learn them in the ",
            link("term", GAMES["enigma"], "Enigma levels"),
            ".",
        )
        return section(
            "On the bench",
            el("ul.optics", *shown, *waiting),
            more if self._game == "enigma" else None,
        )
