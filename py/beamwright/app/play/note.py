"""The line under the board that answers the player's last press."""

from beamwright.app.context import Context
from beamwright.app.play.game import Game


class Note:
    def __init__(self, context: Context, game: Game) -> None:
        self._context, self._game = context, game
        self.text = ""

    def say(self, text: str) -> None:
        """Show it, and announce it unless that would displace the news of a clear."""
        self.text = text
        if not self._game.outcome.cleared:
            self._context.status = text

    def clear(self) -> None:
        self.text = ""
