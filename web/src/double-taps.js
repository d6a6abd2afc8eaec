// Keeps the second half of a double tap from pressing something that the first half brought up.
// Quick taps on a control that stays where it is, such as a mirror, all count.

const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 24;
const CONTROLS = "[data-do], a, button, label, input, select, summary";

/**
 * @typedef {{ x: number, y: number, time: number, control: Element | null,
 *   command: string | null, name: string | null }} Tap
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

  // A script that waits until a control can be clicked then waits out the guard, and loses no click.
  const shieldNewControls = () => {
    liftShield();
    const left = last ? last.time + DOUBLE_TAP_MILLISECONDS - performance.now() : 0;
    if (!last || left <= 0 || isSame(last, controlAt(last))) return;
    shielded = controlsNear(last);
    for (const control of shielded) control.setAttribute("data-just-appeared", "");
    timer = setTimeout(liftShield, Math.ceil(left));
  };

  /** @param {MouseEvent} click */
  const guard = (click) => {
    if (click.detail === 0) return; // made by a key
    if (last && isSecondHalf(last, click) && !isSame(last, controlAt(last))) {
      click.preventDefault();
      click.stopImmediatePropagation();
      return;
    }
    const control = click.target instanceof Element ? click.target.closest(CONTROLS) : null;
    const { clientX: x, clientY: y, timeStamp: time } = click;
    last = { x, y, time, control, command: commandOf(control), name: nameOf(control) };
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
function isSecondHalf(first, click) {
  const isNear = Math.hypot(click.clientX - first.x, click.clientY - first.y) < DOUBLE_TAP_PIXELS;
  return isNear && (click.detail === 2 || click.timeStamp - first.time < DOUBLE_TAP_MILLISECONDS);
}

/**
 * Whether this is the control that was tapped. A mirror's name changes and a stepper's command
 * does, so it is enough that one of the two has stayed.
 * @param {Tap} tap
 * @param {Element | null} control
 */
function isSame(tap, control) {
  if (tap.command !== null && tap.command === commandOf(control)) return true;
  return control === tap.control && tap.name === nameOf(control);
}

/** @param {Tap} tap */
function controlsNear({ x, y }) {
  const offsets = [-DOUBLE_TAP_PIXELS, 0, DOUBLE_TAP_PIXELS];
  const found = offsets.flatMap((dx) => offsets.map((dy) => controlAt({ x: x + dx, y: y + dy })));
  return found.filter((control) => control !== null);
}

/** @param {{ x: number, y: number }} point */
function controlAt({ x, y }) {
  return document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
}

/** @param {Element | null} control */
function commandOf(control) {
  return control?.getAttribute("data-do") ?? control?.getAttribute("href") ?? null;
}

/** @param {Element | null} control */
function nameOf(control) {
  return control?.getAttribute("aria-label") ?? control?.textContent ?? null;
}
