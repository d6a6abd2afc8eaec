// Asks Python for a preview while something with `data-preview` is hovered, held or tabbed to.
// In a chamber, so do the cells and Wait, which show where the walker would go.

/** @import { Send } from "./types.js" */

import { findTarget } from "./picking.js";

const PREVIEWED = '[data-preview], .play.chamber :is([data-cell], [data-body], [data-do="wait"])';
// A finger that lifts sooner than this is tapping, and wants the move itself.
const HOLD_MILLISECONDS = 150;

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenForPreviews(root, send) {
  // It stays the same after a click, so the move just made is seen, and not the one after it.
  /** @type {Element | null} */
  let previewed = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {EventTarget | null | undefined} target */
  const preview = (target) => {
    clearTimeout(timer);
    const pointed = target instanceof Element ? target.closest("[data-do]") : null;
    const control = pointed === previewed || pointed?.matches(PREVIEWED) ? pointed : null;
    if (control === previewed) return;
    previewed = control;
    send({ type: "press", command: `preview ${control?.getAttribute("data-do") ?? ""}` });
  };

  addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch" && !event.buttons) preview(findTarget(event));
    else if (root.querySelector("[data-gesture]")) preview(null); // the camera has this drag
  });
  root.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") return;
    clearTimeout(timer);
    timer = setTimeout(preview, HOLD_MILLISECONDS, findTarget(event));
  });
  // With nothing to go to, a finger has lifted, a pen is out of range or a mouse has left the page.
  addEventListener("pointerout", ({ relatedTarget }) => relatedTarget || preview(null));
  addEventListener("keyup", ({ key }) => key === "Tab" && preview(document.activeElement));
}
