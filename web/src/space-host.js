// Stands between the page and the 3D view, which is loaded when a board first needs it.
// There is one view for the whole visit, since a browser gives only a few WebGL contexts.

/** @import { Angle, Look, Send, TallScene } from "./types.js" */
/** @import { Space } from "./space/space.js" */

import { loadSpace } from "./space-loader.js";

/** @type {Space | undefined} */
let space;
/** @type {TallScene | undefined} */
let scene;
/** @type {{ element: HTMLElement, looks: Look[] } | undefined} */
let host;
let isLoading = false;
/** @type {(works: boolean) => void} */
let report = () => {};

/**
 * Has Python told whenever 3D stops working, or works again.
 * @param {Send} send
 */
export function reportWebglTo(send) {
  report = (works) => send({ type: "webgl", works });
}

/** @param {TallScene | undefined} next */
export function showInSpace(next) {
  const isInPlace = next?.level === scene?.level && host?.element.isConnected;
  scene = next;
  if (!next) space?.close();
  else if (isInPlace) space?.show(next);
}

/**
 * @param {HTMLElement} element where the picture goes. The `.bench` beside it says how large.
 * @param {Look[]} looks the looks that play is likely to need
 */
export function mountSpace(element, looks) {
  host = { element, looks };
  if (!space && !isLoading) startSpace();
}

export function skipMotionInSpace() {
  space?.skipMotion();
}

/** Brings the picture into line with the elements over it, once those have been patched. */
export function alignSpace() {
  if (scene && host?.element.isConnected) space?.align(host.element, scene, host.looks);
}

/**
 * Shows the board from where a gesture has got to, or with nothing, from where Python has it.
 * @param {Angle} [angle]
 */
export function followGesture(angle) {
  if (scene) space?.followGesture(angle);
}

/**
 * Returns the element of whatever is drawn at a point of the window.
 * @type {(x: number, y: number, elements: Iterable<Element>) => Element | undefined}
 */
export function pickInSpace(x, y, elements) {
  return space?.pick(x, y, elements);
}

async function startSpace(isRetry = false) {
  isLoading = true;
  try {
    space = new (await loadSpace()).Space(report);
    if (isRetry) report(true);
  } catch {
    report(false);
    // If it was the script that failed, the connection may be back by the next screen.
    if (!globalThis.beamwrightSpace)
      addEventListener("hashchange", () => startSpace(true), { once: true });
  }
  isLoading = false;
  alignSpace();
}
