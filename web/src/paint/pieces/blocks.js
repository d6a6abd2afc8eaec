// Draws blocks. They look the same from the top and from the side.

/** @import { Drawing } from "./index.js" */

import { faded, INK, LIGHT, PRIMARIES, STEEL } from "../palette.js";
import { box, circle, downward, fill, lines, raise, stroke, TURN, turned } from "../shapes.js";
import { colorSign, holdSign } from "./signs.js";

const HAZARD = "#d9a441";

/** @type {Drawing} */
export function wall(pen) {
  box(pen, 0.96, 0.96, 0.07);
  fill(pen, downward(pen, 0.48, "#39435a", "#283044"));
  lines(pen, [-0.46, 0, 0.46, 0], [-0.15, -0.46, -0.15, 0], [0.15, 0, 0.15, 0.46]);
  stroke(pen, "#161c29", 0.025);
}

/** @type {Drawing} A pale panel, with the outline of the portal that it could take. */
export function surface(pen) {
  box(pen, 0.96, 0.96, 0.07);
  fill(pen, downward(pen, 0.48, "#8e9bb6", "#707d99"));
  box(pen, 0.84, 0.84, 0.05);
  stroke(pen, "#b4c1da", 0.02);
  circle(pen, 0.24);
  stroke(pen, "#566380", 0.024);
}

/** @type {Drawing} */
export function mirrorBlock(pen, look) {
  const tone = look.color === "white" ? "#c6d3ec" : LIGHT[look.color ?? "white"];
  box(pen, 0.96, 0.96, 0.07);
  fill(pen, "#1c2538");
  fill(pen, downward(pen, 0.48, faded(tone, 0.42), faded(tone, 0.12), faded(tone, 0.28)));
  box(pen, 0.92, 0.92, 0.04);
  stroke(pen, faded(tone, 0.85), 0.036);
  lines(pen, [-0.34, -0.06, -0.06, -0.34], [-0.34, -0.22, -0.22, -0.34], [0.14, 0.34, 0.34, 0.14]);
  stroke(pen, "#ffffff70", 0.032);
  if (look.color !== "white") colorSign(pen, look, 0.175);
}

/** @type {Drawing} */
export function glass(pen, look) {
  const tone = LIGHT[look.color ?? "white"];
  box(pen, 0.84, 0.84, 0.07);
  fill(pen, downward(pen, 0.42, faded(tone, 0.42), faded(tone, 0.18)));
  stroke(pen, faded(tone, 0.9), 0.022);
  lines(pen, [-0.32, -0.14, -0.32, -0.32, -0.14, -0.32]);
  stroke(pen, "#ffffffb0", 0.03);
  colorSign(pen, look, 0.175);
}

/** @type {Drawing} A leaded window. */
export function pane(pen, look) {
  const tone = LIGHT[look.color ?? "white"];
  box(pen, 0.74, 0.74, 0.03);
  fill(pen, downward(pen, 0.37, faded(tone, 0.5), faded(tone, 0.22)));
  stroke(pen, STEEL, 0.04);
  lines(pen, [0, -0.37, 0.37, 0, 0, 0.37, -0.37, 0, 0, -0.37]);
  stroke(pen, faded(STEEL, 0.8), 0.022);
  colorSign(pen, look, 0.175);
}

/** @type {Drawing} */
export function brick(pen) {
  box(pen, 0.62, 0.62, 0.07);
  raise(pen, "#141c2ed8");
  fill(pen, downward(pen, 0.31, "#dcebff58", "#9dbcf01c", "#9dbcf030"));
  stroke(pen, "#dcebffc0", 0.02);
  // Three arrows that chase each other, from each pip's place to the next one's.
  for (const [i, primary] of PRIMARIES.entries()) {
    turned(pen, -90 - 120 * i, () => {
      pen.beginPath();
      pen.arc(0, 0, 0.18, 0.75, -0.5, true);
      stroke(pen, LIGHT[primary], 0.052);
      pen.rotate(-0.5);
      lines(pen, [0.1, 0, 0.26, 0, 0.16, -0.115]);
      fill(pen, LIGHT[primary]);
    });
  }
}

/** @type {Drawing} A crate, with a flame in the colour that burns it. */
export function burnable(pen, look) {
  box(pen, 0.92, 0.92, 0.07);
  fill(pen, downward(pen, 0.46, "#5c4128", "#3d2a19"));
  lines(pen, ...[-0.15, 0.15].map((y) => [-0.42, y, 0.42, y]));
  stroke(pen, "#21160c", 0.02);
  box(pen, 0.84, 0.84, 0.03);
  stroke(pen, "#7d5b38", 0.06);
  pen.beginPath();
  pen.moveTo(0.02, -0.4);
  pen.bezierCurveTo(0.06, -0.2, 0.27, -0.14, 0.27, 0.08);
  pen.arc(0, 0.08, 0.27, 0, TURN / 2);
  pen.quadraticCurveTo(-0.27, -0.08, -0.19, -0.2);
  pen.lineTo(-0.12, -0.12);
  pen.quadraticCurveTo(-0.12, -0.3, 0.02, -0.4);
  stroke(pen, INK, 0.05);
  fill(pen, LIGHT[look.color ?? "white"]);
  colorSign(pen, look, 0.19, 0, 0.09);
}

/** @type {Drawing} */
export function ashes(pen, { side }) {
  if (side) pen.transform(1, 0, 0, 0.35, 0, 0.35);
  for (let fleck = 0; fleck < 14; fleck++) {
    const [angle, reach] = [fleck * 2.4, 0.2 + 0.014 * fleck];
    circle(pen, 0.016 + 0.01 * (fleck % 3), reach * Math.cos(angle), reach * Math.sin(angle));
    fill(pen, fleck % 4 ? "#4a4a52" : "#a8622c");
  }
}

/** @type {Drawing} Two leaves that meet in a striped seam. */
export function door(pen, look) {
  box(pen, 0.94, 0.94, 0.07);
  fill(pen, downward(pen, 0.47, "#56627e", "#353f56"));
  stroke(pen, "#8492ad", 0.018);
  box(pen, 0.3, 0.84, 0);
  fill(pen, HAZARD);
  pen.save();
  pen.clip();
  lines(
    pen,
    ...[-0.42, -0.21, 0, 0.21, 0.42].map((y) => [-0.2, y + 0.1, 0, y - 0.06, 0.2, y + 0.1]),
  );
  stroke(pen, "#1a1508", 0.07);
  pen.restore();
  lines(pen, [0, -0.46, 0, 0.46]);
  stroke(pen, INK, 0.03);
  if (look.hold) holdSign(pen, 0.3, 0.3);
}

/** @type {Drawing} An open door: its leaves are drawn back into the corners. */
export function doorway(pen, look) {
  box(pen, 0.92, 0.92, 0.07);
  fill(pen, "#56627e20");
  stroke(pen, faded(STEEL, 0.35), 0.016);
  for (const degrees of [0, 90, 180, 270]) {
    turned(pen, degrees, () => {
      lines(pen, [0.46, 0.24, 0.46, 0.46, 0.24, 0.46]);
      fill(pen, "#66749a");
      lines(pen, [0.44, 0.28, 0.28, 0.44]);
      stroke(pen, HAZARD, 0.03);
    });
  }
  if (look.hold) holdSign(pen, 0.3, 0.3);
}
