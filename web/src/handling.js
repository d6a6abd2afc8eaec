// Follows a pointer that handles the pieces of a board in play: a drag, a long press or the wheel.
// It reports where the pointer is, and Python says what that means.

/** @import { Send } from "./types.js" */

import { preventFling } from "./drags.js";
import { findElementAt, findTarget } from "./picking.js";

const LONG_PRESS_MILLISECONDS = 600;
const LEAST_DRAG_PIXELS = 12;
const REPORTS_PER_CELL = 8;
const WHEEL_NOTCH_PIXELS = 40;
const WHEEL_PAUSE_MILLISECONDS = 500;
// A long press on these only looks. Any other button acts however long it is held.
const HOLDABLE = ".play :is(.stage, [data-preview], [data-grab])";

/**
 * @typedef {{ down: PointerEvent, source: string | undefined, leeway: number, report: string,
 *   isDragging: boolean, isCancelled: boolean }} Press
 */

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenForHandling(root, send) {
  /** @param {string} command */
  const tell = (command) => send({ type: "press", command, pointer: true });
  listenForPresses(root, tell);
  listenForWheel(root, tell);
}

/**
 * @param {HTMLElement} root
 * @param {(command: string) => void} tell
 */
function listenForPresses(root, tell) {
  /** @type {Press | null} */
  let press = null;
  let ignoresClick = false;

  const cancel = () => {
    if (press?.isDragging && !press.isCancelled) tell("preview");
    if (press) press.isCancelled = true;
  };

  root.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary) return cancel(); // a second finger begins a pinch
    ignoresClick = false;
    const target = findTarget(down);
    if (down.button !== 0 || !target?.closest(HOLDABLE)) return;
    const source = target.closest("[data-grab]")?.getAttribute("data-grab") ?? undefined;
    const { width, height } = target.getBoundingClientRect();
    const leeway = Math.max(LEAST_DRAG_PIXELS, 0.3 * Math.min(width, height));
    press = { down, source, leeway, report: "", isDragging: false, isCancelled: false };
    if (down.pointerType === "touch") preventFling(down);
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.down.pointerId || !press.source || press.isCancelled) return;
    const isAway = hasLeftStart(press, event);
    if (!isAway && !press.isDragging) return;
    press.isDragging = true;
    const report = isAway ? `drag ${describeDrag(press, event)}` : "preview";
    if (report !== press.report) tell(report);
    press.report = report;
    const carried = /** @type {HTMLElement | null} */ (root.querySelector(".carried"));
    carried?.style.setProperty("translate", `${event.clientX}px ${event.clientY}px`);
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    const { down, isDragging, isCancelled } = press;
    const isLong = event.timeStamp - down.timeStamp >= LONG_PRESS_MILLISECONDS;
    ignoresClick = isDragging || isCancelled || isLong;
    if (isDragging && !isCancelled) {
      tell(hasLeftStart(press, event) ? `drop ${describeDrag(press, event)}` : "preview");
    }
    press = null;
  });

  addEventListener("pointercancel", (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    cancel();
    press = null;
  });

  /** @param {KeyboardEvent} event */
  const cancelOnEscape = (event) => {
    if (event.key !== "Escape" || !press) return;
    event.stopImmediatePropagation();
    press.isCancelled = true;
    tell("preview");
  };
  addEventListener("keydown", cancelOnEscape, true);

  /** @param {MouseEvent} event */
  const swallowClick = (event) => {
    if (ignoresClick && event.detail > 0) event.stopImmediatePropagation();
    ignoresClick = false;
  };
  addEventListener("click", swallowClick, true);

  // A phone turns a long press into a right click, which would take a piece.
  /** @param {MouseEvent} event */
  const swallowMenu = (event) => {
    if (!press || press.down.pointerType === "mouse") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("contextmenu", swallowMenu, true);
}

/**
 * @param {Press} press
 * @param {PointerEvent} event
 */
function hasLeftStart({ down, leeway }, { clientX, clientY }) {
  return Math.hypot(clientX - down.clientX, clientY - down.clientY) > leeway;
}

/**
 * Returns what is dragged, where it is now, and where it was gripped.
 * @param {Press} press
 * @param {PointerEvent} event
 */
function describeDrag({ source, down }, event) {
  return `${source} ${locate(event)} from ${locate(down)}`;
}

/**
 * Returns the pointer's place in cells from the picture's corner, and the cell that it is over.
 * @param {PointerEvent} event
 */
function locate({ clientX, clientY }) {
  const grid = document.querySelector('.bench [role="grid"]');
  const bench = /** @type {HTMLElement | null} */ (document.querySelector(".bench"));
  if (!grid || !bench) return "0 0";
  const { left, top, width } = grid.getBoundingClientRect();
  const cell = width / Number(bench.style.getPropertyValue("--columns"));
  const place = [clientX - left, clientY - top].map(
    (pixels) => Math.round((pixels / cell) * REPORTS_PER_CELL) / REPORTS_PER_CELL,
  );
  const over = bench.closest(".in-3d")
    ? findElementAt({ clientX, clientY })
    : document.elementsFromPoint(clientX, clientY).find((each) => each.matches("[data-cell]"));
  return [...place, over?.getAttribute("data-cell") ?? ""].join(" ");
}

/**
 * @param {HTMLElement} root
 * @param {(command: string) => void} tell
 */
function listenForWheel(root, tell) {
  let spin = { cell: "", time: -Infinity, pixels: 0, hasTurned: false };

  /** @param {WheelEvent} event */
  const turn = (event) => {
    const target = findTarget(event);
    if (event.ctrlKey || !target?.closest(".play .stage")) return;
    // On a trackpad, a sideways swipe would go Back.
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return event.preventDefault();
    const cell = target.closest("[data-wheel]")?.getAttribute("data-wheel");
    if (!cell) return;
    event.preventDefault();
    if (cell !== spin.cell || event.timeStamp - spin.time > WHEEL_PAUSE_MILLISECONDS) {
      spin = { cell, time: 0, pixels: 0, hasTurned: false };
    }
    spin.time = event.timeStamp;
    spin.pixels += event.deltaY * (event.deltaMode ? WHEEL_NOTCH_PIXELS : 1);
    if (Math.abs(spin.pixels) < WHEEL_NOTCH_PIXELS) return;
    tell(`wheel ${cell} ${Math.sign(spin.pixels)}${spin.hasTurned ? " more" : ""}`);
    Object.assign(spin, { pixels: 0, hasTurned: true });
  };

  // Only a board gets the listener, so that scrolling any other screen never waits for the page.
  root.addEventListener("pointerover", ({ target }) => {
    const stage = /** @type {Element} */ (target).closest(".play .stage");
    /** @type {HTMLElement | null} */ (stage)?.addEventListener("wheel", turn, { passive: false });
  });
}
