// Caches each drawing as a sprite for each size, which keeps a click's paint short.

/** @import { Pen } from "./shapes.js" */

export const MOST_PIXELS = 16_000_000;

/** @type {Map<string, ImageBitmap>} In the order of their last use. */
const sprites = new Map();
let pixels = 0;

/**
 * @param {string} key names the drawing, apart from its size
 * @param {number} width
 * @param {number} height
 * @param {(pen: Pen) => void} draw
 */
export function sprite(key, width, height, draw) {
  const fullKey = `${width}x${height} ${key}`;
  let image = sprites.get(fullKey);
  if (image) {
    sprites.delete(fullKey);
  } else {
    const canvas = new OffscreenCanvas(width, height);
    draw(required(canvas.getContext("2d")));
    image = canvas.transferToImageBitmap();
    pixels += width * height;
    makeRoom();
  }
  sprites.set(fullKey, image);
  return image;
}

/** Drops the sprites that have gone longest unused, so those of the board in play stay. */
function makeRoom() {
  for (const [key, image] of sprites) {
    if (pixels <= MOST_PIXELS) return;
    pixels -= image.width * image.height;
    sprites.delete(key);
    image.close();
  }
}

/** @param {Pen | null} pen */
export function required(pen) {
  if (!pen) throw new Error("The browser gave no canvas to draw on.");
  return pen;
}

export function forgetSprites() {
  sprites.clear();
  pixels = 0;
}
