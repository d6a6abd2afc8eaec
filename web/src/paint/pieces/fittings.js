// Draws a chamber's chests, locks, elevators, buttons, plates, bonuses and exits.

/** @import { Look } from "../../types.js" */
/** @import { Drawing } from "./index.js" */
/** @import { Pen } from "../shapes.js" */

import { BRASS, ENDS, faded, INK, LIGHT, LIVE, STEEL } from "../palette.js";
import { box, circle, downward, fill, lines, outward, raise, stroke, TURN } from "../shapes.js";
import { ballShading, colorSign, WELL } from "./signs.js";

const EXIT = "#7dffb8";
const GOLD = "#ffd978";
const COFFER_TO_FLOOR = 0.19;

/** @type {Drawing} */
export function chest(pen, { on, gun, side }) {
  if (side) pen.translate(0, COFFER_TO_FLOOR);
  coffer(pen, on);
  if (!on) return;
  pen.translate(0, 0.02);
  circle(pen, 0.17);
  fill(pen, WELL);
  stroke(pen, BRASS, 0.025);
  if (gun) {
    for (const [i, x] of [-0.055, 0.055].entries()) {
      pen.beginPath();
      pen.ellipse(x, 0, 0.05, 0.1, 0, 0, TURN);
      stroke(pen, ENDS[i] ?? STEEL, 0.035);
    }
  } else {
    lines(pen, [-0.08, 0.08, 0.08, -0.08]);
    stroke(pen, "#ffffff", 0.06);
  }
}

/** @type {Drawing} */
export function keyChest(pen, look) {
  if (look.side) pen.translate(0, COFFER_TO_FLOOR);
  coffer(pen, look.on);
  if (!look.on) return;
  lines(pen, [-0.05, 0, 0.28, 0, 0.28, 0.11], [0.17, 0, 0.17, 0.09]);
  stroke(pen, INK, 0.11);
  stroke(pen, LIGHT[look.color ?? "white"], 0.06);
  circle(pen, 0.17, -0.13);
  fill(pen, LIGHT[look.color ?? "white"]);
  colorSign(pen, look, 0.125, -0.13);
}

/** @type {Drawing} A gate, with a padlock that shows each key. */
export function lock(pen, { on, keys = [] }) {
  box(pen, 0.9, 0.92, 0.03);
  stroke(pen, faded(STEEL, on ? 0.9 : 0.3), 0.035);
  lines(pen, ...(on ? [-0.27, -0.09, 0.09, 0.27] : []).map((x) => [x, -0.45, x, 0.45]));
  stroke(pen, "#66749a", 0.035);
  if (!on) return;
  pen.beginPath();
  pen.arc(0, -0.13, 0.13, TURN / 2, TURN);
  stroke(pen, INK, 0.11);
  stroke(pen, "#d5dded", 0.06);
  const size = Math.min(0.135, 0.4 / keys.length);
  pen.translate(0, 0.06);
  box(pen, 2.2 * size * keys.length + 0.14, 0.4, 0.08);
  raise(pen, downward(pen, 0.2, "#e9cd92", "#a3824a"));
  for (const [i, key] of keys.entries()) {
    const x = 2.2 * size * (i - (keys.length - 1) / 2);
    circle(pen, size * 1.1, x);
    fill(pen, LIGHT[key.color ?? "white"]);
    colorSign(pen, key, size * 0.85, x);
  }
}

/** @type {Drawing} */
export function elevator(pen, { on, side }) {
  if (side) {
    slab(pen, 0.92, 0.14, on ? "#4a4230" : "#1a2234", on ? "#dcc08a" : "#8a7548");
    lines(pen, [-0.11, 0.02, 0, -0.1, 0.11, 0.02], [-0.11, 0.12, 0, 0.24, 0.11, 0.12]);
    stroke(pen, on ? "#ffe9ae" : "#8a7548", 0.045);
    return;
  }
  box(pen, 0.92, 0.92, 0.08);
  fill(pen, on ? "#4a4230" : "#1a2234");
  stroke(pen, on ? "#dcc08a" : "#8a7548", 0.06);
  lines(pen, [-0.18, -0.08, 0, -0.28, 0.18, -0.08], [-0.18, 0.08, 0, 0.28, 0.18, 0.08]);
  stroke(pen, on ? "#ffe9ae" : "#8a7548", 0.06);
}

/** @type {Drawing} */
export function landing(pen, { side }) {
  if (side) lines(pen, [-0.44, 0.46, 0.44, 0.46]);
  else box(pen, 0.88, 0.88, 0.08);
  stroke(pen, faded(BRASS, 0.6), 0.03, [0.08, 0.1]);
}

