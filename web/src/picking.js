// Finds the element that a pointer means. In 3D that is the element of whatever is drawn under the
// pointer, and anywhere else it is simply the element there.

import { pickInSpace } from "./space-host.js";

const TARGETS = "[data-cell], [data-body], [data-face]";
// A script or a screen reader aims at an element's very centre, even if a wall hides that.
const CENTRE_PIXELS = 1.5;

/** @type {PointerEvent | undefined} */
let lastPress;
/** @type {Element | undefined} */
let hovered;

/** @param {HTMLElement} root */
export function listenForPicks(root) {
  /** @param {PointerEvent} event */
  const notePress = (event) => {
    lastPress = event;
  };
  addEventListener("pointerdown", notePress, true);
  root.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch" || event.buttons) return;
    const target = findTarget(event);
    if (target === hovered) return;
    hovered?.removeAttribute("data-hovered");
    hovered = target?.closest(".in-3d") ? target : undefined;
    hovered?.setAttribute("data-hovered", "");
  });
}

/**
 * Returns the element that an event is meant for. Use it in place of `event.target`.
 * @param {Event} event
 */
export function findTarget(event) {
  if (!(event.target instanceof Element)) return undefined;
  const isClick = event.type === "click" || event.type === "contextmenu";
  const isByKey = event instanceof PointerEvent && isClick && !event.pointerType && !event.detail;
  if (!(event instanceof MouseEvent) || isByKey) return event.target;
  const { clientX, clientY } = isClick ? locateClick(event) : event;
  return pick(event.target, clientX, clientY);
}

/**
 * Returns where a click was made. A phone moves a tap to the nearest small element, but a ray must
 * start from the finger's own place.
 * @param {MouseEvent} click
 */
export function locateClick(click) {
  const isIn3d = click.target instanceof Element && click.target.closest(".in-3d");
  return (isIn3d && lastPress) || click;
}

/**
 * Returns the element that is meant by a point of the window, as during a drag.
 * @param {{ clientX: number, clientY: number }} point
 */
export function findElementAt({ clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  return element ? pick(element, clientX, clientY) : undefined;
}

/** @type {(element: Element, x: number, y: number) => Element} */
function pick(element, x, y) {
  const stage = element.closest(".stage.in-3d");
  if (!stage || element.closest("button:not([data-face]), a")) return element;
  if (element.matches(TARGETS) && isHit(element, x, y)) return element;
  return pickInSpace(x, y, stage.querySelectorAll(TARGETS)) ?? stage.firstElementChild ?? stage;
}

/**
 * Returns whether a point is on a round button, or at the centre of any other element.
 * @type {(element: Element, x: number, y: number) => boolean}
 */
function isHit(element, x, y) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const reach = element.matches("button") ? width / 2 : CENTRE_PIXELS;
  return Math.hypot(left + width / 2 - x, top + height / 2 - y) <= reach;
}
