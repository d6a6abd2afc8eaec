"""Opens `#editor`, `#editor/KEY`, `#editor/KEY/test` and `#editor/KEY/solution/N`."""

from beamwright.app.context import Context
from beamwright.app.drafts.draft_store import separate_ids
from beamwright.app.editor.list_screen import DraftListScreen
from beamwright.app.editor.playtest import Playtest, make_playtest_level, make_way_back
from beamwright.app.editor.screen import EditorScreen
from beamwright.app.editor.workspace import LastWorkspace
from beamwright.app.play.board_screen import BoardScreen
from beamwright.app.sharing.replay_screen import ReplayScreen
from beamwright.app.ui.screen import Screen
from beamwright.errors import BeamwrightError


def open_screen(context: Context, address: str) -> Screen:
    key, *rest = address.split("/")
    context.notice = separate_ids(context) or context.notice
    if not key:
        return DraftListScreen(context)
    try:
        workspace = context.shared(LastWorkspace).open(key)
    except BeamwrightError as error:
        context.notice = f"That draft cannot be opened: {str(error).rstrip('.')}."
        return DraftListScreen(context)
    found = workspace.reviewer.review
    if found and rest == ["test"]:
        return BoardScreen(context, Playtest(context, workspace))
    for number, run in enumerate(found.solutions if found else (), 1):
        if rest == ["solution", str(number)]:
            caption, way_out = f"Solution {number}", make_way_back(workspace)
            return ReplayScreen(
                context, make_playtest_level(workspace), run, caption=caption, way_out=way_out
            )
    context.way_back, workspace.playtest_store = make_way_back(workspace).route, None
    context.notice, workspace.opening_notice = workspace.opening_notice or context.notice, ""
    return EditorScreen(context, workspace)
