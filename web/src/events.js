// Turns what happens in the browser into events for Python. It decides nothing about them.

/** @import { Send } from "./types.js" */

import { listenForCameraGestures } from "./camera-gestures.js";
import { guardAgainstDoubleTaps } from "./double-taps.js";
import { listenForDrags } from "./drags.js";
import { listenForFiles } from "./files.js";
import { listenForHandling } from "./handling.js";
import { skipMotion } from "./paint/board.js";
import { findTarget, listenForPicks } from "./picking.js";
import { listenForPreviews } from "./previews.js";
import { reportWebglTo } from "./space-host.js";
import { readStorage } from "./storage.js";

const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

export function describeWindow() {
  return {
    width: innerWidth,
    height: innerHeight,
    reducedMotion: reducedMotionQuery.matches,
    visible: !document.hidden,
  };
}

/**
 * @param {HTMLElement} root
 * @param {string} prefix the start of our storage keys
 * @param {Send} send
 */
export function listenForEvents(root, prefix, send) {
  /**
   * @param {string | null} command
   * @param {unknown} [value]
   */
  const press = (command, value) => command !== null && send({ type: "press", command, value });
  const sendStorage = () => send({ type: "storage", storage: readStorage(prefix) });

  // These come before the move that the same press makes, so that move is still animated.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, skipMotion, true);
  guardAgainstDoubleTaps(root);
  // A click alone makes a move: the browser sends one for each tap, and none for a scroll.
  root.addEventListener("click", (event) => {
    const command = findAttribute(event, "data-do");
    if (command !== null) send({ type: "press", command, pointer: event.detail > 0 });
    const route = findAttribute(event, "href");
    if (route?.startsWith("#")) reopenIfCurrent(route, send);
  });
  root.addEventListener("contextmenu", (event) => {
    if (press(findAttribute(event, "data-alt-do"))) event.preventDefault();
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    press(findAttribute(event, "data-submit-do"), new FormData(form).get("value"));
  });
  root.addEventListener("input", (event) => {
    const command = findAttribute(event, "data-input-do");
    const { value } = /** @type {HTMLInputElement} */ (event.target);
    if (command !== null) press(`${command} ${value}`);
  });
  root.addEventListener("close", (event) => press(findAttribute(event, "data-close-do")), true);
  reportWebglTo(send);
  listenForPicks(root);
  listenForCameraGestures(root, send);
  listenForDrags(root, send);
  listenForHandling(root, send);
  listenForPreviews(root, send);
  listenForFiles(root, send);

  addEventListener("keydown", (event) => {
    const { key, code, repeat, ctrlKey: ctrl, metaKey: meta, altKey: alt, shiftKey: shift } = event;
    if (root.querySelector("dialog[open]")) return;
    const typing = isInField(event);
    if (typing && !ctrl && !meta) return;
    const focused = findAttribute(event, "data-do");
    if (send({ type: "key", key, code, repeat, ctrl, meta, alt, shift, focused, typing })) {
      event.preventDefault();
    }
  });
  // Python restores the scroll position. The browser would do it before the screen is replaced.
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => {
    send({ type: "route", route: location.hash, scroll: scrollY });
  });
  addEventListener("resize", () => send({ type: "window", ...describeWindow() }));
  reducedMotionQuery.addEventListener("change", () =>
    send({ type: "window", ...describeWindow() }),
  );
  addEventListener("storage", (event) => {
    if (event.key === null || event.key.startsWith(prefix)) sendStorage();
  });
  document.addEventListener("visibilitychange", () => {
    // A frozen tab misses storage events.
    if (!document.hidden) sendStorage();
    send({ type: "visibility", visible: !document.hidden });
  });
  // Some browsers leave a page without hiding it first.
  addEventListener("pagehide", () => send({ type: "visibility", visible: false }));
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) send({ type: "visibility", visible: !document.hidden });
  });
}

/**
 * Opens a route again if it is the current one, since the browser then sends no `hashchange`.
 * Returns whether it was.
 * @param {string} route
 * @param {Send} send
 */
export function reopenIfCurrent(route, send) {
  const same = new URL(route, location.href).hash === location.hash;
  if (same) send({ type: "route", route: location.hash });
  return same;
}

/** @param {Event} event */
function isInField(event) {
  const isText = event.target instanceof HTMLInputElement && event.target.type === "text";
  return isText || findAttribute(event, "data-input-do") !== null;
}

/**
 * Returns an attribute of the event's target, or of its nearest ancestor that has it.
 * @param {Event} event
 * @param {string} attribute
 */
function findAttribute(event, attribute) {
  return findTarget(event)?.closest(`[${attribute}]`)?.getAttribute(attribute) ?? null;
}
