// Defines a sheet, which is a canvas measured in a board's cells, and a stamp, which is a drawing
// that is made once and then copied onto a sheet.

/** @import { Area } from "./damage.js" */
/** @import { Pen } from "./shapes.js" */

import { EVERYWHERE } from "./damage.js";
import { sprite } from "./sprites.js";

/** @typedef {{ key: string, span: number, draw: (pen: Pen) => void }} Stamp `span` is in cells. */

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
    /** @type {Area} What is being painted; drawings that lie outside it are skipped. */
    this.area = EVERYWHERE;
  }

  /**
   * Wipes a part of the board, and keeps all drawing inside it until the pen is restored.
   * @param {Area} area
   */
  begin(area) {
    const { pen, cell, rim } = this;
    const { width, height } = pen.canvas;
    const left = Math.max(Math.floor((rim + area.left) * cell), 0);
    const top = Math.max(Math.floor((rim + area.top) * cell), 0);
    const wide = Math.min(Math.ceil((rim + area.right) * cell), width) - left;
    const tall = Math.min(Math.ceil((rim + area.bottom) * cell), height) - top;
    this.area = area;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, wide, tall);
    pen.clip();
    pen.clearRect(left, top, wide, tall);
  }

  /**
   * Says whether anything within `reach` of the line between two points is being painted.
   * @type {(x1: number, y1: number, x2: number, y2: number, reach: number) => boolean}
   */
  touches(x1, y1, x2, y2, reach) {
    const { area } = this;
    const margin = reach + 2 / this.cell; // for rounding to pixels
    return (
      Math.max(x1, x2) + margin > area.left &&
      Math.min(x1, x2) - margin < area.right &&
      Math.max(y1, y2) + margin > area.top &&
      Math.min(y1, y2) - margin < area.bottom
    );
  }

  /**
   * Makes this point of the board the origin, with a cell as the unit.
   * @param {number} x
   * @param {number} y
   */
  origin(x, y) {
    const { cell, rim } = this;
    this.pen.setTransform(cell, 0, 0, cell, (rim + x) * cell, (rim + y) * cell);
  }

  /** @param {{ columns: number, rows: number }} board */
  clipTo({ columns, rows }) {
    const { pen, cell, rim } = this;
    const edge = Math.floor(rim * cell); // whole pixels clip fastest
    pen.beginPath();
    pen.rect(edge, edge, Math.ceil(columns * cell) + 1, Math.ceil(rows * cell) + 1);
    pen.clip();
  }

  /**
   * Copies a drawing, centred on a point of the board. At rest it lies on whole pixels.
   * The pen must have no transform.
   * @param {Stamp} stamp
   * @param {number} x
   * @param {number} y
   * @param {{ turn: number, scale: number } | null} pose
   */
  stamp(stamp, x, y, pose = null) {
    const { pen, cell, rim } = this;
    if (!this.touches(x, y, x, y, stamp.span * (pose ? 1 : 0.5))) return;
    const image = this.imageOf(stamp);
    const half = Math.ceil(cell * stamp.span) / 2;
    const [across, down] = [(rim + x) * cell, (rim + y) * cell];
    if (pose) {
      pen.setTransform(pose.scale, 0, 0, pose.scale, across, down);
      pen.rotate(pose.turn);
      pen.drawImage(image, -half, -half);
      pen.resetTransform();
    } else {
      pen.drawImage(image, Math.round(across - half), Math.round(down - half));
    }
  }

  /** @param {Stamp} stamp */
  imageOf({ key, span, draw }) {
    const side = Math.ceil(this.cell * span);
    return sprite(key, side, side, (pen) => {
      pen.setTransform(side / span, 0, 0, side / span, side / 2, side / 2);
      draw(pen);
    });
  }
}
