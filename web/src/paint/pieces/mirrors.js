// Draws mirrors, benders and slots. A mirror is a bar when it is seen on edge, a square when it faces
// the eye, and between the two a plate that narrows towards its far edge.

/** @import { Look, Vector } from "../../types.js" */
/** @import { Drawing } from "./index.js" */
/** @import { Pen } from "../shapes.js" */

import { BRASS, faded, INK, LIGHT, STEEL } from "../palette.js";
import { box, circle, downward, fill, lines, raise, stroke, turned, withStops } from "../shapes.js";
import { bearing, isEndOn, scaled, unit } from "../vectors.js";
import { colorSign } from "./signs.js";

/** @type {Drawing} */
export function mirror(pen, look) {
  support(pen, { ...look, color: "white" });
}

/** @type {Drawing} */
export function splitter(pen, look) {
  support(pen, { ...look, black: true });
}

/** @type {Drawing} */
export function support(pen, look) {
  const { facing = [1, 0, 0], color } = look;
  if (facing[2]) plate(pen, look, facing);
  else turned(pen, bearing(facing) + 90, () => bar(pen, look));
  if (!color || color === "white") return;
  // The colour's sign goes in a corner that the mirror leaves free.
  const isRightFree = facing[2] || facing[0] === facing[1];
  colorSign(pen, look, 0.165, isRightFree ? 0.33 : -0.33, 0.33);
}

/** @type {Drawing} A compass needle, or from the side a kite whose near half is the larger. */
export function bender(pen, look) {
  const facing = look.facing ?? [1, 0, 0];
  if (!facing[2]) {
    turned(pen, bearing(facing) + 90, () => diamond(pen, 0.46, 0.17));
    return;
  }
  const front = turnToEye(facing);
  turned(pen, bearing(front), () => {
    pen.translate(-0.14 * front[2], 0);
    diamond(pen, 0.3 * front[2], 0.42, 0.58 * front[2]);
  });
}

/** @type {Drawing} A mirror in the tray. */
export function looseMirror(pen, look) {
  circle(pen, 0.38);
  face(pen, look);
  stroke(pen, "#c6d0e4", 0.04);
  if (look.black) {
    lines(pen, [-0.2, 0.2, 0.21, -0.21]);
    stroke(pen, "#ffffff", 0.07, [0.02, 0.12]);
  } else colorSign(pen, look, 0.23);
}

/** @type {Drawing} */
export function slot(pen) {
  // A ring, open for the light to be seen through: a cross would hide under a beam.
  circle(pen, 0.17);
  stroke(pen, faded(BRASS, 0.8), 0.034, [0.075, 0.0585]);
}

/**
 * @param {Pen} pen
 * @param {Look} look
 */
function bar(pen, { mount, color, black }) {
  const length = mount === "plate" ? 0.68 : 0.76;
  if (black) {
    box(pen, length, 0.19, 0.03);
    fill(pen, "#1b2a48b8");
    stroke(pen, "#cfe0ff", 0.02);
    lines(pen, [-0.24, 0, 0.25, 0]);
    stroke(pen, "#ffffff", 0.046, [0.04, 0.107]);
  } else if (color === "white") {
    box(pen, length, 0.1, 0.03);
    raise(pen, downward(pen, 0.05, "#ffffff", "#aab7cf", "#5d6a85", "#aab7cf", "#ffffff"));
  } else if (color) {
    box(pen, length, 0.15, 0.03);
    raise(
      pen,
      downward(pen, 0.075, "#ffffff", LIGHT[color], LIGHT[color], LIGHT[color], "#ffffff"),
    );
    stroke(pen, INK, 0.014);
  } else {
    box(pen, length, 0.13, 0.03);
    stroke(pen, STEEL, 0.026, [0.04, 0.06]);
  }
  for (const side of [-1, 1]) {
    box(pen, 0.07, color === "white" ? 0.15 : 0.23, 0.025, (side * (length - 0.04)) / 2);
    fill(pen, "#74819c");
    stroke(pen, "#131926", 0.012);
  }
}

/**
 * Draws a diamond whose quarters are bright and dark by turns.
 * @param {Pen} pen
 * @param {number} left from its centre to its left tip
 * @param {number} half from its centre to its top and bottom
 */
function diamond(pen, left, half, right = left) {
  const outline = () => {
    lines(pen, [-left, 0, 0, -half, right, 0, 0, half]);
    pen.closePath();
  };
  outline();
  stroke(pen, INK, 0.07);
  fill(pen, "#46557a");
  lines(pen, [0, 0, -left, 0, 0, -half], [0, 0, right, 0, 0, half]);
  fill(pen, "#ffffff");
  outline();
  stroke(pen, "#dfe7f7", 0.024);
}

/** @type {(facing: Vector) => Vector} Returns the way that a mirror's visible side faces. */
function turnToEye(facing) {
  return scaled(unit(facing), Math.sign(facing[2]));
}

/**
 * Draws a mirror that shows its face. If it slopes, its near edge is long and bright, and an arrow
 * on it points to where it would send light that came from the eye.
 * @type {(pen: Pen, look: Look, facing: Vector) => void}
 */
function plate(pen, look, facing) {
  const isFilled = look.color || look.black;
  const slopes = !isEndOn(facing);
  turned(pen, bearing(turnToEye(facing)), () => {
    if (slopes) lines(pen, [-0.19, -0.35, 0.25, -0.2, 0.25, 0.2, -0.19, 0.35]);
    else box(pen, 0.58, 0.58, 0.06);
    pen.closePath();
    if (isFilled) {
      stroke(pen, INK, 0.07);
      face(pen, look);
    }
    const dashes = look.black ? [0.02, 0.07] : isFilled ? [] : [0.05, 0.07];
    stroke(pen, isFilled ? "#dfe7f7" : STEEL, look.black ? 0.04 : 0.026, dashes);
    if (!slopes) {
      lines(pen, [-0.18, 0.02, 0.02, -0.18], [-0.06, 0.14, 0.14, -0.06]);
      if (isFilled) stroke(pen, "#ffffffb0", 0.035);
      return;
    }
    lines(pen, [-0.2, -0.35, -0.2, 0.35]);
    stroke(pen, isFilled ? "#ffffff" : STEEL, 0.07);
    lines(pen, [-0.02, -0.11, 0.11, 0, -0.02, 0.11]);
    stroke(pen, faded(INK, 0.6), 0.085);
    stroke(pen, isFilled ? "#ffffff" : STEEL, 0.045);
  });
}

/**
 * Fills the path as polished glass.
 * @param {Pen} pen
 * @param {Look} look
 */
function face(pen, { color = "white", black }) {
  fill(pen, black ? "#16233dd8" : color === "white" ? "#55658a" : faded(LIGHT[color], 0.85));
  const sheen = pen.createLinearGradient(-0.3, -0.35, 0.3, 0.35);
  const gleam = black ? "#ffffff28" : "#ffffff70";
  const tones = [gleam, "#ffffff10", gleam, "#00000030", "#00000060"];
  fill(pen, withStops(sheen, tones));
}
