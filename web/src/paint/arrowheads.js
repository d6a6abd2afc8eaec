// Draws the arrowheads that show which way light runs. They lie where a beam passes from one cell
// to the next, since no piece stands there. `svg/arrowheads.py` draws the same ones.

/** @import { Barbs, Scene, Strand } from "../types.js" */
/** @import { Sheet } from "./sheet.js" */

import { COLORS, LIGHT, TWINE } from "./palette.js";
import { lines } from "./shapes.js";

const SMALLEST_CELL = 14; // CSS pixels, below which an arrowhead would be only a lump
const CLEARANCE = 0.25; // from a strand's ends, and from the rim
// Distances along the beam, from the cells' border.
const [TIP, NOTCH, TAIL] = [0.13, -0.045, -0.1];

/** @type {Record<Barbs, [left: number, right: number] | null>} */
const WIDTHS = {
  both: [0.105, 0.105],
  left: [0.15, 0],
  right: [0, 0.15],
  short: [0.09, 0.09],
  none: null,
};

/** @type {(sheet: Sheet, scene: Scene) => void} */
export function drawArrowheads(sheet, scene) {
  const { pen, cell } = sheet;
  if (cell < SMALLEST_CELL * devicePixelRatio) return;
  const shown = scene.beams.filter((b) => sheet.touches(b[0], b[1], b[2], b[3], CLEARANCE));
  sheet.origin(0, 0);
  for (const color of COLORS) {
    const strands = shown.filter((strand) => strand[4] === color);
    if (strands.length) pen.fillStyle = color === "cyan" ? TWINE.arrowheads : LIGHT[color];
    // One fill each: a path with many parts is smoothed differently when some are left out.
    for (const outline of strands.flatMap((strand) => listOutlines(strand, scene))) {
      lines(pen, outline);
      pen.fill();
    }
  }
  pen.resetTransform();
}

/** @type {(strand: Strand, scene: Scene) => number[][]} */
function listOutlines(strand, { columns, rows }) {
  const [x1, y1, x2, y2, , , barbs] = strand;
  if (!WIDTHS[barbs]) return [];
  const [left, right] = WIDTHS[barbs];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  return listBorders(x1, y1, dx, dy, length).flatMap((distance) => {
    const [x, y] = [x1 + dx * distance, y1 + dy * distance];
    if (Math.min(x, y, columns - x, rows - y) < CLEARANCE) return [];
    /** @type {(along: number, aside: number) => number[]} */
    const at = (along, aside) => [x + dx * along - dy * aside, y + dy * along + dx * aside];
    return [[...at(TIP, 0), ...at(TAIL, right), ...at(NOTCH, 0), ...at(TAIL, -left)]];
  });
}

/**
 * Returns the distances at which a line passes into another cell. A line that only crosses one
 * cell, as between two mirror blocks, has its middle instead.
 * @type {(x: number, y: number, dx: number, dy: number, length: number) => number[]}
 */
function listBorders(x, y, dx, dy, length) {
  const step = 1 / Math.max(Math.abs(dx), Math.abs(dy));
  // Measured from a cell's centre, so that lanes side by side have their arrowheads abreast.
  const nudge = CLEARANCE * step;
  const [column, row] = [Math.floor(x + dx * nudge), Math.floor(y + dy * nudge)];
  const first = (column + 0.5 - x) * dx + (row + 0.5 - y) * dy + step / 2;
  const borders = [];
  for (let at = first; at < length - CLEARANCE; at += step) borders.push(at);
  return borders.length || length < 0.9 ? borders : [length / 2];
}
