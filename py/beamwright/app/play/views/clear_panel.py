"""Renders the panel that is shown once a level is cleared."""

from beamwright.app.play.game import Game
from beamwright.app.play.series import Series
from beamwright.app.play.views.share_menu import ShareMenu
from beamwright.app.ui.cards import medal
from beamwright.app.ui.clipboard import copy_button
from beamwright.app.ui.elements import Element, button, el, icon
from beamwright.words import speech
from beamwright.world.walker_effects import find_bonuses


def describe_clear(game: Game) -> str:
    return f"Cleared in {speech.count(game.state.moves, 'move')}"


def render_clear_panel(
    series: Series, game: Game, menu: ShareMenu | None, *, beat_record: bool
) -> Element:
    onward, par = series.find_next(), game.level.par
    remark = onward.remark or _compare_with_par(series, game, beat_record=beat_record)
    if bonuses := len(find_bonuses(game.outcome.board)):
        remark += f" Bonuses: {len(series.recorder.record.bonuses)} of {bonuses}."
    news, result = series.describe_reward(), series.describe_result()
    following = el(
        "small",
        speech.shorten_title(onward.name),
        attrs={"id": "following", "aria-hidden": "true", "dir": "auto"},
    )
    return el(
        "div.panel.clear",
        medal(at_par=par is not None and game.state.moves <= par),
        el(
            "div.verdict",
            el("h2", describe_clear(game)),
            el("p", remark, el("span.earned", f" {news}") if news else None),
            attrs={"id": "advice"},
        ),
        el(
            "div.onward",
            button(
                "primary",
                "next",
                "Next",
                following,
                icon("next"),
                attrs={"aria-describedby": "following"},
            ),
            copy_button(series.context, "plain", result)
            if result
            else button("plain", "again", "Play again"),
        ),
        el("div.replay-offer", *menu.render_replay_buttons()) if menu else None,
        attrs={"key": "clear"},
    )


def _compare_with_par(series: Series, game: Game, *, beat_record: bool) -> str:
    moves, par, proved = game.state.moves, game.level.par, series.par_is_proved
    if moves == par:
        return "Par. It cannot be done in fewer." if proved else "That matches the author's par."
    best = "A new best. " if beat_record else ""
    if par is None:
        return best
    if moves < par:
        return f"{best}That beats the author's par of {par}."
    return best + (f"It can be done in {par}." if proved else f"The author's par is {par}.")
