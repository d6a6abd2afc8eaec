"""Renders the panel that shows the level file, with its first error marked at its line."""

from beamwright.app.drafts.draft import TEXT_NAME
from beamwright.app.editor.workspace import Workspace
from beamwright.app.ui.elements import Child, button, el, icon
from beamwright.words.speech import reword_cells

TEXT_ID = "level-text"

_HOW_TO_READ = "The board follows what you type. A file counts x,y from 0: 2,0 is row 1, column 3."


def text_panel(workspace: Workspace) -> list[Child]:
    text, error = workspace.document.analysis.text, workspace.document.analysis.text_error
    lines = text.split("\n")
    area = {
        "id": TEXT_ID,
        "value": text,
        "data-input-do": "text",
        "rows": len(lines) + 1,
        "cols": max(map(len, lines)) + 2,
        "wrap": "off",
        "dir": "ltr",
        "spellcheck": False,
        "autocapitalize": "off",
        "aria-label": "Level file",
        "aria-describedby": "text-error",
        "aria-invalid": "true" if error else None,
    }
    line = error.line if error else None
    numbers = "\n".join(map(str, range(1, len(lines) + 1)))
    source = el(
        "div.source",
        el("pre", numbers, attrs={"aria-hidden": "true"}),
        el("textarea", attrs=area),
        el("i", attrs={"style": {"--row": str(line)}, "data-error-line": line}) if line else None,
    )
    if error is None:
        word = el("p", _HOW_TO_READ)
    else:
        cause = reword_cells(str(error).removeprefix(TEXT_NAME).lstrip(":, "))
        word = button(
            "plain.fault", f"line {line or 1}", icon("warning"), cause[0].upper() + cause[1:]
        )
    warnings = (
        el("p.fault", icon("warning"), f" {each}") for each in workspace.document.analysis.warnings
    )
    below = el("div.text-error", *warnings, word, attrs={"id": "text-error"})
    return [el("div.scroller", source), below]
