// Shows progress and faults while Python is not running. The wording is in index.html.

/** @typedef {"webassembly" | "old-browser" | "missing" | "unreachable" | "stalled"
 *   | "web-page" | "damaged" | "start" | "crash"} Cause */

export class Fault extends Error {
  /**
   * @param {Cause} kind
   * @param {string} details
   */
  constructor(kind, details) {
    super(details);
    this.kind = kind;
  }
}

/** @param {string} id */
export function requireElement(id) {
  const element = document.getElementById(id);
  if (!element) throw new Fault("damaged", `The page has no part "${id}".`);
  return element;
}

// Held here, since it leaves the document while the game runs.
const splash = requireElement("boot");

addEventListener("pointerdown", () => {
  if (splash.isConnected && requireElement("fault").hidden)
    requireElement("not-yet").hidden = false;
});

/**
 * @param {"stage" | "cause"} group
 * @param {string} name
 */
function showOnly(group, name) {
  for (const line of splash.querySelectorAll(`[data-${group}]`)) {
    line.toggleAttribute("hidden", line.getAttribute(`data-${group}`) !== name);
  }
}

/**
 * @param {"loading" | "starting"} stage
 * @param {number} percent
 */
export function showProgress(stage, percent) {
  if (!requireElement("fault").hidden) return;
  showOnly("stage", stage);
  requireElement("progress").setAttribute("value", String(percent));
}

export function hideSplash() {
  splash.remove();
  document.documentElement.dataset.ready = "";
}

/** @param {Fault} fault */
export function showFault(fault) {
  delete document.documentElement.dataset.ready;
  requireElement("app").replaceChildren();
  document.body.append(splash);
  showOnly("stage", "");
  showOnly("cause", fault.kind);
  requireElement("progress").hidden = true;
  requireElement("not-yet").hidden = true;
  requireElement("report").textContent = fault.message;
  requireElement("report").setAttribute("rows", fault.kind === "crash" ? "10" : "2");
  requireElement("fault").hidden = false;
  requireElement("retry").onclick = () => location.reload();
  requireElement("retry").focus();
}
