"""Records the README's picture: a short animation of the built game, played with real clicks."""

from playwright.sync_api import sync_playwright

from beamwright import load_level
from support import ONE_FILE, ROOT, chromium
from support.player import go, make, open_game, photo
from support.rest import wait_for_rest

SIZE = {"width": 1080, "height": 660}
FRAME_MILLISECONDS = 60
# A screenshot does not show the mouse, so the page draws a pointer of its own.
SHOW_POINTER = """() => {
    const pointer = document.body.appendChild(document.createElement("div"));
    pointer.style.cssText = `position: fixed; z-index: 99; width: 20px; height: 20px; margin: -10px;
        border: 2px solid #fff; border-radius: 50%; background: #fff4; pointer-events: none`;
    addEventListener("pointermove", ({ x, y }) => {
        Object.assign(pointer.style, { left: `${x}px`, top: `${y}px` });
    }, true);
}"""


class Recorder:
    """Moves the page's clock on by one frame for each picture, so a slow machine drops none."""

    def __init__(self, page):
        self.page, self.frames = page, []
        self._pointer = (SIZE["width"] / 2, SIZE["height"] - 40)

    def film(self, frames):
        for _ in range(frames):
            self.page.clock.run_for(FRAME_MILLISECONDS)
            self.frames.append(photo(self.page))

    def glide(self, x, y, frames):
        start_x, start_y = self._pointer
        for frame in range(1, frames + 1):
            share = (frame / frames) ** 2 * (3 - 2 * frame / frames)
            self.page.mouse.move(start_x + (x - start_x) * share, start_y + (y - start_y) * share)
            self.film(1)
        self._pointer = (x, y)

    def click(self, target):
        box = target.bounding_box()
        self.glide(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, 4)
        self.page.mouse.down()
        self.page.mouse.up()
        self.film(4)

    def drag(self, start, end, frames):
        self.glide(*start, 3)
        self.page.mouse.down()
        self.glide(*end, frames)
        self.page.mouse.up()

    def open_level(self, level_id, moves_left):
        """Open a level, and make all but its last moves unfilmed. Return those that are left."""
        page, solution = self.page, load_level(level_id).solution
        page.clock.resume()
        go(page, f"#play/{level_id}")
        for action in solution[: len(solution) - moves_left]:
            make(page, action)
        page.mouse.move(*self._pointer)
        wait_for_rest(page)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
        self.film(8)
        return solution[len(solution) - moves_left :]

    def play(self, actions):
        for action in actions:
            make(self.page, action, self.click)
        self.film(36)


def main():
    with sync_playwright() as playwright:
        context = chromium.launch(playwright).new_context(viewport=SIZE)
        context.clock.install()
        page = open_game(context, ONE_FILE.as_uri())
        page.evaluate(SHOW_POINTER)
        recorder = Recorder(page)
        recorder.play(recorder.open_level("classic-18", 3))
        last_moves = recorder.open_level("high-fountain", 1)
        recorder.drag((70, 560), (190, 545), 18)
        recorder.play(last_moves)
    first, *rest = recorder.frames
    file = ROOT / "docs" / "play.webp"
    first.save(file, save_all=True, append_images=rest, duration=FRAME_MILLISECONDS, quality=55)


if __name__ == "__main__":
    main()
