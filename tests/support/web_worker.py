"""Watches the page's Web Workers, and gives them a search that takes seconds."""

from beamwright import link
from support.sketches import sketch

# An init script. `workers` gets each one that the page starts, with what it was asked and said.
WATCH_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
    requests = [];
    said = [];
    ended = false;
    constructor(address) {
        super(window.workerScript === undefined ? address
            : URL.createObjectURL(new Blob([window.workerScript], { type: "text/javascript" })));
        workers.push(this);
        this.addEventListener("message", ({ data }) => this.said.push(data.type));
    }
    postMessage(message) {
        if (typeof message === "string") this.requests.push(message);
        super.postMessage(message);
    }
    terminate() {
        this.ended = true;
        super.terminate();
    }
};"""
WORKER_ANSWERED = "workers.some(worker => worker.said.includes('result'))"


def make_long_hint_route():
    """Return the route of a level whose hint uses up its whole budget, as no beam can clear it."""
    rows = " ".join(["Wssssss.", *[".ssssss."] * 5, ".......x"])
    level = sketch(rows, s="splitter slant=slash turn", x="receiver color=red")
    return "#" + link(level).partition("#")[2]
