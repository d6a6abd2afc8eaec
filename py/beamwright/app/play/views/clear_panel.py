"""Renders the panel that is shown once a level is cleared."""

from beamwright.app.play.game import Game
from beamwright.app.play.series import Destination, Detour, Series
from beamwright.app.play.views.share_menu import ShareMenu, render_watch_button
from beamwright.app.ui.cards import medal
from beamwright.app.ui.clipboard import copy_button, share_button
from beamwright.app.ui.elements import Child, Element, button, el, icon, link
from beamwright.words import speech
from beamwright.world.walker_effects import find_bonuses


def describe_clear(game: Game) -> str:
    if game.is_open:
        return f"Cleared with {speech.count(game.state.moves, 'piece')}"
    return f"Cleared in {speech.count(game.state.moves, 'move')}"


def render_clear_panel(
    series: Series, game: Game, menu: ShareMenu | None, *, beat_record: bool
) -> Element:
    onward, detour, par = series.find_next(), series.find_detour(), game.level.par
    unaided = series.recorder.is_unaided(game)
    remark = (detour and detour.remark) or onward.remark
    remark = remark or _compare_with_par(series, game, beat_record=beat_record)
    facts: list[Child] = [" ", el("span", "No hints.")] if unaided else []
    if bonuses := len(find_bonuses(game.outcome.board)):
        facts += [" ", el("span", f"Bonuses: {len(series.recorder.record.bonuses)} of {bonuses}.")]
    if news := series.describe_reward():
        facts += [" ", el("span.earned", news)]
    return el(
        "div.panel.clear.milestone" if series.celebration.milestone else "div.panel.clear",
        medal(at_par=par is not None and game.state.moves <= par, unaided=unaided),
        el(
            "div.verdict",
            el("h2", describe_clear(game)),
            el("p", remark, *facts),
            attrs={"id": "advice"},
        ),
        _render_detour(detour) if detour else None,
        el("div.onward", _render_next_button(onward), _render_extras(series, menu)),
        attrs={"key": "clear"},
    )


def _render_next_button(onward: Destination) -> Element:
    following = el(
        "small",
        speech.shorten_title(onward.name),
        attrs={"id": "following", "aria-hidden": "true", "dir": "auto"},
    )
    words = el("span", "Next", following)
    return button("primary", "next", words, icon("next"), attrs={"aria-describedby": "following"})


def _render_detour(detour: Detour) -> Element:
    return link("plain.detour", detour.route, f"{detour.label} ", el("small", detour.name))


def _render_extras(series: Series, menu: ShareMenu | None) -> Element:
    context, result = series.context, series.describe_result()
    buttons = [
        copy_button(context, "plain", result)
        if result
        else button("plain", "again", icon("reset"), "Play again")
    ]
    if menu:
        message = series.write_message()
        buttons += [
            render_watch_button(),
            share_button(context, "plain", message, confirms=message != result)
            if message
            else menu.render_share_replay_button(),
        ]
    return el("div.extras", *buttons)


def _compare_with_par(series: Series, game: Game, *, beat_record: bool) -> str:
    moves, par, proved = game.state.moves, game.level.par, series.par_is_proved
    way = "with" if game.is_open else "in"
    if moves == par:
        return (
            f"Par. It cannot be done {way} fewer." if proved else "That matches the author's par."
        )
    best = "A new best. " if beat_record else ""
    if par is None:
        return best
    if moves < par:
        return f"{best}That beats the author's par of {par}."
    return best + (f"It can be done {way} {par}." if proved else f"The author's par is {par}.")
