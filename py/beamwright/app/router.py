"""Chooses the screen that an address opens."""

from collections.abc import Callable
from urllib.parse import unquote

from beamwright.app.addresses import LINK_ROUTES
from beamwright.app.context import Context
from beamwright.app.menus.levels import LevelsScreen
from beamwright.app.menus.title import TitleScreen
from beamwright.app.play.board_screen import BoardScreen
from beamwright.app.play.series import CampaignSeries
from beamwright.app.ui.screen import Screen
from beamwright.errors import quote


def open_screen(context: Context, route: str) -> Screen:
    path = unquote(route.removeprefix("#"))
    name, _, rest = path.partition("/")
    if name.lower() in LINK_ROUTES:
        screen = _open_link(context, route)
    elif name in _SERIES:
        screen = _SERIES[name](context, rest)
    else:
        screen = _MENUS.get(path, TitleScreen)(context)
    if screen.is_way_back:
        context.way_back = route or "#"
    return screen


def _open_level(context: Context, level_id: str) -> Screen:
    if level := context.campaign.find(level_id):
        return BoardScreen(context, CampaignSeries(context, level))
    context.notice = f"There is no level called {quote(level_id)}."
    return LevelsScreen(context)


def _open_codex(context: Context, address: str) -> Screen:
    from beamwright.app.codex import routes  # noqa: PLC0415 - kept out of start-up

    return routes.open_screen(context, address)


def _open_endless(context: Context, address: str) -> Screen:
    from beamwright.app.generated import endless  # noqa: PLC0415 - kept out of start-up

    return endless.open_screen(context, address)


def _open_daily(context: Context, day: str) -> Screen:
    from beamwright.app.generated import daily  # noqa: PLC0415 - kept out of start-up

    return daily.open_screen(context, day)


def _open_editor(context: Context, address: str) -> Screen:
    from beamwright.app.editor import routes  # noqa: PLC0415 - kept out of start-up

    return routes.open_screen(context, address)


def _open_packs(context: Context, address: str) -> Screen:
    from beamwright.app.packs import routes  # noqa: PLC0415 - kept out of start-up

    return routes.open_screen(context, address)


def _open_finale(context: Context, address: str) -> Screen:
    from beamwright.app.finale import screen  # noqa: PLC0415 - kept out of start-up

    return screen.open_screen(context, address)


def _open_classroom(context: Context) -> Screen:
    from beamwright.app.classroom.screen import ClassroomScreen  # noqa: PLC0415 - kept out of start-up

    return ClassroomScreen(context)


def _open_settings(context: Context) -> Screen:
    from beamwright.app.menus import settings  # noqa: PLC0415 - kept out of start-up

    return settings.SettingsScreen(context)


def _open_help(context: Context) -> Screen:
    from beamwright.app.menus.help import HelpScreen  # noqa: PLC0415 - kept out of start-up

    return HelpScreen(context)


def _open_players(context: Context) -> Screen:
    from beamwright.app.menus.players import PlayersScreen  # noqa: PLC0415 - kept out of start-up

    return PlayersScreen(context)


def _open_link(context: Context, route: str) -> Screen:
    from beamwright.app.sharing import routes  # noqa: PLC0415 - kept out of start-up

    return routes.open_screen(context, route)


def _open_own_run(context: Context) -> Screen:
    from beamwright.app.sharing import routes  # noqa: PLC0415 - kept out of start-up

    return routes.open_own_run(context) or TitleScreen(context)


def _open_link_form(context: Context) -> Screen:
    from beamwright.app.sharing.open_link import OpenLinkScreen  # noqa: PLC0415 - kept out of start-up

    return OpenLinkScreen(context)


_SERIES: dict[str, Callable[[Context, str], Screen]] = {
    "play": _open_level,
    "codex": _open_codex,
    "endless": _open_endless,
    "daily": _open_daily,
    "editor": _open_editor,
    "packs": _open_packs,
    "finale": _open_finale,
}
_MENUS: dict[str, Callable[[Context], Screen]] = {
    "": TitleScreen,
    "levels": LevelsScreen,
    "levels/enigma": lambda context: LevelsScreen(context, "enigma"),
    "levels/open": lambda context: LevelsScreen(context, "open"),
    "help": _open_help,
    "settings": _open_settings,
    "open": _open_link_form,
    "watch": _open_own_run,
    "players": _open_players,
    "class": _open_classroom,
}
