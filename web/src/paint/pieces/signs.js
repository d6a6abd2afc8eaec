// Draws the small signs that many pieces carry.

/** @import { Look, Pip } from "../../types.js" */
/** @import { Pen } from "../shapes.js" */

import { INK, LIGHT, PRIMARIES, WARNING } from "../palette.js";
import { circle, fill, lines, stroke, TURN, turned, withStops } from "../shapes.js";

export const WELL = "#0a0e17";

/**
 * Draws three pips, the dots that spell a colour: red on top, green left and blue right.
 * @param {Pen} pen
 * @param {Pip[]} states
 */
export function pips(pen, states) {
  for (const [i, primary] of PRIMARIES.entries()) {
    const [x, y] = [-0.138 * Math.sin((i * TURN) / 3), -0.138 * Math.cos((i * TURN) / 3)];
    const arm = 0.062;
    switch (states[i]) {
      case "lit":
        circle(pen, 0.098, x, y);
        fill(pen, LIGHT[primary]);
        break;
      case "wanted":
        circle(pen, 0.08, x, y);
        stroke(pen, LIGHT[primary], 0.038);
        break;
      case "extra":
        lines(pen, [x - arm, y - arm, x + arm, y + arm], [x - arm, y + arm, x + arm, y - arm]);
        stroke(pen, LIGHT[primary], 0.046);
        break;
      default:
        circle(pen, 0.028, x, y);
        fill(pen, "#3d4860");
    }
  }
}

/**
 * @param {Pen} pen
 * @param {number[][]} sign
 */
export function badge(pen, ...sign) {
  pen.translate(0.32, -0.32);
  circle(pen, 0.155);
  fill(pen, WARNING);
  stroke(pen, INK, 0.03);
  lines(pen, ...sign);
  stroke(pen, INK, 0.052);
}

/**
 * Draws pips, or a star for "any colour", in a dark disc.
 * @param {Pen} pen
 * @param {Pick<Look, "any" | "pips">} look
 * @param {number} radius
 */
export function colorSign(pen, look, radius, x = 0, y = 0) {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 0.27, radius / 0.27);
  circle(pen, 0.27);
  fill(pen, WELL);
  stroke(pen, "#ffffff30", 0.02);
  if (look.any) star(pen);
  else pips(pen, look.pips ?? []);
  pen.restore();
}

/** @param {Pen} pen */
export function star(pen) {
  const { red, magenta, blue, cyan, green, yellow } = LIGHT;
  for (const [i, tone] of [red, magenta, blue, cyan, green, yellow].entries()) {
    turned(pen, 60 * i, () => {
      lines(pen, [0, -0.065, 0, -0.19]);
      stroke(pen, tone, 0.06);
    });
  }
}

/**
 * Draws the sign of a way out of the picture: an arrow's tip coming at the eye, or its tail.
 * @param {Pen} pen
 * @param {number} way positive towards the eye
 * @param {string} tone
 * @param {number} radius
 */
export function depthSign(pen, way, tone, radius, x = 0, y = 0) {
  circle(pen, radius, x, y);
  stroke(pen, INK, 0.55 * radius);
  fill(pen, WELL);
  stroke(pen, tone, 0.26 * radius);
  const arm = 0.42 * radius;
  if (way > 0) {
    circle(pen, arm, x, y);
    fill(pen, tone);
  } else {
    lines(pen, [x - arm, y - arm, x + arm, y + arm], [x - arm, y + arm, x + arm, y - arm]);
    stroke(pen, tone, 0.28 * radius);
  }
}

/**
 * Draws two arrows in a ring, the sign of a piece that holds itself on.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 */
export function holdSign(pen, x, y) {
  pen.save();
  pen.translate(x, y);
  circle(pen, 0.15);
  fill(pen, "#d5dded");
  stroke(pen, INK, 0.025);
  for (const degrees of [0, 180]) {
    turned(pen, degrees, () => {
      pen.beginPath();
      pen.arc(0, 0, 0.075, -2.1, -0.2);
      stroke(pen, INK, 0.03);
      lines(pen, [0.025, -0.02, 0.125, -0.02, 0.075, 0.05]);
      fill(pen, INK);
    });
  }
  pen.restore();
}

/**
 * Returns the gradient of a ball that is lit from the upper left.
 * @param {Pen} pen
 * @param {number} radius
 * @param {string[]} tones from the highlight to the shade
 */
export function ballShading(pen, radius, ...tones) {
  const light = -0.38 * radius;
  return withStops(pen.createRadialGradient(light, light, 0, 0, 0, radius), tones);
}
