"""Holds a message for screen readers, which is read out even when it repeats the one before."""


class Announcement:
    def __init__(self) -> None:
        self.text = ""
        self._shown = ""
        self._is_fresh = False

    def say(self, text: str) -> None:
        self.text, self._is_fresh = text, True

    def render(self) -> str:
        """Return the text to show.

        A screen reader speaks only when the text changes, so a message that is said again gains or
        loses a no-break space.
        """
        if self._is_fresh:
            repeats = bool(self.text) and self.text == self._shown
            self._shown, self._is_fresh = self.text + "\u00a0" * repeats, False
        return self._shown
