// Orbits, zooms and pans a stage that has `data-camera`, by drag, pinch and wheel. The page has the
// camera only while a gesture lasts, and tells Python where it came to rest.

/** @import { Send } from "./types.js" */

import { preventFling } from "./drags.js";
import { findTarget } from "./picking.js";
import { followGesture } from "./space-host.js";

const LEAST_DRAG_PIXELS = 10;
const DEGREES_PER_PIXEL = 0.45;
const WHEEL_PIXELS_TO_DOUBLE = 450;
const WHEEL_LINE_PIXELS = 40;
const WHEEL_PAUSE_MILLISECONDS = 180;
const MIDDLE_BUTTON = 1;
// A drag that begins on one of these is for it, and never moves the camera.
const DRAGGED = "button, [data-grab], [data-cell].open, [data-drag] [data-cell]";

/** @typedef {{ x: number, y: number }} Point */

/** Holds the camera during one gesture, and shows it by transforming the bench. */
class Gesture {
  #stage;
  #bench;
  /** @type {{ yaw: number, pitch: number, zoom: number, pan: [number, number],
   *   pitches: [number, number], mostZoom: number }} */
  #start;
  #box;
  #angle;
  #scale = 1;
  #shift = { x: 0, y: 0 };

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#bench = /** @type {HTMLElement} */ (stage.querySelector(".bench"));
    this.#start = JSON.parse(stage.dataset.camera ?? "");
    this.#box = this.#bench.getBoundingClientRect();
    this.#angle = { yaw: this.#start.yaw, pitch: this.#start.pitch };
    stage.setAttribute("data-gesture", "");
  }

  /** @param {Point} pixels */
  orbit({ x, y }) {
    const { yaw, pitch } = this.#angle;
    this.#angle = {
      yaw: yaw - x * DEGREES_PER_PIXEL,
      pitch: clamp(pitch + y * DEGREES_PER_PIXEL, ...this.#start.pitches),
    };
    followGesture(this.#angle);
  }

  /**
   * Zooms about a point of the window, and then pans.
   * @type {(factor: number, about: Point, pixels?: Point) => void}
   */
  zoomAndPan(factor, about, pixels = { x: 0, y: 0 }) {
    const { zoom, mostZoom } = this.#start;
    const scale = clamp(this.#scale * factor, 1 / zoom, mostZoom / zoom);
    const [grown, rest] = [scale / this.#scale - 1, this.#measureStartingPan()];
    const { x, y, width, height } = this.#box;
    /** @type {(axis: "x" | "y", middle: number, length: number) => number} */
    const move = (axis, middle, length) => {
      const shift = this.#shift[axis];
      const spare = (length * (scale - 1 / zoom)) / 2;
      const wanted = shift + grown * (middle + shift - about[axis]) + pixels[axis];
      return clamp(wanted, -spare - rest[axis], spare - rest[axis]);
    };
    this.#shift = { x: move("x", x + width / 2, width), y: move("y", y + height / 2, height) };
    this.#scale = scale;
    this.#bench.style.transform = `translate(${this.#shift.x}px, ${this.#shift.y}px) scale(${scale})`;
    followGesture(this.#angle);
  }

  /** @param {Send} send */
  finish(send) {
    const [rest, cell] = [this.#measureStartingPan(), this.#measureCell() * this.#scale];
    const pan = [(rest.x + this.#shift.x) / cell, (rest.y + this.#shift.y) / cell];
    const numbers = [this.#angle.yaw, this.#angle.pitch, this.#start.zoom * this.#scale, ...pan];
    this.#bench.style.transform = "";
    this.#stage.removeAttribute("data-gesture");
    if (!this.#stage.isConnected) return;
    send({ type: "press", command: `camera ${numbers.join(" ")}`, pointer: true });
    followGesture();
  }

  #measureCell() {
    const rim = Number(document.documentElement.style.getPropertyValue("--rim"));
    return this.#box.width / (Number(this.#bench.style.getPropertyValue("--columns")) + 2 * rim);
  }

  #measureStartingPan() {
    const [x, y] = this.#start.pan;
    return { x: x * this.#measureCell(), y: y * this.#measureCell() };
  }
}

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenForCameraGestures(root, send) {
  /** @type {Gesture | undefined} */
  let gesture;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {"orbit" | "pan" | undefined} What a drag with the first pointer alone does. */
  let dragging;
  /** @type {HTMLElement | null} */
  let pressedStage = null;
  let ignoresClick = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let wheelTimer;

  const finish = () => {
    clearTimeout(wheelTimer);
    gesture?.finish(send);
    gesture = undefined;
  };

  /** @param {PointerEvent} event */
  const press = (event) => {
    if (event.isPrimary) {
      pointers.clear();
      finish();
      ignoresClick = false;
    }
    const stage = findStage(event);
    if (!stage || event.button > MIDDLE_BUTTON) return;
    pressedStage = stage;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (event.isPrimary) dragging = chooseDrag(stage, event);
    if (event.button === MIDDLE_BUTTON) event.preventDefault(); // or the browser would scroll
    if (event.pointerType === "touch") preventFling(event);
  };
  root.addEventListener("pointerdown", press, true);

  addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!last || !pressedStage || !(dragging || other)) return;
    const now = { x: event.clientX, y: event.clientY };
    if (!gesture && measureDistance(now, last) < LEAST_DRAG_PIXELS) return;
    gesture ??= new Gesture(pressedStage);
    ignoresClick = true;
    pointers.set(event.pointerId, now);
    const moved = { x: now.x - last.x, y: now.y - last.y };
    if (other) {
      dragging = undefined; // the finger that stays longest must not swing the board
      const factor = measureDistance(now, other) / (measureDistance(last, other) || 1);
      const middle = { x: (last.x + other.x) / 2, y: (last.y + other.y) / 2 };
      gesture.zoomAndPan(factor, middle, { x: moved.x / 2, y: moved.y / 2 });
    } else if (dragging === "orbit") gesture.orbit(moved);
    else gesture.zoomAndPan(1, now, moved);
  });

  /** @param {PointerEvent} event */
  const release = (event) => pointers.delete(event.pointerId) && !pointers.size && finish();
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  /** @param {MouseEvent} event */
  const swallowClick = (event) => {
    if (ignoresClick && event.detail > 0) event.stopImmediatePropagation();
    ignoresClick = false;
  };
  addEventListener("click", swallowClick, true);

  /** @param {WheelEvent} event */
  const zoomByWheel = (event) => {
    const stage = findStage(event);
    // A trackpad's pinch comes as the wheel with Ctrl.
    const turnsPiece = !gesture && !event.ctrlKey && findTarget(event)?.closest("[data-wheel]");
    if (!stage || turnsPiece || pointers.size) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PIXELS : 1);
    const doublings = -clamp(pixels * (event.ctrlKey ? 4 : 1), -300, 300) / WHEEL_PIXELS_TO_DOUBLE;
    gesture ??= new Gesture(stage);
    gesture.zoomAndPan(2 ** doublings, { x: event.clientX, y: event.clientY });
    clearTimeout(wheelTimer);
    wheelTimer = setTimeout(finish, WHEEL_PAUSE_MILLISECONDS);
  };
  // Only a stage gets the listener, so that scrolling any other screen never waits for the page.
  root.addEventListener("pointerover", (event) =>
    findStage(event)?.addEventListener("wheel", zoomByWheel, { passive: false, capture: true }),
  );
}

/** @param {Event} event */
function findStage({ target }) {
  const stage = target instanceof Element ? target.closest(".stage[data-camera]") : null;
  return /** @type {HTMLElement | null} */ (stage);
}

/** @type {(stage: Element, press: PointerEvent) => "orbit" | "pan" | undefined} */
function chooseDrag(stage, press) {
  if (press.button === MIDDLE_BUTTON) return "pan";
  if (findTarget(press)?.closest(DRAGGED)) return undefined;
  if (stage.matches(".in-3d") && !press.shiftKey) return "orbit";
  return stage.matches(".zoomed") ? "pan" : undefined;
}

/** @type {(a: Point, b: Point) => number} */
function measureDistance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** @type {(value: number, least: number, most: number) => number} */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
