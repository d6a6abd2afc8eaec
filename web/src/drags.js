// Tells Python which cells a held pointer crosses, on a grid that has `data-drag`.

/** @import { Send } from "./types.js" */

import { findElementAt } from "./picking.js";

// In screen pixels. Just under the 8 at which Chromium on Android begins a scroll.
const TAP_WOBBLE = 7;

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenForDrags(root, send) {
  /** @type {{ pointer: number, cell: string, moved: boolean } | null} */
  let drag = null;
  let justDragged = false;
  /** @param {string} command */
  const press = (command) => send({ type: "press", command, pointer: true });

  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== drag?.pointer) return;
    justDragged = drag.moved;
    drag = null;
    if (justDragged) press("drag-end");
    setTimeout(() => {
      justDragged = false;
    });
  };

  root.addEventListener("pointerdown", (event) => {
    const cell = findCellAt(event);
    if (cell && event.isPrimary && event.button === 0) {
      drag = { pointer: event.pointerId, cell, moved: false };
      if (event.pointerType === "touch") preventFling(event);
    }
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.pointer) return;
    const cell = findCellAt(event);
    if (!cell || cell === drag.cell) return;
    const last = drag.cell;
    Object.assign(drag, { cell, moved: true });
    press(`drag ${last} ${cell}`);
  });
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
  // A drag that comes back to where it began also ends in a click.
  root.addEventListener("click", (event) => justDragged && event.stopImmediatePropagation(), true);
}

/**
 * Chromium takes a quick stroke for a fling even where nothing scrolls, and spends the next tap
 * on stopping it. Only cancelling the stroke from its first move prevents that. A wobbly tap and
 * a pinch are left alone.
 * @param {PointerEvent} down
 */
export function preventFling({ target, screenX, screenY }) {
  const lifted = new AbortController();
  const { signal } = lifted;
  /** @param {Event} event */
  const cancel = (event) => {
    const [finger, second] = /** @type {TouchEvent} */ (event).touches;
    if (!finger || second || !event.cancelable) return;
    const travelled = Math.hypot(finger.screenX - screenX, finger.screenY - screenY);
    if (travelled > TAP_WOBBLE) event.preventDefault();
  };
  // On the cell alone, so that scrolling elsewhere never waits for the page.
  target?.addEventListener("touchmove", cancel, { passive: false, signal });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, () => lifted.abort(), { signal });
  }
}

/**
 * Finds the cell under the pointer by its place, since a touch keeps the target that it began on.
 * @param {PointerEvent} event
 */
function findCellAt(event) {
  return findElementAt(event)?.closest("[data-drag] [data-cell]")?.getAttribute("data-cell");
}
