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
  /** @type {{ down: PointerEvent, verb: string, cell: string, moved: boolean } | null} */
  let drag = null;
  let justDragged = false;
  /** @param {string} command */
  const press = (command) => send({ type: "press", command, pointer: true });

  /** @param {"drag-end" | "drag-cancel"} command */
  const end = (command) => {
    justDragged = drag?.moved ?? false;
    drag = null;
    if (justDragged) press(command);
    setTimeout(() => {
      justDragged = false;
    });
  };

  /** @param {PointerEvent} event */
  const isDragging = (event) => event.pointerId === drag?.down.pointerId;

  root.addEventListener("pointerdown", (event) => {
    // A second finger means a pinch, so what the first has drawn was not meant.
    if (!event.isPrimary) return end("drag-cancel");
    const target = findTargetAt(event);
    const cell = readCell(target);
    if (cell && event.button === 0) {
      const verb = target?.hasAttribute("data-beside") ? "drag-from-face" : "drag";
      drag = { down: event, verb, cell, moved: false };
      if (event.pointerType === "touch") preventFling(event);
    }
  });
  addEventListener("pointermove", (event) => {
    if (!drag || !isDragging(event)) return;
    const { clientX, clientY } = drag.down;
    const travelled = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    if (!drag.moved && event.pointerType === "touch" && travelled <= TAP_WOBBLE) return;
    const cell = readCell(findTargetAt(event));
    if (!cell || cell === drag.cell) return;
    const last = drag.cell;
    Object.assign(drag, { cell, moved: true });
    press(`${drag.verb} ${last} ${cell}`);
  });
  addEventListener("pointerup", (event) => isDragging(event) && end("drag-end"));
  addEventListener("pointercancel", (event) => isDragging(event) && end("drag-cancel"));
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
function findTargetAt(event) {
  return findElementAt(event)?.closest("[data-drag] :is([data-cell], [data-beside])");
}

/**
 * Returns the cell that an element stands for. A block's face stands for the cell beside it.
 * @param {Element | null | undefined} target
 */
function readCell(target) {
  return target?.getAttribute("data-beside") ?? target?.getAttribute("data-cell");
}
