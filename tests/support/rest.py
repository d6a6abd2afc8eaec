"""Waits for the page to come to rest, however fast or slow the machine is."""

# The painter asks for a frame for as long as anything moves, and the task runner while it works.
_WAIT_FOR_REST = """async () => {
    const ask = window.requestAnimationFrame;
    let stillFrames = 0;
    window.requestAnimationFrame = (callback) => {
        stillFrames = 0;
        return ask.call(window, callback);
    };
    const deadline = performance.now() + 20_000;
    while (stillFrames++ < 3 && performance.now() < deadline) {
        await new Promise((done) => ask.call(window, done));
        if (document.getAnimations().some((each) => each.playState === "running")) stillFrames = 0;
    }
    window.requestAnimationFrame = ask;
    return stillFrames > 3;
}"""


def wait_for_rest(page):
    """Return once three frames have passed in which nothing was drawn or animated."""
    assert page.evaluate(_WAIT_FOR_REST), "The page never comes to rest."
