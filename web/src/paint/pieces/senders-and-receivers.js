// Draws the pieces at which light starts and ends: senders, concentrators and receivers.

/** @import { Look, Vector } from "../../types.js" */
/** @import { Drawing } from "./index.js" */
/** @import { Pen } from "../shapes.js" */

import { faded, LIGHT, STEEL } from "../palette.js";
import {
  box,
  circle,
  disc,
  downward,
  fill,
  lines,
  outward,
  raise,
  stroke,
  TURN,
  turned,
} from "../shapes.js";
import { bearing, isEndOn, unit } from "../vectors.js";
import { badge, ballShading, colorSign, depthSign, holdSign, pips, star, WELL } from "./signs.js";

const UNLIT = "#66748f";

/** @type {Drawing} */
export function sender(pen, look) {
  const { facing = [1, 0, 0], color = "white" } = look;
  const tone = look.on ? LIGHT[color] : faded(LIGHT[color], 0.4);
  if (facing[2] || look.mount !== "plate") {
    gun(pen, facing, tone, () => {
      circle(pen, 0.3);
      raise(pen, ballShading(pen, 0.3, "#9aa8c6", "#4c5a77", "#273044"));
      stroke(pen, tone, 0.035);
    });
    colorSign(pen, look, 0.225);
    facingSign(pen, facing);
    return;
  }
  const [x, y] = unit(facing);
  turned(pen, bearing(facing), () => {
    box(pen, 0.3, 0.24, 0.03, 0.29);
    raise(pen, downward(pen, 0.12, "#39445c", "#8794b0", "#39445c"));
    box(pen, 0.07, 0.3, 0.03, 0.44);
    fill(pen, tone);
    box(pen, 0.66, 0.6, 0.13, -0.04);
    raise(pen, downward(pen, 0.3, "#3a465f", "#4c5a77", "#3a465f"));
    stroke(pen, tone, 0.04);
    box(pen, 0.5, 0.48, 0.1, -0.04);
    fill(pen, WELL);
  });
  pen.translate(-0.04 * x, -0.04 * y);
  pen.scale(0.92, 0.92);
  pen.translate(0, 0.03);
  pips(pen, look.pips ?? []);
}

/** @type {Drawing} */
export function concentrator(pen, look) {
  const { facing = [1, 0, 0], color } = look;
  const tone = color ? LIGHT[color] : UNLIT;
  gun(pen, facing, tone, () => {
    circle(pen, 0.34);
    raise(pen, ballShading(pen, 0.34, "#55637f", "#2a3449", "#161c2a"));
    stroke(pen, STEEL, 0.022);
  });
  // Wedges that point inwards from every side.
  for (let degrees = 0; degrees < 360; degrees += 45) {
    turned(pen, degrees, () => {
      lines(pen, [0.315, -0.072, 0.315, 0.072, 0.195, 0]);
      fill(pen, color ? tone : "#c6d0e4");
    });
  }
  colorSign(pen, look, 0.175);
  facingSign(pen, facing);
  if (look.hold) {
    const [x, y] = facing;
    holdSign(pen, x > 0 && y > 0 ? -0.3 : 0.3, 0.3);
  }
}

/** @type {Drawing} */
export function receiver(pen, look) {
  const { facing, goal, solid, state } = look;
  pen.save();
  if (facing) {
    funnel(pen, facing, look.any ? STEEL : LIGHT[look.color ?? "white"]);
    pen.scale(0.72, 0.72);
  } else if (look.mount) pen.scale(0.8, 0.8);
  if (solid || goal === "none") {
    casing(pen, goal === "none" ? 4 : 8);
    const inner = goal === "none" ? 0.76 : 0.92;
    pen.scale(inner, inner);
  }
  eye(pen, look);
  pen.restore();
  if (facing) facingSign(pen, facing);
  if (state === "wrong" && !look.quiet) badge(pen, [0, -0.075, 0, 0.012], [0, 0.078, 0, 0.079]);
}

/**
 * @param {Pen} pen
 * @param {Look} look
 */
