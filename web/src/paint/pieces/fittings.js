// Draws a chamber's chests, locks, elevators, buttons, plates, bonuses and exits.

/** @import { Look } from "../../types.js" */
/** @import { Camera } from "../camera.js" */
/** @import { Drawing } from "./index.js" */
/** @import { Pen } from "../shapes.js" */

import { BRASS, ENDS, faded, INK, LIGHT, LIVE, STEEL } from "../palette.js";
import { box, circle, downward, fill, lines, outward, raise, stroke, TURN } from "../shapes.js";
import { ballShading, colorSign, WELL } from "./signs.js";

const EXIT = "#7dffb8";
const GOLD = "#ffd978";

/** @type {Drawing} */
export function chest(pen, { on, gun }) {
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
export function lock(pen, { on, keys = [] }, camera) {
  for (const across of camera.tall ? [0, 1] : [0]) {
    pen.save();
    if (camera.tall) camera.lay(pen, [1 - across, across, 0], [0, 0, -1], [0, 0, 0]);
    box(pen, 0.9, 0.92, 0.03);
    stroke(pen, faded(STEEL, on ? 0.9 : 0.3), 0.035);
    lines(pen, ...(on ? [-0.27, -0.09, 0.09, 0.27] : []).map((x) => [x, -0.45, x, 0.45]));
    stroke(pen, "#66749a", 0.035);
    pen.restore();
  }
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
export function elevator(pen, { on }, camera) {
  lying(pen, camera, () => {
    box(pen, 0.92, 0.92, 0.08);
    fill(pen, on ? "#4a4230" : "#1a2234");
    stroke(pen, on ? "#dcc08a" : "#8a7548", 0.06);
    lines(pen, [-0.18, -0.08, 0, -0.28, 0.18, -0.08], [-0.18, 0.08, 0, 0.28, 0.18, 0.08]);
    stroke(pen, on ? "#ffe9ae" : "#8a7548", 0.06);
  });
}

/** @type {Drawing} */
export function landing(pen, _, camera) {
  lying(pen, camera, () => {
    box(pen, 0.88, 0.88, 0.08);
    stroke(pen, faded(BRASS, 0.6), 0.03, [0.08, 0.1]);
  });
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
export function plate(pen, { on }, camera) {
  lying(pen, camera, () => {
    box(pen, 0.84, 0.84, 0.12);
    fill(pen, on ? faded(LIVE, 0.75) : "#4a3527");
    stroke(pen, on ? "#fff0d8" : "#c9946b", 0.045);
    for (const radius of [0.12, 0.26]) {
      circle(pen, radius);
      stroke(pen, on ? "#fff0d8" : "#c9946b", 0.035);
    }
  });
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

/** @type {Drawing} A chequered mat, and with height a flag. */
export function exit(pen, _, camera) {
  lying(pen, camera, () => {
    box(pen, 0.86, 0.86, 0.08);
    fill(pen, "#0c2a1e");
    stroke(pen, EXIT, 0.05);
    for (let square = 0; square < 9; square += 2) {
      pen.beginPath();
      pen.rect(-0.33 + 0.22 * (square % 3), -0.33 + 0.22 * Math.floor(square / 3), 0.22, 0.22);
      fill(pen, faded(EXIT, 0.75));
    }
  });
  if (!camera.tall) return;
  const [x, y] = camera.project([-0.36, -0.36, -0.48]);
  lines(pen, [x, y, x, y - 0.62]);
  stroke(pen, "#d5dded", 0.03);
  lines(pen, [x, y - 0.62, x + 0.32, y - 0.51, x, y - 0.4]);
  fill(pen, EXIT);
}

/** @type {(pen: Pen, camera: Camera, draw: () => void) => void} */
function lying(pen, camera, draw) {
  pen.save();
  if (camera.tall) camera.lay(pen, [1, 0, 0], [0, 1, 0], [0, 0, -0.48]);
  draw();
  pen.restore();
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
