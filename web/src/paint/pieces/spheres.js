// Draws the pieces that look the same from every side.

/** @import { Drawing } from "./index.js" */
/** @import { Pen } from "../shapes.js" */

import { faded, INK, LIGHT, PULL, STEEL } from "../palette.js";
import {
  box,
  circle,
  downward,
  fill,
  lines,
  outward,
  raise,
  stroke,
  TURN,
  turned,
} from "../shapes.js";
import { ballShading, colorSign } from "./signs.js";

const PORTAL_COLORS = ["#a493ff", "#ffa877", "#d6dcea"];
const RADIUS = 0.34;

/** @type {Drawing} A bubble that the light is seen to cross. */
export function filterSphere(pen, look) {
  const tone = look.color && LIGHT[look.color];
  circle(pen, RADIUS);
  if (tone) fill(pen, outward(pen, RADIUS, ...[0.15, 0.25, 0.7].map((part) => faded(tone, part))));
  if (look.black) fill(pen, ballShading(pen, RADIUS, "#39445c", INK));
  stroke(pen, tone ?? STEEL, 0.028, tone || look.black ? [] : [0.06, 0.073]);
  pen.beginPath();
  pen.arc(0, 0, 0.27, 0.53 * TURN, 0.7 * TURN);
  stroke(pen, tone ? "#ffffffd0" : "#ffffff70", 0.035);
  if (tone) colorSign(pen, look, 0.175);
  else {
    // A funnel, the usual sign of a filter.
    lines(pen, [-0.14, -0.11, 0.14, -0.11, 0.03, 0.02, 0.03, 0.15, -0.03, 0.11, -0.03, 0.02]);
    fill(pen, STEEL);
  }
}

/** @type {Drawing} A polished ball, with an arrow that turns back. */
export function reflectSphere(pen, look) {
  const tone = look.color === "white" ? "#b4c1da" : look.color && LIGHT[look.color];
  circle(pen, RADIUS);
  if (tone) raise(pen, ballShading(pen, RADIUS, "#ffffff", tone, tone, "#2a3349"));
  if (look.black) fill(pen, ballShading(pen, RADIUS, "#39445c", INK));
  stroke(pen, tone ? "#dfe7f7" : STEEL, 0.022, tone || look.black ? [] : [0.06, 0.073]);
  pen.beginPath();
  pen.moveTo(-0.13, -0.11);
  pen.arc(0.05, -0.01, 0.1, -TURN / 4, TURN / 4);
  pen.lineTo(-0.08, 0.09);
  stroke(pen, tone ? INK : STEEL, 0.055);
  lines(pen, [-0.06, 0, -0.06, 0.18, -0.19, 0.09]);
  fill(pen, tone ? INK : STEEL);
  if (tone && look.color !== "white") colorSign(pen, look, 0.165, 0.33, 0.33);
}

/** @type {Drawing} A dark ball, with arrows that fall in or fly out. */
export function gravity(pen, { pull = 1 }) {
  const tone = pull > 0 ? PULL.attract : PULL.repel;
  circle(pen, RADIUS);
  raise(pen, INK);
  fill(pen, outward(pen, RADIUS, faded(tone, 0.5), faded(tone, 0.1), faded(tone, 0.22)));
  stroke(pen, tone, 0.022);
  circle(pen, 0.07);
  fill(pen, tone);
  for (let degrees = 0; degrees < 360; degrees += 90) {
    turned(pen, degrees, () => {
      const [tail, neck, point] = pull > 0 ? [0.3, 0.205, 0.1] : [0.12, 0.215, 0.32];
      lines(pen, [tail, 0, neck, 0]);
      stroke(pen, "#ffffff", 0.04);
      lines(pen, [neck, -0.075, point, 0, neck, 0.075]);
      fill(pen, "#ffffff");
    });
  }
}

/** @type {Drawing} */
export function prism(pen) {
  const corners = [0, -0.39, 0.37, 0.27, -0.37, 0.27];
  lines(pen, corners);
  pen.closePath();
  raise(pen, "#141c2ee0");
  pen.save();
  pen.clip();
  const { red, yellow, green, cyan, blue, magenta } = LIGHT;
  for (const [i, tone] of [red, yellow, green, cyan, blue, magenta].entries()) {
    lines(pen, [0, -0.17, -0.3 + 0.1 * i, 0.27, -0.2 + 0.1 * i, 0.27]);
    fill(pen, faded(tone, 0.9));
  }
  pen.restore();
  lines(pen, corners);
  pen.closePath();
  fill(pen, downward(pen, 0.39, "#dcebff90", "#9dbcf020", "#9dbcf010"));
  stroke(pen, "#eef4ff", 0.03);
}

/** @type {Drawing} */
export function portal(pen, { pair = 0 }) {
  const tone = PORTAL_COLORS[pair % PORTAL_COLORS.length] ?? STEEL;
  circle(pen, 0.35);
  raise(pen, INK);
  fill(pen, outward(pen, 0.35, faded(tone, 0), faded(tone, 0.05), faded(tone, 0.5)));
  for (let degrees = 0; degrees < 360; degrees += 60) {
    turned(pen, degrees, () => {
      pen.beginPath();
      pen.moveTo(0.34, 0);
      pen.quadraticCurveTo(0.26, 0.2, 0.04, 0.18);
      stroke(pen, tone, 0.032);
    });
  }
  // Twins share a shape as well as a colour: a triangle, a square, a pentagon, ...
  const corners = Array.from({ length: pair + 3 }, (_, i) => (i * TURN) / (pair + 3));
  lines(
    pen,
    corners.flatMap((corner) => [0.105 * Math.sin(corner), -0.105 * Math.cos(corner)]),
  );
  fill(pen, "#ffffffe0");
}

/** @type {Drawing} */
export function blocker(pen) {
  const [far, near] = [0.33, 0.15];
  const half = [near, -far, far, -near, far, near, near, far];
  lines(pen, [...half, ...half.map((value) => -value)]);
  pen.closePath();
  raise(pen, downward(pen, far, "#465169", "#232b3c"));
  stroke(pen, "#8492ad", 0.028);
  box(pen, 0.38, 0.11, 0.03);
  fill(pen, "#d5dded");
}
