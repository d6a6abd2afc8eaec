"""What a visit leaves in the browser for the next one: the service worker and the snapshot."""

CONTROLLED = "navigator.serviceWorker.controller !== null"
RESUMED = "performance.getEntriesByName('resumed').length > 0"


def with_snapshots(body):
    """A script in which `store()` is the store of snapshots, and `ask` awaits a request to it.
    Run it only after the game has started, which makes that store."""
    return f"""(async () => {{
        const ask = request => new Promise((resolve, reject) => {{
            request.onsuccess = () => resolve(request.result);
            request.onerror = () => reject(request.error);
        }});
        const database = await ask(indexedDB.open("beamwright-start"));
        const store = () => database.transaction("snapshots", "readwrite").objectStore("snapshots");
        try {{ {body} }} finally {{ database.close(); }}
    }})()"""


KEPT = with_snapshots("return await ask(store().count()) > 0")


def until(page, expression):
    """Like wait_for_function, which the page's policy forbids, and it awaits promises."""
    for _ in range(1200):
        if page.evaluate(expression):
            return
        page.wait_for_timeout(25)
    raise AssertionError(f"Never true: {expression}")
