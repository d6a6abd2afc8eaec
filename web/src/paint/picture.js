// Keeps each canvas sharp and in step with its scene. Nothing is painted while nothing changes.

/** @import { Framing, Look, Scene } from "../types.js" */
/** @import { Area } from "./damage.js" */
/** @import { Pen } from "./shapes.js" */

import { difference, EVERYWHERE, NOWHERE } from "./damage.js";
import { paintFlat } from "./flat.js";
import { Motion } from "./motion.js";
import { Sheet } from "./sheet.js";
import { prepareSpares } from "./spares.js";
import { forgetSprites, required } from "./sprites.js";

/** @type {Record<Framing, number>} The margin round a board, in cells. */
export const RIMS = { bench: 0.2, card: 0.12, bare: 0.08 };

// A board that is zoomed in could ask for a canvas larger than a phone will give.
const MOST_CANVAS_PIXELS = 6_000_000;

/** @type {Map<Element, Picture>} */
const pictures = new Map();

// It reports a new canvas too, after layout and before the browser paints that frame.
const sizes = new ResizeObserver((entries) => {
  for (const entry of entries) pictures.get(entry.target)?.resize(entry);
});

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Framing} framing
 */
export function showPicture(canvas, scene, framing) {
  const known = pictures.get(canvas);
  if (known) {
    known.show(scene, framing);
    return;
  }
  pictures.set(canvas, new Picture(canvas, scene, framing));
  try {
    sizes.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    sizes.observe(canvas); // Safari has no such box
  }
}

/**
 * Asks for the sprites of these looks to be made ahead of need, at this canvas's size.
 * @type {(canvas: HTMLCanvasElement, looks: Look[]) => void}
 */
export function expectLooks(canvas, looks) {
  pictures.get(canvas)?.expect(looks);
}

/** @param {HTMLCanvasElement} canvas */
export function skipMotionOn(canvas) {
  pictures.get(canvas)?.skipMotion();
}

export function dropDetachedPictures() {
  for (const canvas of pictures.keys()) {
    if (canvas.isConnected) continue;
    sizes.unobserve(canvas);
    pictures.delete(canvas);
  }
}

class Picture {
  #canvas;
  #pen;
  #scene;
  #animated;
  #framing;
  /** @type {Look[] | undefined} */
  #expected;
  #motion = new Motion();
  #sized = false;
  #nextFrame = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Scene} scene
   * @param {Framing} framing
   */
  constructor(canvas, scene, framing) {
    this.#canvas = canvas;
    this.#pen = required(canvas.getContext("2d"));
    this.#scene = scene;
    this.#animated = scene;
    this.#framing = framing;
    // A phone may drop a background tab's pixels, and only changes are painted after the first.
    canvas.addEventListener("contextrestored", () => {
      forgetSprites();
      this.#paint(EVERYWHERE);
    });
  }

  /**
   * @param {Scene} scene
   * @param {Framing} framing
   */
  show(scene, framing) {
    if (scene === this.#scene && framing === this.#framing) return;
    // A preview is still, and what follows it is animated from the board as it really was.
    this.#motion.follow(this.#animated, scene);
    if (scene.motion) this.#animated = scene;
    const changed = difference(this.#scene, scene);
    [this.#scene, this.#framing] = [scene, framing];
    this.#paint(changed);
  }

  skipMotion() {
    this.#motion.skip();
  }

  /** @param {ResizeObserverEntry} entry */
  resize({ contentRect, devicePixelContentBoxSize }) {
    const canvas = this.#canvas;
    const sharpest = Math.sqrt(MOST_CANVAS_PIXELS / (contentRect.width * contentRect.height));
    const [width, height] = [contentRect.width, contentRect.height].map((length) =>
      Math.round(length * Math.min(devicePixelRatio, sharpest)),
    );
    // The exact box knows how the edges fell on the pixels, but ignores an emulated ratio.
    const exact = devicePixelContentBoxSize?.[0];
    const trusted = exact && Math.abs(exact.inlineSize - Number(width)) <= 1;
    canvas.width = trusted ? exact.inlineSize : Number(width);
    canvas.height = trusted ? exact.blockSize : Number(height);
    this.#sized = canvas.width > 0 && canvas.height > 0;
    this.#paint(EVERYWHERE);
    this.#prepare();
  }

  /** @param {Look[]} looks */
  expect(looks) {
    this.#expected = looks;
    this.#prepare();
  }

  #prepare() {
    if (!this.#expected || !this.#sized) return;
    prepareSpares(sheetFor(this.#pen, this.#scene, this.#framing), this.#scene, this.#expected);
  }

  /** @param {Area} changed */
  #paint(changed) {
    cancelAnimationFrame(this.#nextFrame);
    if (!this.#sized) return;
    const area = this.#motion.advance(changed);
    if (this.#motion.running) this.#nextFrame = requestAnimationFrame(() => this.#paint(NOWHERE));
    if (area === NOWHERE) return;
    const sheet = sheetFor(this.#pen, this.#scene, this.#framing);
    sheet.begin(area);
    paintFlat(sheet, this.#scene, this.#framing, this.#motion);
    this.#motion.drawRipples(sheet, this.#scene);
    this.#pen.restore();
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Framing} framing
 */
function sheetFor(pen, scene, framing) {
  return new Sheet(pen, pen.canvas.width / (scene.columns + 2 * RIMS[framing]), RIMS[framing]);
}
