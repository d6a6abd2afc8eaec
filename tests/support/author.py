"""Works the editor in a `Tab`, by its buttons and cells."""

from beamwright import parse_level
from support.tab import Tab, text_of, walk


class Author(Tab):
    def __init__(self, text=None, route="#editor", **options):
        """It begins a blank level, or opens this file."""
        super().__init__(route, **options)
        if text is not None:
            self.pick({"mine.toml": text})
        elif route == "#editor":
            self.press("New level")

    def choose(self, label, words):
        """Pick an entry of a list by its value or its words, and press the list's button."""
        (form,) = (each for each in self.find("data-submit-do") if label in text_of(each))
        (value,) = (
            node[1]["value"]
            for node in walk(form)
            if node[0] == "option" and words in (node[1]["value"], text_of(node))
        )
        self.submit(form[1]["data-submit-do"], value)

    def run_out(self):
        while self.later:
            self.advance()

    def brush(self, kind):
        ((_, attrs, *_),) = self.find("data-brush", kind)
        self.send("press", command=attrs["data-do"])

    def paint(self, kind, *cell):
        self.brush(kind)
        self.click(*cell)

    def panel(self, name):
        self.send("press", command=f"tab {name}")

    def edit(self, *cell):
        self.press("Select")
        if "aria-selected" not in self.cell(*cell):
            self.click(*cell)

    def saved(self):
        self.send("press", command="save now")
        return self.effect("download")["text"]

    @property
    def level(self):
        return parse_level(self.saved())

    @property
    def board(self):
        """As it is drawn, faults and all."""
        return self.app.screen.workspace.level.opening.board

    @property
    def verdict(self):
        return text_of(self.find("data-verdict")[0])

    @property
    def source(self):
        return self.find("id", "level-text")[0][1]["value"]
