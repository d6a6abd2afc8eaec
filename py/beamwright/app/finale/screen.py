"""Shows a finale again, at `#finale/GAME` or `#finale/GAME/CHAPTER`."""

from beamwright.app.context import Context
from beamwright.app.finale.view import Finale
from beamwright.app.menus.levels import LevelsScreen
from beamwright.app.ui.elements import Element, heading, icon_link
from beamwright.app.ui.screen import Screen
from beamwright.progress.campaign import GAMES
from beamwright.progress.milestones import Milestone, list_milestones


def open_screen(context: Context, address: str) -> Screen:
    known = {each.route: each for game in GAMES for each in list_milestones(context.campaign, game)}
    milestone = known.get(f"#finale/{address}")
    if milestone is None:
        context.notice = "There is no such chapter or game."
        return LevelsScreen(context)
    if not milestone.is_reached(context.campaign, context.store.records()):
        whole = f"chapter {milestone.chapter}" if milestone.chapter else "the game"
        context.notice = f"Clear the main path of {whole} to see its end."
        return LevelsScreen(context, milestone.game)
    return FinaleScreen(context, milestone)


class FinaleScreen(Screen):
    def __init__(self, context: Context, milestone: Milestone) -> None:
        super().__init__(context)
        self._finale = Finale(context, milestone)
        self.title, self.parent = self._finale.caption, GAMES[milestone.game]
        self._has_sounded = False

    def take_focus(self) -> None:
        """Play the sound too. A page that has only just loaded takes no focus, and stays silent."""
        super().take_focus()
        if not self._has_sounded:
            self._has_sounded = True
            self._finale.play_sound()

    def render(self) -> Element:
        back = icon_link("back", self.way_back, "Back")
        return self._finale.render("main.finale", heading(self._finale.title), back)
