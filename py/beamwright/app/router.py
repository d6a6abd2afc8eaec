"""Which screen an address opens."""

from collections.abc import Callable
from urllib.parse import unquote

from beamwright.app.addresses import LINK_ROUTES
from beamwright.app.context import Context
from beamwright.app.menus.help import Help
from beamwright.app.menus.levels import Levels
from beamwright.app.menus.players import Players
from beamwright.app.menus.title import Title
from beamwright.app.play.playing import Playing
from beamwright.app.play.series import InCampaign
from beamwright.app.ui.screen import Screen
from beamwright.errors import quote


def screen_for(context: Context, route: str) -> Screen:
    path = unquote(route.removeprefix("#"))
    name, _, rest = path.partition("/")
    if name.lower() in LINK_ROUTES:
        screen = _link(context, route)
    elif name in _SERIES:
        screen = _SERIES[name](context, rest)
    else:
        screen = _MENUS.get(path, Title)(context)
    if screen.is_way_back:
        context.way_back = route or "#"
    return screen


def _level(context: Context, level_id: str) -> Screen:
    if level := context.campaign.find(level_id):
        return Playing(context, InCampaign(context, level))
    context.notice = f"There is no level called {quote(level_id)}."
    return Levels(context)


def _codex(context: Context, mechanic_id: str) -> Screen:
    from beamwright.app.codex.entry import codex_screen  # noqa: PLC0415 - as below

    return codex_screen(context, mechanic_id)


def _endless(context: Context, address: str) -> Screen:
    from beamwright.app.generated import endless  # noqa: PLC0415 - kept out of start-up

    return endless.screen_for(context, address)


def _daily(context: Context, day: str) -> Screen:
    from beamwright.app.generated import daily  # noqa: PLC0415 - kept out of start-up

    return daily.screen_for(context, day)


def _editor(context: Context, address: str) -> Screen:
    from beamwright.app.editor import routes  # noqa: PLC0415 - kept out of start-up

    return routes.screen_for(context, address)


def _packs(context: Context, address: str) -> Screen:
    from beamwright.app.packs import routes  # noqa: PLC0415 - kept out of start-up

    return routes.screen_for(context, address)


def _classroom(context: Context) -> Screen:
    from beamwright.app.classroom.screen import Classroom  # noqa: PLC0415 - kept out of start-up

    return Classroom(context)


def _settings(context: Context) -> Screen:
    from beamwright.app.menus import settings  # noqa: PLC0415 - kept out of start-up

    return settings.SettingsScreen(context)


def _link(context: Context, route: str) -> Screen:
    from beamwright.app.sharing import routes  # noqa: PLC0415 - kept out of start-up

    return routes.screen_for(context, route)


def _own_run(context: Context) -> Screen:
    from beamwright.app.sharing import routes  # noqa: PLC0415 - kept out of start-up

    return routes.open_own_run(context) or Title(context)


def _open_link(context: Context) -> Screen:
    from beamwright.app.sharing.opening import OpenLink  # noqa: PLC0415 - kept out of start-up

    return OpenLink(context)


_SERIES: dict[str, Callable[[Context, str], Screen]] = {
    "play": _level,
    "codex": _codex,
    "endless": _endless,
    "daily": _daily,
    "editor": _editor,
    "packs": _packs,
}
_MENUS: dict[str, Callable[[Context], Screen]] = {
    "": Title,
    "levels": Levels,
    "levels/enigma": lambda context: Levels(context, "enigma"),
    "help": Help,
    "settings": _settings,
    "open": _open_link,
    "watch": _own_run,
    "players": Players,
    "class": _classroom,
}
