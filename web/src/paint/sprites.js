// Drawings are made once for each size and then only copied, which keeps a click's paint short.

/** @import { Pen } from "./shapes.js" */

const MOST_PIXELS = 16_000_000;

/** @type {Map<string, HTMLCanvasElement>} */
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
  let canvas = sprites.get(fullKey);
  if (!canvas) {
    if (pixels > MOST_PIXELS) {
      sprites.clear();
      pixels = 0;
    }
    canvas = Object.assign(document.createElement("canvas"), { width, height });
    draw(penOf(canvas));
    sprites.set(fullKey, canvas);
    pixels += width * height;
  }
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser gave no canvas to draw on.");
  return pen;
}

/** A canvas with a board's cells laid over it. */
export class Sheet {
  /**
   * @param {Pen} pen
   * @param {number} cell pixels to a cell
   * @param {number} rim cells between the canvas's edge and the board
   */
  constructor(pen, cell, rim) {
    this.pen = pen;
    this.cell = cell;
    this.rim = rim;
  }

  /**
   * Makes this point of the board the origin, with a cell as the unit.
   * @param {number} x
   * @param {number} y
   */
  origin(x, y, scale = 1) {
    const { cell, rim } = this;
    this.pen.setTransform(cell * scale, 0, 0, cell * scale, (rim + x) * cell, (rim + y) * cell);
  }

  /** @param {{ columns: number, rows: number }} board */
  clipTo({ columns, rows }) {
    const { pen, cell, rim } = this;
    const edge = Math.floor(rim * cell); // whole pixels clip fastest
    pen.resetTransform();
    pen.beginPath();
    pen.rect(edge, edge, Math.ceil(columns * cell) + 1, Math.ceil(rows * cell) + 1);
    pen.clip();
  }

  /**
   * Copies a drawing, centred on a point of the board and aligned to whole pixels.
   * @param {string} key
   * @param {number} x
   * @param {number} y
   * @param {number} span its width in cells
   * @param {(pen: Pen) => void} draw
   */
  stamp(key, x, y, span, draw) {
    const { pen, cell, rim } = this;
    const side = Math.ceil(cell * span);
    const image = sprite(key, side, side, (spritePen) => {
      spritePen.setTransform(side / span, 0, 0, side / span, side / 2, side / 2);
      draw(spritePen);
    });
    pen.resetTransform();
    /** @param {number} centre */
    const corner = (centre) => Math.round((rim + centre) * cell - side / 2);
    pen.drawImage(image, corner(x), corner(y));
  }
}
