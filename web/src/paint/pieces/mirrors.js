// Draws mirrors, benders and slots. A mirror is a bar when seen on edge from above, and otherwise a
// plate.

/** @import { Look, Vector } from "../../types.js" */
/** @import { Camera } from "../camera.js" */
/** @import { Drawing } from "./index.js" */
/** @import { Pen } from "../shapes.js" */

import { scaled, squareTo, unit } from "../camera.js";
import { BRASS, faded, INK, LIGHT, STEEL } from "../palette.js";
import { box, circle, downward, fill, lines, raise, stroke, turned, withStops } from "../shapes.js";
import { colorSign } from "./signs.js";

const SIDE = 0.68;

/** @type {Drawing} */
export function mirror(pen, look, camera) {
  support(pen, { ...look, color: "white" }, camera);
}

/** @type {Drawing} */
export function splitter(pen, look, camera) {
  support(pen, { ...look, black: true }, camera);
}

/** @type {Drawing} */
export function support(pen, look, camera) {
  const { facing = [1, 0, 0], color } = look;
  if (camera.tall || facing[2]) plate(pen, look, facing, camera);
  else turned(pen, camera.degrees(facing) + 90, () => bar(pen, look));
  if (!color || color === "white") return;
  // The colour's sign goes in a corner that the mirror leaves free.
  const rising = !camera.tall && facing[0] === facing[1];
  colorSign(pen, look, 0.165, rising || camera.tall ? 0.33 : -0.33, 0.33);
}

/** @type {Drawing} A compass needle from above, and a plate on its corner with height. */
export function bender(pen, look, camera) {
  const facing = look.facing ?? [1, 0, 0];
  if (!camera.tall) {
    turned(pen, camera.degrees(facing) + 90, () => diamond(pen, 0.46, 0.17, (path) => path()));
    return;
  }
  const front = scaled(unit(facing), camera.nearness(facing) < 0 ? -1 : 1);
  pin(pen, scaled(front, -1), camera);
  for (const lift of [-0.045, -0.015, 0.015, 0.045]) {
    diamond(pen, 0.46, 0.44, (path) =>
      camera.trace(pen, ...squareTo(facing), scaled(front, lift), path),
    );
  }
  pin(pen, front, camera);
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
export function slot(pen, _, camera) {
  // A ring, open for the light to be seen through: a cross would hide under a beam.
  circle(pen, camera.tall ? 0.26 : 0.17);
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
 * @param {number} long from its centre to the tips on its left and right
 * @param {number} short from its centre to the other two
 * @param {(path: () => void) => void} trace makes a path in the diamond's plane
 */
function diamond(pen, long, short, trace) {
  const outline = () =>
    trace(() => {
      lines(pen, [-long, 0, 0, -short, long, 0, 0, short]);
      pen.closePath();
    });
  outline();
  stroke(pen, INK, 0.07);
  fill(pen, "#46557a");
  trace(() => lines(pen, [0, 0, -long, 0, 0, -short], [0, 0, long, 0, 0, short]));
  fill(pen, "#ffffff");
  outline();
  stroke(pen, "#dfe7f7", 0.024);
}

/**
 * Draws the half of a plate's pin that stands out one way, towards the eye or away from it.
 * @param {Pen} pen
 * @param {Vector} way
 * @param {Camera} camera
 */
function pin(pen, way, camera) {
  const [x, y] = camera.project(scaled(way, 0.34));
  const start = camera.nearness(way) < 0 ? 0 : 1 / 8;
  lines(pen, [start * x, start * y, x, y]);
  stroke(pen, INK, 0.05);
  stroke(pen, BRASS, 0.026);
  circle(pen, 0.036, x, y);
  fill(pen, BRASS);
}

/**
 * Draws a square plate, with a pin through it that shows its facing even when it is seen on edge.
 * @param {Pen} pen
 * @param {Look} look
 * @param {Vector} facing
 * @param {Camera} camera
 */
function plate(pen, look, facing, camera) {
  const front = scaled(unit(facing), camera.nearness(facing) < 0 ? -1 : 1);
  const filled = look.color || look.black;
  /** @param {number} lift */
  const outline = (lift) =>
    camera.trace(pen, ...squareTo(facing), scaled(front, lift), () => box(pen, SIDE, SIDE, 0.07));
  pin(pen, scaled(front, -1), camera);
  for (const lift of filled ? [-0.045, -0.015, 0.015] : []) {
    outline(lift);
    stroke(pen, "#4c5a77", 0.04);
  }
  outline(0.045);
  if (filled) face(pen, look);
  stroke(pen, filled ? "#dfe7f7" : STEEL, 0.028, filled ? [] : [0.06, 0.06]);
  if (look.black) {
    camera.trace(pen, ...squareTo(facing), scaled(front, 0.045), () =>
      lines(pen, ...[-0.18, 0, 0.18].map((y) => [-0.24, y, 0.25, y])),
    );
    stroke(pen, "#ffffffd0", 0.036, [0.01, 0.1]);
  }
  pin(pen, front, camera);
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
