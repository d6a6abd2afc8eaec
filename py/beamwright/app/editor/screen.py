"""The editor's screen: commands in, and frames out that redo only what has changed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from beamwright.app.context import Context
from beamwright.app.editor import keys
from beamwright.app.editor.draft import MEND_THE_TEXT
from beamwright.app.editor.drafts import HOME, download, is_kept, route_of
from beamwright.app.editor.drawing import Drawing
from beamwright.app.editor.looking import Looking
from beamwright.app.editor.settings import Settings
from beamwright.app.editor.verdict import Verdict, fault_words, verdict_on
from beamwright.app.editor.views.findings import check_panel
from beamwright.app.editor.views.layout import editor_screen
from beamwright.app.editor.views.level_panel import level_panel
from beamwright.app.editor.views.piece_panel import piece_panel
from beamwright.app.editor.views.share_panel import share_panel
from beamwright.app.editor.views.stage import stage, stage_scene, view_of
from beamwright.app.editor.views.text_panel import TEXT_ID, text_panel
from beamwright.app.editor.workbench import Workbench
from beamwright.app.play.views.grid import CURSOR_ID
from beamwright.app.sharing.addresses import link_to
from beamwright.app.ui.elements import Child, Element
from beamwright.app.ui.screen import Screen
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.scene.board import Scene
from beamwright.words import speech

_SAVING_SOON = "The file is saved as soon as the check ends."
_TYPED = ("title", "write")


class Editor(Screen):
    levels_go_to = HOME
    hears_typing = True

    def __init__(self, context: Context, bench: Workbench) -> None:
        super().__init__(context)
        self.bench = bench
        self._drawing = Drawing(bench)
        self._note = self._link = self._announced = ""
        self._awaited: set[str] = set()  # "share" and "save", asked for before the verdict
        self._scene: tuple[object, Scene] | None = None
        self._stage: Element | None = None
        self._panel: list[Child] | None = None

    @property
    def title(self) -> str:  # type: ignore[override]
        return f"{self.bench.level.title} · Editor"

    @property
    def _verdict(self) -> Verdict:
        return verdict_on(self.bench.sight, self.bench.checker)

    def command_for(self, key: Mapping[str, Any]) -> str | None:
        return keys.command_for(key)

    def take_focus(self) -> None:
        self.context.focus(CURSOR_ID)

    def pause(self) -> None:
        """A file that was asked for is saved as it is, rather than never."""
        if "save" in self._awaited:
            self._save("now")

    def follow_store(self) -> None:
        self.bench.follow_store()
        self._refresh()

    def report(self) -> str:
        return f"draft:\n{self.bench.sight.text}"

    def commands(self) -> dict[str, Callable[[str], None]]:
        bench, checker = self.bench, self.bench.checker
        commands: dict[str, Callable[[str], None]] = {
            **self._drawing.commands(),
            **Settings(bench, self._say).commands(),
            **Looking(self.context, bench).commands(),
            "undo": lambda _: self._travel(bench.undo, "Undone."),
            "redo": lambda _: self._travel(bench.redo, "Redone."),
            "stop": lambda _: checker.stop(),
            "search": lambda _: checker.search_longer(),
            "line": lambda line: self.context.effect("select-line", id=TEXT_ID, line=int(line)),
            "test": self._test,
            "share": self._share,
            "save": self._save,
        }
        return {name: partial(self._run, name, each) for name, each in commands.items()}

    def scene(self) -> Scene:
        bench, patterns = self.bench, self.context.setting("patterns")
        key = (bench.sight, view_of(bench), bench.hand.layer, patterns)
        if self._scene is None or self._scene[0] != key:
            self._scene = key, stage_scene(bench, patterns=patterns)
        return self._scene[1]

    def render(self) -> Element:
        bench, found = self.bench, self.bench.checker.review
        self._stage = self._stage or stage(bench, found.unneeded if found else [])
        if self._panel is None or bench.hand.tab in ("check", "share"):
            self._panel = self._chosen_panel()
        note = self._note or (_SAVING_SOON if "save" in self._awaited else "")
        kept = is_kept(self.context, bench.key)
        return editor_screen(bench, self._stage, self._panel, note, kept=kept)

    def catch_up(self) -> None:
        checker = self.bench.checker
        if self._awaited and not checker.undecided:
            self._hand_over()
        verdict = ". ".join(filter(None, self._verdict[1:]))
        if not checker.busy and verdict != self._announced:
            self._announced = verdict
            self.context.status = f"{self.context.status} {verdict}".strip()

    def _chosen_panel(self) -> list[Child]:
        panels: dict[str, Callable[[Workbench], list[Child]]] = {
            "piece": piece_panel,
            "level": level_panel,
            "check": check_panel,
            "text": text_panel,
            "share": lambda bench: share_panel(self.context, bench, self._link, self._awaited),
        }
        return panels[self.bench.hand.tab](self.bench)

    def _run(self, name: str, command: Callable[[str], None], argument: str) -> None:
        bench, before = self.bench, self.bench.level
        if name != "drag-end":
            self._note = self.context.status = ""
        key, _, typed = argument.partition(" ") if name == "write" else ("", "", argument)
        bench.hand.typing = (f"{name} {key}".strip(), typed) if name in _TYPED else None
        try:
            command(argument)
        except BeamwrightError as error:
            self._say(str(error))
        self._refresh()
        if bench.level != before:
            self._link = ""
            self._awaited.discard("share")
            self.context.status = self.context.status or self._change_since(before)

    def _refresh(self) -> None:
        self.bench.hand.keep_within(self.bench.level.opening.board.size)
        self._stage = self._panel = None

    def _change_since(self, before: Level) -> str:
        cell = self.bench.hand.cursor
        piece = self.bench.level.opening.board.pieces.get(cell)
        if piece == before.opening.board.pieces.get(cell):
            return ""
        return speech.sentence(
            speech.piece_title(piece, view_of(self.bench)) if piece else "erased"
        )

    def wanted_search(self) -> str | None:
        """A stroke would begin the check again at every cell, so it waits for the stroke's end."""
        return None if self._drawing.dragging else self.bench.checker.request

    def receive_search(self, message: Mapping[str, Any], *, done: bool) -> None:
        self.bench.checker.receive(message, done=done)
        self.bench.take_findings()
        self._refresh()

    def _say(self, text: str) -> None:
        self._note = self.context.status = text

    def _travel(self, go: Callable[[], bool], word: str) -> None:
        self.bench.hand.carried = None
        self.context.status = word if go() else ""

    def _playable(self) -> Level:
        if faults := self.bench.sight.faults:
            self.bench.hand.tab = "check"
            raise BeamwrightError(f"Mend this first. {fault_words(faults[0])}")
        if self.bench.sight.text_error:
            self.bench.hand.tab = "text"
            raise BeamwrightError(MEND_THE_TEXT)
        return self.bench.draft.finished()

    def _test(self, _: str) -> None:
        self._playable()
        self.context.go(f"{route_of(self.bench.key)}/test")

    def _share(self, when: str) -> None:
        level = self._playable()
        if not self._waits_for_check("share", when):
            self._link = link_to(self.context, level)
            self.context.effect("copy", text=self._link)

    def _save(self, when: str) -> None:
        """A flawed draft is saved too, since the file may be the author's only copy."""
        if not self._waits_for_check("save", when):
            download(self.context, self.bench.draft)
            self.context.status = f"{self.context.status} {self._verdict.doubt}".strip()

    def _waits_for_check(self, command: str, when: str) -> bool:
        waits = when != "now" and self.bench.checker.undecided
        self._awaited = self._awaited | {command} if waits else self._awaited - {command}
        if waits:
            self.context.status = "Waiting for the check."
        return waits

    def _hand_over(self) -> None:
        """Make the link or the file that has waited. After a bad verdict, no link is made."""
        awaited, self._awaited = self._awaited, set()
        if "share" in awaited and (doubt := self._verdict.doubt):
            self._say(f"No link was made. {doubt}")
        elif "share" in awaited:
            self._run("share", self._share, "")
        if "save" in awaited:
            self._save("")
