// Draws the optical bench under the pieces, and the pieces' mounts.

/** @import { Framing, Scene } from "../types.js" */
/** @import { Pen } from "./shapes.js" */

import { drawFloor } from "../places/floor.js";
import { MATERIALS } from "../places/materials.js";
import { PALETTES, shade } from "../places/palettes.js";
import { MOUNTS } from "./mounts.js";
import { circle, fill, stroke } from "./shapes.js";
import { Sheet } from "./sheet.js";
import { sprite } from "./sprites.js";

const CELL_LUMINANCE = 0.0084;

/**
 * @param {Sheet} sheet
 * @param {Scene} scene
 * @param {Framing} framing
 */
export function drawBench(sheet, scene, framing) {
  const { columns, rows, level, place, slice } = scene;
  const { width, height } = sheet.pen.canvas;
  /** @param {Pen} pen */
  const draw = (pen) => {
    const own = new Sheet(pen, sheet.cell, sheet.rim);
    own.origin(0, 0);
    drawFrame(pen, scene, sheet.rim, framing);
    if (place) drawFloor(pen, place, columns, rows, CELL_LUMINANCE);
    else drawPlainFloor(pen, columns, rows);
    pen.resetTransform();
    if (!slice) drawMounts(own, scene);
  };
  // Only a board in play is painted again and again, so only its bench is cached.
  const key = slice ? `slice ${columns} ${rows} ${slice.is_side}` : `${level} ${columns}`;
  if (level) sheet.pen.drawImage(sprite(`bench ${place} ${key}`, width, height, draw), 0, 0);
  else draw(sheet.pen);
}

/**
 * Draws the mounts that never change in play. A flat board's are a part of its bench.
 * @type {(sheet: Sheet, scene: Scene) => void}
 */
export function drawMounts(sheet, { pieces }) {
  for (const [column, row, { mount }] of pieces) {
    if (mount && mount !== "carrier") sheet.stamp(MOUNTS[mount], column + 0.5, row + 0.5);
  }
}

/** @type {(pen: Pen, scene: Scene, rim: number, framing: Framing) => void} */
function drawFrame(pen, { columns, rows, place, slice }, rim, framing) {
  const hue = place && PALETTES[place].frame;
  pen.beginPath();
  pen.roundRect(-rim, -rim, columns + 2 * rim, rows + 2 * rim, rim * 1.3);
  if (framing !== "bench") return fill(pen, hue ? shade(hue, 0.022) : "#0b101b");
  const frame = pen.createLinearGradient(0, 0, 0, rows);
  frame.addColorStop(0, hue ? shade(hue, 0.032) : "#252e42");
  frame.addColorStop(1, hue ? shade(hue, 0.016) : "#151b29");
  fill(pen, frame);
  pen.save();
  pen.clip();
  stroke(pen, "#ffffff1c", 0.03);
  pen.restore();
  if (!place || slice?.is_side) return drawScale(pen, columns, rows, rim, slice?.is_side ?? false);
  const [width = 0, ...dashes] = MATERIALS[place].trim.map((length) => length / 100);
  pen.save();
  pen.beginPath();
  pen.roundRect(-0.55 * rim, -0.55 * rim, columns + 1.1 * rim, rows + 1.1 * rim, 0.8 * rim);
  stroke(pen, shade(PALETTES[place].frame, 0.05), width, dashes);
  pen.restore();
}

/** @type {(pen: Pen, columns: number, rows: number) => void} */
function drawPlainFloor(pen, columns, rows) {
  pen.beginPath();
  pen.roundRect(-0.02, -0.02, columns + 0.04, rows + 0.04, 0.1);
  fill(pen, "#080c15");
  for (let x = 0; x < columns; x++) {
    for (let y = 0; y < rows; y++) {
      pen.beginPath();
      pen.roundRect(x + 0.02, y + 0.02, 0.96, 0.96, 0.07);
      fill(pen, (x + y) % 2 ? "#0d1320" : "#0e1523");
      circle(pen, 0.03, x + 0.5, y + 0.5);
      fill(pen, "#05080e");
      stroke(pen, "#1d2739", 0.012);
    }
  }
}

/**
 * Draws ruler marks along the rim. The side view keeps two edges for its ground and its numbers.
 * @param {Pen} pen
 * @param {number} columns
 * @param {number} rows
 * @param {number} rim
 * @param {boolean} isSide
 */
function drawScale(pen, columns, rows, rim, isSide) {
  pen.beginPath();
  for (let quarter = 1; quarter < 4 * Math.max(columns, rows); quarter++) {
    const at = quarter / 4;
    const [near, far] = [rim * 0.28, rim * (quarter % 4 ? 0.45 : 0.7)];
    if (at < columns) {
      pen.rect(at - 0.006, -far, 0.012, far - near);
      if (!isSide) pen.rect(at - 0.006, rows + near, 0.012, far - near);
    }
    if (at < rows) {
      if (!isSide || quarter % 4 === 0) pen.rect(-far, at - 0.006, far - near, 0.012);
      pen.rect(columns + near, at - 0.006, far - near, 0.012);
    }
  }
  fill(pen, "#ffffff26");
}
