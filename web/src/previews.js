// Asks Python for a preview while a button with `data-preview` is hovered, held or tabbed to.

/** @import { Send } from "./types.js" */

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

  /** @param {EventTarget | null} target */
  const preview = (target) => {
    clearTimeout(timer);
    const pointed = target instanceof Element ? target.closest("button") : null;
    const button = pointed === previewed || pointed?.matches("[data-preview]") ? pointed : null;
    if (button === previewed) return;
    previewed = button;
    send({ type: "press", command: `preview ${button?.getAttribute("data-do") ?? ""}` });
  };

  addEventListener("pointermove", ({ pointerType, buttons, target }) => {
    if (pointerType !== "touch" && !buttons) preview(target);
  });
  root.addEventListener("pointerdown", ({ pointerType, target }) => {
    if (pointerType === "touch") timer = setTimeout(preview, HOLD_MILLISECONDS, target);
  });
  // With nothing to go to, a finger has lifted, a pen is out of range or a mouse has left the page.
  addEventListener("pointerout", ({ relatedTarget }) => relatedTarget || preview(null));
  addEventListener("keyup", ({ key }) => key === "Tab" && preview(document.activeElement));
}
