"""Its addresses: `#editor`, `#editor/KEY`, `#editor/KEY/test` and `#editor/KEY/solution/N`."""

from beamwright.app.context import Context
from beamwright.app.editor.drafts import separate_ids
from beamwright.app.editor.home import Home
from beamwright.app.editor.screen import Editor
from beamwright.app.editor.trial import Trial, on_trial, way_back_to
from beamwright.app.editor.workbench import Workbench
from beamwright.app.play.playing import Playing
from beamwright.app.sharing.watching import Watching
from beamwright.app.ui.screen import Screen
from beamwright.errors import BeamwrightError


def screen_for(context: Context, address: str) -> Screen:
    key, *rest = address.split("/")
    context.notice = separate_ids(context) or context.notice
    if not key:
        return Home(context)
    try:
        bench = Workbench.open(context, key)
    except BeamwrightError as error:
        context.notice = f"That draft cannot be opened: {str(error).rstrip('.')}."
        return Home(context)
    found = bench.checker.review
    if found and rest == ["test"]:
        return Playing(context, Trial(context, bench))
    for number, run in enumerate(found.solutions if found else (), 1):
        if rest == ["solution", str(number)]:
            caption, way_out = f"Solution {number}", way_back_to(bench)
            return Watching(context, on_trial(bench), run, caption=caption, way_out=way_out)
    context.way_back, bench.trial = way_back_to(bench).route, None
    context.notice, bench.news = bench.news or context.notice, ""
    return Editor(context, bench)
