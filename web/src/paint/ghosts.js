// Draws what lies in the slices that are not in view. What is further is small and dim, what is
// nearer is faint and dashed, and a tag says by how many slices.

/** @import { Scene } from "../types.js" */
/** @import { Sheet, Stamp } from "./sheet.js" */
/** @import { Slice } from "./slice.js" */

import { BRASS, faded, INK, LIGHT, STEEL } from "./palette.js";
import { pieceStamp } from "./pieces/index.js";
import { box, fill, lines, stroke } from "./shapes.js";

const FURTHER = { opacity: 0.5, scale: 0.62 };
const NEARER = { opacity: 0.42, scale: 0.82 };
const WALL_OPACITIES = [0.8, 0.3, 0.18]; // overlaid, next to the slice, and beyond that
const SMALLEST_TAGGED_CELL = 22; // CSS pixels, below which a tag could not be read
const SMALLEST_TYPE = 9.5; // CSS pixels

/** @type {Stamp} */
const NEARER_FRAME = {
  key: "nearer frame",
  span: 1,
  draw(pen) {
    box(pen, 0.86, 0.86, 0.1);
    stroke(pen, faded(STEEL, 0.3), 0.018, [0.07, 0.07]);
  },
};

/** @type {(sheet: Sheet, slice: Slice) => void} */
export function drawGhostWalls(sheet, { walls }) {
  for (const [column, row, offset, look] of walls) {
    sheet.pen.globalAlpha = offset > 0 ? 0.7 : (WALL_OPACITIES[Math.min(-offset, 2)] ?? 1);
    sheet.stamp(offset > 0 ? NEARER_FRAME : pieceStamp(look), column + 0.5, row + 0.5);
  }
  sheet.pen.globalAlpha = 1;
}

/** @type {(sheet: Sheet, slice: Slice) => void} */
export function drawGhostBeams(sheet, slice) {
  const { pen, cell } = sheet;
  const width = Math.max(0.03, 1.2 / cell);
  sheet.origin(0, 0);
  for (const [x1, y1, x2, y2, color] of slice.further_beams) {
    lines(pen, [x1, y1, x2, y2]);
    stroke(pen, faded(LIGHT[color], 0.3), width);
  }
  for (const [x1, y1, x2, y2, color] of slice.nearer_beams) {
    lines(pen, [x1, y1, x2, y2]);
    stroke(pen, faded(LIGHT[color], 0.3), 2 * width, [0.15, 0.18]);
  }
  pen.resetTransform();
}

/** @type {(sheet: Sheet, slice: Slice) => void} */
export function drawGhostPieces(sheet, { ghosts }) {
  for (const [column, row, offset, look] of ghosts) {
    if (offset > 0) sheet.stamp(NEARER_FRAME, column + 0.5, row + 0.5);
    drawGhost(sheet, pieceStamp(look), column + 0.5, row + 0.5, offset);
  }
}

/** @type {(sheet: Sheet, stamp: Stamp, x: number, y: number, offset: number) => void} */
export function drawGhost(sheet, stamp, x, y, offset) {
  const { opacity, scale } = offset > 0 ? NEARER : FURTHER;
  sheet.pen.globalAlpha = opacity;
  sheet.stamp(stamp, x, y, { turn: 0, scale });
  sheet.pen.globalAlpha = 1;
}

/**
 * Draws each tag in its cell's upper right corner. A brass one has something that can be worked.
 * @type {(sheet: Sheet, scene: Scene, slice: Slice) => void}
 */
export function drawTags(sheet, scene, { tags }) {
  const { pen, cell, rim } = sheet;
  if (cell < SMALLEST_TAGGED_CELL * devicePixelRatio) return;
  const size = Math.max(0.16 * cell, SMALLEST_TYPE * devicePixelRatio);
  const warned = new Set(
    scene.pieces.filter((piece) => piece[2].state === "wrong").map(([x, y]) => `${x} ${y}`),
  );
  pen.font = `600 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const [column, row, offsets, isWorkable] of tags) {
    const text = offsets.map((offset) => (offset > 0 ? `+${offset}` : `−${-offset}`)).join(" ");
    const [width, height] = [Math.min(pen.measureText(text).width + size / 2, cell), 1.2 * size];
    // A receiver's warning sign has the upper corner.
    const top = (rim + row) * cell + (warned.has(`${column} ${row}`) ? cell - height : 0.02 * cell);
    const left = (rim + column + 0.98) * cell - width;
    pen.beginPath();
    pen.roundRect(left, top, width, height, size / 3);
    fill(pen, faded(INK, 0.8));
    pen.fillStyle = isWorkable ? BRASS : faded(STEEL, 0.75);
    pen.fillText(text, left + width / 2, top + 0.55 * height, width);
  }
}
