"""Works out levels' summaries: their mechanics, their scores and their order."""

from collections.abc import Iterable, Mapping

from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.level.writer import fingerprint
from beamwright.rating.catalogue import static_score
from beamwright.rating.finder import count_mechanics
from beamwright.rating.piece_kinds import list_piece_kinds
from beamwright.rating.score import Play, is_rated, rate_levels
from beamwright.rating.summary import Summaries, Summary
from beamwright.world.walker_effects import find_bonuses


def summarize(levels: Iterable[Level], plays: Mapping[str, Play] | None = None) -> Summaries:
    alone = {level.id: _summarize_alone(level) for level in levels}
    ratings = rate_levels({each.id: each.static for each in alone.values()}, plays or {})
    return {
        each.id: alone[each.id]._replace(total=round(each.total, 1), rated=is_rated(each.players))
        for each in ratings
    }


def _summarize_alone(level: Level) -> Summary:
    # Solving has no useful bound, so a level with no solution is listed as showing nothing.
    mechanics = {} if level.solution is None else count_mechanics(level, Budget())
    return Summary(
        id=level.id,
        title=level.title,
        board=fingerprint(level),
        par=level.par,
        bonuses=len(find_bonuses(level.opening.board)),
        mechanics=mechanics,
        static=static_score(mechanics),
        total=0,
        rated=False,
        piece_kinds=list_piece_kinds(level),
    )
