// Keeps each canvas sharp and in step with its scene. Nothing is painted while nothing changes.

/** @import { Framing, Scene } from "../types.js" */

import { drawBeams, drawGlints } from "./beams.js";
import { drawBench } from "./bench.js";
import { Motion } from "./motion.js";
import { drawMount } from "./mounts.js";
import { drawCut, drawPiece } from "./pieces.js";
import { penOf, Sheet } from "./sprites.js";

/** @type {Record<Framing, number>} The margin round a board, in cells. */
export const RIMS = { bench: 0.2, card: 0.12, bare: 0 };

// A receiver's halo reaches past its cell.
const RECEIVER_SPAN = 1.4;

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

export function dropDetachedPictures() {
  for (const canvas of pictures.keys()) {
    if (canvas.isConnected) continue;
    sizes.unobserve(canvas);
    pictures.delete(canvas);
  }
}

class Picture {
  #pen;
  #scene;
  #framing;
  #signature;
  #motion = new Motion();
  #sized = false;
  #nextFrame = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Scene} scene
   * @param {Framing} framing
   */
  constructor(canvas, scene, framing) {
    this.#pen = penOf(canvas);
    this.#scene = scene;
    this.#framing = framing;
    this.#signature = framing + JSON.stringify(scene);
  }

  /**
   * @param {Scene} scene
   * @param {Framing} framing
   */
  show(scene, framing) {
    const signature = framing + JSON.stringify(scene);
    if (signature === this.#signature) return;
    this.#motion.follow(this.#scene, scene);
    [this.#scene, this.#framing, this.#signature] = [scene, framing, signature];
    this.#paint();
  }

  /** @param {ResizeObserverEntry} entry */
  resize({ contentRect, devicePixelContentBoxSize }) {
    const { canvas } = this.#pen;
    const [width, height] = [contentRect.width, contentRect.height].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    // The exact box knows how the edges fell on the pixels, but ignores an emulated ratio.
    const exact = devicePixelContentBoxSize?.[0];
    const trusted = exact && Math.abs(exact.inlineSize - Number(width)) <= 1;
    canvas.width = trusted ? exact.inlineSize : Number(width);
    canvas.height = trusted ? exact.blockSize : Number(height);
    this.#sized = canvas.width > 0 && canvas.height > 0;
    this.#paint();
  }

  #paint() {
    cancelAnimationFrame(this.#nextFrame);
    if (!this.#sized) return;
    if (this.#motion.advance()) this.#nextFrame = requestAnimationFrame(() => this.#paint());
    paintScene(this.#pen, this.#scene, this.#framing, this.#motion);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {Framing} framing
 * @param {Motion} motion
 */
function paintScene(pen, scene, framing, motion) {
  const { width, height } = pen.canvas;
  const sheet = new Sheet(pen, width / (scene.columns + 2 * RIMS[framing]), RIMS[framing]);
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  if (framing !== "bare") {
    drawBench(sheet, scene, framing);
    for (const [column, row, look] of scene.pieces) {
      if (!look.mount) continue;
      const key = `mount ${look.mount} ${look.mount === "slot" ? look.kind : ""}`;
      sheet.stamp(key, column + 0.5, row + 0.5, 1.1, (stampPen) => drawMount(stampPen, look));
    }
    drawBeams(sheet, scene);
    drawGlints(sheet, scene);
  }
  for (const [column, row, look] of scene.pieces) {
    const [x, y, pose] = [column + 0.5, row + 0.5, motion.poseAt(column, row)];
    if (pose) {
      sheet.origin(x, y, pose.scale);
      pen.rotate((-pose.lag * Math.PI) / 180);
      drawPiece(pen, look);
    } else {
      const span = look.state === "active" ? RECEIVER_SPAN : 1.1;
      sheet.stamp(JSON.stringify(look), x, y, span, (stampPen) => drawPiece(stampPen, look));
    }
  }
  for (const [column, row] of scene.cuts) sheet.stamp("cut", column + 0.5, row + 0.5, 1, drawCut);
  motion.drawRipples(sheet, scene);
}
