// Draws what can be stood on: the ground in the side view, and floors and drops in the top view.

/** @import { Scene } from "../types.js" */
/** @import { Sheet, Stamp } from "./sheet.js" */
/** @import { Slice } from "./slice.js" */

import { box, fill, lines, stroke } from "./shapes.js";

/** @type {Stamp} */
const FLOOR = {
  key: "floor",
  span: 1,
  draw(pen) {
    box(pen, 0.94, 0.94, 0.07);
    fill(pen, "#7f96c81c");
    stroke(pen, "#7f96c838", 0.016);
  },
};

/** @type {Stamp} A pit, with its sides running in. */
const DROP = {
  key: "drop",
  span: 1,
  draw(pen) {
    box(pen, 1, 1, 0);
    fill(pen, "#020409b8");
    box(pen, 0.66, 0.66, 0.05);
    stroke(pen, "#7f96c824", 0.014);
    const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));
    lines(pen, ...corners.map(({ x, y }) => [0.47 * x, 0.47 * y, 0.32 * x, 0.32 * y]));
    stroke(pen, "#7f96c824", 0.014);
  },
};

/** @type {(sheet: Sheet, scene: Scene, slice: Slice) => void} */
export function drawFloors(sheet, { columns, rows }, slice) {
  for (const [column, row] of slice.floors) sheet.stamp(FLOOR, column + 0.5, row + 0.5);
  for (const [column, row] of slice.drops) sheet.stamp(DROP, column + 0.5, row + 0.5);
  if (!slice.is_side) return;
  const { pen, rim } = sheet;
  sheet.origin(0, rows);
  const hatches = Array.from({ length: 6 * columns }, (_, i) => (i + 1) / 6);
  lines(pen, ...hatches.map((x) => [x, 0.03, x - 0.1, 0.75 * rim]));
  stroke(pen, "#8492ad80", 0.018);
  lines(pen, [0, 0.02, columns, 0.02]);
  stroke(pen, "#8492ad", 0.04);
  pen.resetTransform();
}
