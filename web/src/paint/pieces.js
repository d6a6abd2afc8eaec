// One drawing for each kind of piece, over the light.

/** @import { Look, Pip } from "../types.js" */
/** @import { Pen } from "./shapes.js" */

import { BRASS, faded, INK, LIGHT, PRIMARIES, STEEL, WARNING } from "./palette.js";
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
} from "./shapes.js";

const PORTAL_COLORS = ["#a493ff", "#ffa877", "#d6dcea"];

/** @type {Record<string, (pen: Pen, look: Look) => void>} */
const DRAWINGS = { sender, receiver, mirror, splitter, brick, portal, blocker, wall, slot };

/**
 * @param {Pen} pen
 * @param {Look} look
 */
export function drawPiece(pen, look) {
  const draw = DRAWINGS[look.kind];
  if (!draw) throw new Error(`No drawing for a ${look.kind}.`);
  if (look.mount === "slot") pen.scale(0.88, 0.88);
  draw(pen, look);
}

/**
 * Marks a piece at which the segment limit ended the light.
 * @param {Pen} pen
 */
export function drawCut(pen) {
  badge(pen, [-0.06, -0.06, 0.06, 0.06], [-0.06, 0.06, 0.06, -0.06]);
}

/** @type {(pen: Pen, look: Look) => void} */
function sender(pen, { angle = 0, color = "white", pips: states = [] }) {
  turned(pen, angle, () => {
    box(pen, 0.3, 0.24, 0.03, 0.29);
    raise(pen, downward(pen, 0.12, "#39445c", "#8794b0", "#39445c"));
    box(pen, 0.07, 0.3, 0.03, 0.44);
    fill(pen, LIGHT[color]);
    box(pen, 0.66, 0.6, 0.13, -0.04);
    raise(pen, downward(pen, 0.3, "#3a465f", "#4c5a77", "#3a465f"));
    stroke(pen, LIGHT[color], 0.04);
  });
  const radians = (angle * TURN) / 360;
  pen.translate(-0.04 * Math.cos(radians), -0.04 * Math.sin(radians));
  box(pen, 0.5, 0.48, 0.1);
  fill(pen, "#0a0e17");
  pen.scale(0.92, 0.92);
  pen.translate(0, 0.03);
  pips(pen, states);
}

/** @type {(pen: Pen, look: Look) => void} */
function receiver(pen, { color = "white", state, pips: states = [] }) {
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
    fill(pen, "#0a0e17");
  } else {
    circle(pen, 0.39);
    raise(pen, "#0a0e17");
    circle(pen, 0.345);
    fill(pen, faded(tone, 0.1));
    const arc = (TURN * 0.345) / 8;
    stroke(pen, faded(tone, 0.9), 0.055, state === "wrong" ? [arc * 0.5, arc * 0.5] : []);
  }
  pips(pen, states);
  if (state === "wrong") badge(pen, [0, -0.075, 0, 0.012], [0, 0.078, 0, 0.079]);
}

/**
 * Red on top, green to the left and blue to the right, on every piece.
 * @param {Pen} pen
 * @param {Pip[]} states
 */
function pips(pen, states) {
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
function badge(pen, ...sign) {
  pen.translate(0.32, -0.32);
  circle(pen, 0.155);
  fill(pen, WARNING);
  stroke(pen, INK, 0.03);
  lines(pen, ...sign);
  stroke(pen, INK, 0.052);
}

/** @type {(pen: Pen, look: Look) => void} */
function mirror(pen, { angle = 0, mount }) {
  const length = mount === "plate" ? 0.68 : 0.76;
  turned(pen, angle, () => {
    box(pen, length, 0.1, 0.03);
    raise(pen, downward(pen, 0.05, "#ffffff", "#aab7cf", "#5d6a85", "#aab7cf", "#ffffff"));
    clamps(pen, length, 0.15);
  });
}

/** @type {(pen: Pen, look: Look) => void} */
function splitter(pen, { angle = 0, mount }) {
  const length = mount === "plate" ? 0.68 : 0.76;
  turned(pen, angle, () => {
    box(pen, length, 0.19, 0.03);
    fill(pen, "#1b2a48b8");
    stroke(pen, "#cfe0ff", 0.02);
    lines(pen, [-0.24, 0, 0.25, 0]);
    stroke(pen, "#ffffff", 0.046, [0.04, 0.107]);
    clamps(pen, length, 0.23);
  });
}

/**
 * @param {Pen} pen
 * @param {number} length
 * @param {number} width
 */
function clamps(pen, length, width) {
  for (const side of [-1, 1]) {
    box(pen, 0.07, width, 0.025, (side * (length - 0.04)) / 2);
    fill(pen, "#74819c");
    stroke(pen, "#131926", 0.012);
  }
}

/** @param {Pen} pen */
function brick(pen) {
  box(pen, 0.62, 0.62, 0.08);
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

/** @type {(pen: Pen, look: Look) => void} */
function portal(pen, { pair = 0 }) {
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

/** @param {Pen} pen */
function blocker(pen) {
  const [far, near] = [0.33, 0.15];
  const half = [near, -far, far, -near, far, near, near, far];
  lines(pen, [...half, ...half.map((value) => -value)]);
  pen.closePath();
  raise(pen, downward(pen, far, "#465169", "#232b3c"));
  stroke(pen, "#8492ad", 0.028);
  box(pen, 0.38, 0.11, 0.03);
  fill(pen, "#d5dded");
}

/** @param {Pen} pen */
function wall(pen) {
  box(pen, 0.96, 0.96, 0.07);
  fill(pen, downward(pen, 0.48, "#39435a", "#283044"));
  lines(pen, [-0.46, 0, 0.46, 0], [-0.15, -0.46, -0.15, 0], [0.15, 0, 0.15, 0.46]);
  stroke(pen, "#161c29", 0.025);
}

/** @param {Pen} pen */
function slot(pen) {
  // A ring, open for the light to be seen through: a cross would hide under a beam.
  circle(pen, 0.17);
  stroke(pen, faded(BRASS, 0.8), 0.034, [0.075, 0.0585]);
}
