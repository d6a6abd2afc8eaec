// The screen that is up while Python is not: progress, and faults. Its words are in index.html.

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
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Fault("damaged", `The page has no part "${id}".`);
  return element;
}

// Held here, since it leaves the document while the game runs.
const splash = byId("boot");

addEventListener("pointerdown", () => {
  if (splash.isConnected && byId("fault").hidden) byId("not-yet").hidden = false;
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
  if (!byId("fault").hidden) return;
  showOnly("stage", stage);
  byId("progress").setAttribute("value", String(percent));
}

export function hideSplash() {
  splash.remove();
  document.documentElement.dataset.ready = "";
}

/** @param {Fault} fault */
export function showFault(fault) {
  delete document.documentElement.dataset.ready;
  byId("app").replaceChildren();
  document.body.append(splash);
  showOnly("stage", "");
  showOnly("cause", fault.kind);
  byId("progress").hidden = true;
  byId("not-yet").hidden = true;
  byId("report").textContent = fault.message;
  byId("report").setAttribute("rows", fault.kind === "crash" ? "10" : "2");
  byId("fault").hidden = false;
  byId("retry").onclick = () => location.reload();
  byId("retry").focus();
}
