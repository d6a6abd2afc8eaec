"""Works out which entries of the codex a player has met, and which it may show to them."""

from beamwright.app.codex.entries import Entry, list_pieces, list_pieces_with
from beamwright.app.context import Context
from beamwright.app.play.lesson import IntroducedMechanics
from beamwright.rating.catalogue import MECHANICS


def find_met_entries(context: Context) -> set[Entry]:
    """Return the entries that the player has met in the campaign or in a generated puzzle."""
    campaign, store = context.campaign, context.store
    records = store.records()
    opened = (level for level in campaign.summaries.values() if campaign.key(level) in records)
    kinds = {kind for level in opened for kind in level.piece_kinds}
    in_campaign = campaign.list_met_mechanics(records)
    elsewhere = {*store.player.taught, *context.shared(IntroducedMechanics).ids} - in_campaign
    # Of a generated puzzle only the mechanics are kept, but many of them have just one piece.
    for mechanic_id in elsewhere & MECHANICS.keys():
        if len(pieces := list_pieces_with(MECHANICS[mechanic_id])) == 1:
            kinds.add(pieces[0].kind)
    return {
        *(piece for piece in list_pieces() if piece.kind in kinds),
        *(MECHANICS[each] for each in (in_campaign | elsewhere) & MECHANICS.keys()),
    }


def find_shown_entries(context: Context) -> set[Entry]:
    """Return the entries that the player has met or, if they have asked for spoilers, all."""
    if context.setting("spoilers"):
        return {*list_pieces(), *MECHANICS.values()}
    return find_met_entries(context)
