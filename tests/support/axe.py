"""axe-core, which finds faults of accessibility in a page."""

from support import ROOT

AXE = (ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8")


def violations(page):
    page.wait_for_timeout(300)
    found = page.evaluate("axe.run().then(result => result.violations)")
    return [(each["id"], [node["html"][:120] for node in each["nodes"]]) for each in found]
