// Draws the optical bench under the pieces, and the pieces' mounts.

/** @import { Framing, Scene } from "../types.js" */
/** @import { Pen } from "./shapes.js" */

import { MOUNTS } from "./mounts.js";
import { circle, fill, stroke } from "./shapes.js";
import { Sheet } from "./sheet.js";
import { sprite } from "./sprites.js";

/**
 * @param {Sheet} sheet
 * @param {Scene} scene
 * @param {Framing} framing
 */
export function drawBench(sheet, scene, framing) {
  const { columns, rows, level, slice } = scene;
  const { width, height } = sheet.pen.canvas;
  /** @param {Pen} pen */
  const draw = (pen) => {
    const own = new Sheet(pen, sheet.cell, sheet.rim);
    own.origin(0, 0);
    const { rim } = sheet;
    pen.beginPath();
    pen.roundRect(-rim, -rim, columns + 2 * rim, rows + 2 * rim, rim * 1.3);
    const frame = pen.createLinearGradient(0, 0, 0, rows);
    frame.addColorStop(0, framing === "bench" ? "#252e42" : "#0b101b");
    frame.addColorStop(1, framing === "bench" ? "#151b29" : "#0b101b");
    fill(pen, frame);
    if (framing === "bench") {
      pen.save();
      pen.clip();
      stroke(pen, "#ffffff1c", 0.03);
      pen.restore();
      drawScale(pen, columns, rows, rim, slice?.is_side ?? false);
    }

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
    pen.resetTransform();
    if (!slice) drawMounts(own, scene);
  };
  // Only a board in play is painted again and again, so only its bench is cached.
  const key = slice ? `slice ${columns} ${rows} ${slice.is_side}` : `${level} ${columns}`;
  if (level) sheet.pen.drawImage(sprite(`bench ${key}`, width, height, draw), 0, 0);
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
