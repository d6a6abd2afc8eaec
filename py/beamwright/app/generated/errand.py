"""Has a puzzle made, a little in each frame."""

from importlib import import_module

from beamwright.app.context import Context
from beamwright.app.work.slices import one_frame
from beamwright.generator.v1.endless.orders import Order
from beamwright.jobs import Job

_REMEMBERED = 8
_SHARES = 2
# An import cannot pause, so the generator comes in several.
_IMPORTS = ("rating.finder.lit", "endless.growth", "endless.proof", "endless.maker")


class Errand:
    """The puzzle ends up in the context's `puzzles`."""

    def __init__(self, context: Context, order: Order) -> None:
        self._context = context
        self.order = order
        self.percent = 0
        self._job = self._making()
        if not self.done:
            context.next_frame()

    @property
    def done(self) -> bool:
        return self.order.id in self._context.puzzles

    def work(self) -> None:
        if self.done:
            return
        for _ in one_frame(self._context.clock.steady, _SHARES):
            if next(self._job, None) is None:
                return
        self._context.next_frame()

    def _making(self) -> Job[None]:
        for name in _IMPORTS:
            import_module(f"beamwright.{name}")
            yield 0
        from beamwright.generator.v1.endless.maker import PATIENCE, making  # noqa: PLC0415 - as above

        context, puzzles = self._context, self._context.puzzles
        job = context.unfinished.get(self.order.id) or making(self.order)
        context.unfinished = {self.order.id: job}
        try:
            while True:
                work = next(job)
                # How much is left is not known, so the bar slows as it fills.
                self.percent = max(self.percent, 100 * work // (work + PATIENCE))
                yield work
        except StopIteration as done:
            puzzles[self.order.id], context.unfinished = done.value, {}
        for old in list(puzzles)[:-_REMEMBERED]:
            del puzzles[old]
