// Keeps the second half of a double tap from pressing something that the first half brought up.
// Quick taps on a control that stays where it is, such as a mirror, all count.

import { findElementAt, findTarget, locateClick } from "./picking.js";

const DOUBLE_TAP_MILLISECONDS = 500;
// Someone who is tapping away may not notice at once that the level is won.
const AFTER_CLEAR_MILLISECONDS = 1500;
const DOUBLE_TAP_PIXELS = 24;
const CONTROLS = "[data-do], a, button, label, input, select, summary";

/**
 * @typedef {{ x: number, y: number, time: number, control: Element | null,
 *   command: string | null, name: string | null, inPlay: boolean }} Tap
 */

/** @param {HTMLElement} root */
export function guardAgainstDoubleTaps(root) {
  /** @type {Tap | undefined} */
  let last;
  /** @type {Element[]} */
  let shielded = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const liftShield = () => {
    clearTimeout(timer);
    for (const control of shielded) control.removeAttribute("data-just-appeared");
    shielded = [];
  };

  // Marks new controls, so that a script waits for the guard to end and loses no click.
  const shieldNewControls = () => {
    liftShield();
    const left = last ? last.time + getGuardTime(last) - performance.now() : 0;
    if (!last || left <= 0 || isSameControl(last, findControlAt(last))) return;
    shielded = findControlsNear(last);
    for (const control of shielded) control.setAttribute("data-just-appeared", "");
    timer = setTimeout(liftShield, Math.ceil(left));
  };

  /** @param {MouseEvent} click */
  const guard = (click) => {
    if (click.detail === 0) return; // made by a key
    if (last && isSecondTap(last, click) && !isSameControl(last, findControlAt(last))) {
      click.preventDefault();
      click.stopImmediatePropagation();
      return;
    }
    const control = findTarget(click)?.closest(CONTROLS) ?? null;
    const [{ clientX: x, clientY: y }, time] = [locateClick(click), click.timeStamp];
    const inPlay = root.querySelector(".panel.clear") === null;
    last = { x, y, time, control, command: getCommand(control), name: getName(control), inPlay };
    liftShield();
    requestAnimationFrame(shieldNewControls);
  };

  root.addEventListener("click", guard, true);
  addEventListener("hashchange", () => requestAnimationFrame(shieldNewControls));
}

/**
 * @param {Tap} first
 * @param {MouseEvent} click
 */
function isSecondTap(first, click) {
  const isNear = Math.hypot(click.clientX - first.x, click.clientY - first.y) < DOUBLE_TAP_PIXELS;
  return isNear && (click.detail === 2 || click.timeStamp - first.time < getGuardTime(first));
}

/**
 * Returns for how long after a tap the controls that it brought up are guarded.
 * @param {Tap} tap
 */
function getGuardTime(tap) {
  const isOnClearCard = document.elementFromPoint(tap.x, tap.y)?.closest(".panel.clear");
  return isOnClearCard && tap.inPlay ? AFTER_CLEAR_MILLISECONDS : DOUBLE_TAP_MILLISECONDS;
}

/**
 * Says whether this is the control that was tapped. A tap changes a mirror's name and a stepper's
 * command, so it is enough that one of the two has stayed.
 * @param {Tap} tap
 * @param {Element | null} control
 */
function isSameControl(tap, control) {
  if (tap.command !== null && tap.command === getCommand(control)) return true;
  return control === tap.control && tap.name === getName(control);
}

/** @param {Tap} tap */
function findControlsNear({ x, y }) {
  const offsets = [-DOUBLE_TAP_PIXELS, 0, DOUBLE_TAP_PIXELS];
  const found = offsets.flatMap((dx) =>
    offsets.map((dy) => findControlAt({ x: x + dx, y: y + dy })),
  );
  return found.filter((control) => control !== null);
}

/** @param {{ x: number, y: number }} point */
function findControlAt({ x, y }) {
  return findElementAt({ clientX: x, clientY: y })?.closest(CONTROLS) ?? null;
}

/** @param {Element | null} control */
function getCommand(control) {
  return control?.getAttribute("data-do") ?? control?.getAttribute("href") ?? null;
}

/** @param {Element | null} control */
function getName(control) {
  return control?.getAttribute("aria-label") ?? control?.textContent ?? null;
}
