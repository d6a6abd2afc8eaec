"""axe-core, which finds faults of accessibility in a page."""

from support import ROOT
from support.rest import wait_for_rest

AXE = (ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8")


def violations(page):
    wait_for_rest(page)
    found = page.evaluate("axe.run().then(result => result.violations)")
    return [(each["id"], [node["html"][:120] for node in each["nodes"]]) for each in found]
