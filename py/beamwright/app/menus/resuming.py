"""Works out where the title screen's main button leads, which is to the game last played."""

from beamwright.app.context import Context
from beamwright.app.play.series import Destination
from beamwright.progress.campaign import GAME_NAMES
from beamwright.progress.storage import PACKS


def find_way_to_continue(context: Context) -> Destination:
    return _follow_bookmark(context) or _continue_campaign(context)


def _follow_bookmark(context: Context) -> Destination | None:
    """Return the way back to a daily, Endless or a pack, unless that pack has since gone."""
    route = context.store.player.bookmark
    match route.split("/"):
        case ["#daily", *_]:
            return Destination(route, "Continue the daily")
        case ["#endless", *_]:
            return Destination(route, "Continue Endless")
        case ["#packs", "site", _] if context.site_pack:
            return Destination(route, "Continue this site's levels")
        case ["#packs", pack_id, _] if PACKS + pack_id in context.store.storage.texts:
            return Destination(route, "Continue the pack")
    return None


def _continue_campaign(context: Context) -> Destination:
    campaign, records = context.campaign, context.store.records()
    last_id, easiest_first = context.store.player.last_level, context.setting("easiest_first")
    last = campaign.summaries.get(last_id) or campaign.summaries[campaign.ids[0]]
    level = campaign.find_next_from(last, records, easiest_first=easiest_first)
    if level is None:
        return Destination("#levels", "Play again")
    begun = any(key.in_campaign and (r.history or r.cleared) for key, r in records.items())
    place = campaign.caption(level).replace("Level", "level")
    if begun:
        return Destination(f"#play/{level.id}", f"Continue at {place}")
    game = GAME_NAMES[campaign.game(level)]
    return Destination(f"#play/{level.id}", "Play", f"Start here: {game}, {place}")