/** @type {Drawing} */
export function button(pen, { on }) {
  box(pen, 0.48, 0.56, 0.1);
  raise(pen, downward(pen, 0.28, "#566380", "#2a3349"));
  stroke(pen, STEEL, 0.02);
  circle(pen, 0.185);
  fill(pen, ballShading(pen, 0.185, "#ffffff", on ? LIVE : "#dcc08a", "#8a6a34"));
  lines(pen, [-0.08, -0.025, 0, -0.125, 0.08, -0.025], [-0.08, 0.025, 0, 0.125, 0.08, 0.025]);
  fill(pen, INK);
}

/** @type {Drawing} */
export function plate(pen, { on, side }) {
  if (side) {
    slab(pen, 0.56, on ? 0.09 : 0.19, on ? LIVE : "#4a3527", on ? "#fff0d8" : "#c9946b");
    slab(pen, 0.84, 0.06, on ? LIVE : "#4a3527", on ? "#fff0d8" : "#c9946b");
    return;
  }
  box(pen, 0.84, 0.84, 0.12);
  fill(pen, on ? faded(LIVE, 0.75) : "#4a3527");
  stroke(pen, on ? "#fff0d8" : "#c9946b", 0.045);
  for (const radius of [0.12, 0.26]) {
    circle(pen, radius);
    stroke(pen, on ? "#fff0d8" : "#c9946b", 0.035);
  }
}

/** @type {Drawing} */
export function bonus(pen, { on }) {
  if (!on) return;
  circle(pen, 0.45);
  fill(pen, outward(pen, 0.45, faded(GOLD, 0.45), faded(GOLD, 0.1), faded(GOLD, 0)));
  lines(pen, [-0.12, -0.17, 0.12, -0.17, 0.23, -0.04, 0, 0.25, -0.23, -0.04]);
  pen.closePath();
  fill(pen, downward(pen, 0.22, "#fff6d8", GOLD, "#d9962e"));
  lines(
    pen,
    [-0.23, -0.04, 0.23, -0.04],
    [-0.08, -0.04, 0, 0.25, 0.08, -0.04, 0, -0.17, -0.08, -0.04],
  );
  stroke(pen, "#8a5a14", 0.016);
}

/** @type {Drawing} A chequered mat, or from the side a chequered flag. */
export function exit(pen, { side }) {
  if (side) {
    flag(pen);
    return;
  }
  box(pen, 0.86, 0.86, 0.08);
  fill(pen, "#0c2a1e");
  stroke(pen, EXIT, 0.05);
  for (let square = 0; square < 9; square += 2) {
    pen.beginPath();
    pen.rect(-0.33 + 0.22 * (square % 3), -0.33 + 0.22 * Math.floor(square / 3), 0.22, 0.22);
    fill(pen, faded(EXIT, 0.75));
  }
}

/** @param {Pen} pen */
function flag(pen) {
  slab(pen, 0.86, 0.08, "#0c2a1e", EXIT);
  lines(pen, [-0.28, 0.4, -0.28, -0.42]);
  stroke(pen, "#d5dded", 0.045);
  pen.beginPath();
  pen.rect(-0.25, -0.4, 0.6, 0.45);
  fill(pen, "#0c2a1e");
  stroke(pen, EXIT, 0.025);
  pen.beginPath();
  for (let square = 0; square < 12; square++) {
    const [column, row] = [square % 4, Math.floor(square / 4)];
    if ((column + row) % 2 === 0) pen.rect(-0.25 + 0.15 * column, -0.4 + 0.15 * row, 0.15, 0.15);
  }
  fill(pen, faded(EXIT, 0.85));
}

/**
 * Draws something that lies on the cell's floor, as it is seen from the side.
 * @type {(pen: Pen, width: number, height: number, tone: string, edge: string) => void}
 */
function slab(pen, width, height, tone, edge) {
  pen.beginPath();
  pen.roundRect(-width / 2, 0.48 - height, width, height, 0.03);
  fill(pen, tone);
  stroke(pen, edge, 0.035);
}

/** @type {(pen: Pen, full: Look["on"]) => void} */
function coffer(pen, full) {
  pen.save();
  pen.translate(0, 0.12);
  box(pen, 0.64, 0.34, 0.04);
  raise(pen, downward(pen, 0.17, "#6b4a2c", "#3d2a19"));
  stroke(pen, full ? BRASS : "#66583c", 0.03);
  pen.beginPath();
  pen.roundRect(-0.32, full ? -0.38 : -0.44, 0.64, full ? 0.21 : 0.27, [0.16, 0.16, 0, 0]);
  fill(pen, full ? "#7d5836" : "#17100a");
  stroke(pen, full ? BRASS : "#66583c", 0.03);
  pen.restore();
}
