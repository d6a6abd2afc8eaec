"""Watches a page's WebGL calls from outside the game, and finds the boards that make them."""

from beamwright.level.shipped import shipped_levels

# `drawing.calls` counts draw calls, and `drawing.context` is where the last one went.
COUNT_DRAW_CALLS = """window.drawing = { calls: 0 };
for (const name of Object.keys(WebGL2RenderingContext.prototype)) {
    if (!/^(clear$|draw(Arrays|Elements|RangeElements))/.test(name)) continue;
    const plain = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
        drawing.calls++;
        drawing.context = this;
        return plain.apply(this, values);
    };
}"""
# `countLiveObjects()` counts what was made and neither deleted nor lost with its context.
COUNT_LIVE_OBJECTS = """{
    const kinds = ["Buffer", "Texture", "Program"], calls = WebGL2RenderingContext.prototype;
    const contexts = [], owned = new WeakMap();
    const findObjects = (context) => {
        if (!owned.has(context)) {
            contexts.push(new WeakRef(context));
            owned.set(context, Object.fromEntries(kinds.map((kind) => [kind, new Set()])));
        }
        return owned.get(context);
    };
    for (const kind of kinds) {
        const create = calls[`create${kind}`], remove = calls[`delete${kind}`];
        calls[`create${kind}`] = function () {
            const object = create.call(this);
            findObjects(this)[kind].add(object);
            return object;
        };
        calls[`delete${kind}`] = function (object) {
            findObjects(this)[kind].delete(object);
            remove.call(this, object);
        };
    }
    window.countLiveObjects = () => {
        const kept = contexts.flatMap((each) => each.deref() ?? []);
        const live = kept.filter((each) => !each.isContextLost());
        const count = (kind) => live.reduce((sum, each) => sum + owned.get(each)[kind].size, 0);
        return Object.fromEntries(kinds.map((kind) => [`${kind.toLowerCase()}s`, count(kind)]));
    };
}"""


def has_height(level):
    return level.opening.board.size[2] > 1


def find_heaviest_level():
    """Return the shipped level with height that has the most pieces."""
    tall = filter(has_height, shipped_levels())
    return max(tall, key=lambda level: len(level.opening.board.pieces))