function eye(pen, { color = "white", state, goal, any, pips: states = [] }) {
  const tone = LIGHT[color];
  if (state === "active") {
    const halo = [0.9, 0.9, 0.8, 0.55, 0.2, 0.06, 0].map((opacity) => faded(tone, opacity));
    circle(pen, 0.68);
    fill(pen, outward(pen, 0.68, ...halo));
    circle(pen, 0.385);
    fill(pen, tone);
    circle(pen, 0.33);
    stroke(pen, "#ffffffd0", 0.035);
    circle(pen, 0.275);
    fill(pen, WELL);
  } else {
    circle(pen, 0.39);
    raise(pen, WELL);
    circle(pen, 0.345);
    fill(pen, faded(tone, 0.1));
    const arc = (TURN * 0.345) / 8;
    stroke(pen, faded(tone, 0.9), 0.055, state === "wrong" ? [arc * 0.5, arc * 0.5] : []);
  }
  if (any) star(pen);
  else pips(pen, states);
  if (goal === "off") {
    lines(pen, [-0.33, 0.33, 0.33, -0.33]);
    stroke(pen, WELL, 0.1);
    stroke(pen, "#ffffff", 0.052);
  }
}

/**
 * Draws the casing of a receiver that absorbs its light. A trigger's casing is a diamond.
 * @param {Pen} pen
 * @param {number} corners
 */
function casing(pen, corners) {
  const [reach, start] = corners === 4 ? [0.5, 0] : [0.47, TURN / 16];
  const angles = Array.from({ length: corners }, (_, i) => start + (i * TURN) / corners);
  lines(
    pen,
    angles.flatMap((angle) => [reach * Math.cos(angle), reach * Math.sin(angle)]),
  );
  pen.closePath();
  raise(pen, downward(pen, reach, "#66749a", "#2a3349"));
  stroke(pen, "#8492ad", 0.018);
}

/**
 * Draws the funnel of a receiver that takes light from its front only.
 * @param {Pen} pen
 * @param {Vector} facing
 * @param {string} tone
 */
function funnel(pen, facing, tone) {
  if (isEndOn(facing)) {
    // Its mouth is seen all round the eye, or else its back is.
    circle(pen, facing[2] > 0 ? 0.42 : 0.34);
    if (facing[2] > 0) fill(pen, faded(tone, 0.4));
    stroke(pen, facing[2] > 0 ? tone : "#9aa8c6", facing[2] > 0 ? 0.036 : 0.1);
    return;
  }
  const reach = facing[2] ? 0.32 : 0.46;
  const radius = 0.27 + 0.05 * facing[2];
  turned(pen, bearing(facing), () => {
    pen.beginPath();
    pen.arc(0, 0, 0.335, 0.2 * TURN, 0.8 * TURN);
    stroke(pen, "#9aa8c6", 0.085);
    lines(pen, [0.08, -0.12, reach, -radius, reach, radius, 0.08, 0.12]);
    fill(pen, faded(tone, 0.4));
    lines(pen, [0.08, -0.12, reach, -radius], [reach, radius, 0.08, 0.12]);
    stroke(pen, tone, 0.036);
  });
  disc(pen, facing, facing[2] ? 0.4 : reach, radius);
  if (facing[2] > 0) fill(pen, faded(tone, 0.25));
  stroke(pen, tone, 0.036);
}

/**
 * Draws a body and its barrel. A barrel that slants towards the eye widens, and one that slants
 * away narrows.
 * @type {(pen: Pen, facing: Vector, tone: string, drawBody: () => void) => void}
 */
function gun(pen, facing, tone, drawBody) {
  const steel = () => downward(pen, 0.115, "#39445c", "#a5b2cd", "#39445c");
  if (isEndOn(facing)) {
    circle(pen, 0.385);
    if (facing[2] > 0) stroke(pen, tone, 0.05);
  } else if (facing[2]) {
    const [root, tip] = facing[2] > 0 ? [0.07, 0.21] : [0.24, 0.06];
    turned(pen, bearing(facing), () => {
      lines(pen, [0.18, -root, 0.47, -tip, 0.47, tip, 0.18, root]);
      fill(pen, steel());
      lines(pen, [0.47, -tip, 0.47, tip]);
      stroke(pen, tone, 0.06);
    });
  } else {
    disc(pen, facing, 0.26, 0.115);
    fill(pen, "#66748f");
    turned(pen, bearing(facing), () => {
      box(pen, 0.21, 0.23, 0, 0.365);
      fill(pen, steel());
    });
    disc(pen, facing, 0.47, 0.12);
    fill(pen, "#66748f");
    stroke(pen, tone, 0.06);
  }
  drawBody();
}

/**
 * Marks a piece that faces out of the picture, in its upper left corner.
 * @type {(pen: Pen, facing: Vector) => void}
 */
function facingSign(pen, [, , way]) {
  if (way) depthSign(pen, way, "#d5dded", 0.1, -0.33, -0.33);
}
