// Builds the pieces at which light starts and ends: senders, concentrators and receivers.

/** @import { Look, Vector } from "../../types.js" */
/** @import { Builder } from "./index.js" */
/** @import { Model, Paint } from "./model.js" */
/** @import { Picture } from "./pictures.js" */

import { INK, LIGHT, STEEL as STEEL_COLOR } from "../../paint/palette.js";
import { badge } from "../../paint/pieces/signs.js";
import { lines, stroke } from "../../paint/shapes.js";
import { scaled, unit } from "../../paint/vectors.js";
import { clear, glowing, matte } from "./model.js";
import { addFork, addPointer, addStem, BLACK, DARK_STEEL, PALE_STEEL, STEEL } from "./mounts.js";
import { addBall, addCylinder, addLathed, addRing, addTaper, makeOutline } from "./parts.js";
import { HOLD_SIGN, makeColorPicture, makeEmblem, makeHalo, makeTag } from "./pictures.js";

/** @type {Picture} */
const WARNING_SIGN = {
  key: "warning",
  span: 0.36,
  draw(pen) {
    pen.translate(-0.32, 0.32); // a badge is drawn in its cell's corner
    badge(pen, [0, -0.075, 0, 0.012], [0, 0.078, 0, 0.079]);
  },
};

/** @type {Picture} */
const DOWN_SIGN = {
  key: "down",
  span: 0.42,
  draw(pen) {
    lines(pen, [0, -0.15, 0, 0.15], [-0.1, 0.04, 0, 0.15, 0.1, 0.04]);
    stroke(pen, INK, 0.11);
    stroke(pen, "#ffffff", 0.06);
  },
};

/** @type {Builder} */
export function sender(model, look) {
  const { facing = [1, 0, 0], color = "white" } = look;
  const tone = look.on ? glowing(LIGHT[color]) : matte(LIGHT[color], 0.35);
  addStand(model, look, 0.28);
  addBarrel(model, facing, matte(LIGHT[color], look.on ? 0.45 : 0.2), tone);
  addBall(model, STEEL, 0.27);
  model.signs.push({ picture: makeColorPicture(look, 0.2), lift: 0.3, avoids: facing });
}

/** @type {Builder} A ball with a barrel, and with a collar of wedges that point inwards. */
export function concentrator(model, look) {
  const { facing = [1, 0, 0], color } = look;
  const tone = color ? glowing(LIGHT[color]) : PALE_STEEL;
  addStand(model, look, 0.38);
  addBarrel(model, facing, color ? matte(LIGHT[color], 0.45) : STEEL, tone);
  addBall(model, DARK_STEEL, 0.26);
  model.facing(facing, () => {
    addRing(model, STEEL, [0.33, 0.38], -0.04, 0.04);
    model.around(8, () =>
      model.facing([1, 0, 0], () => addTaper(model, tone, [0.02, 0.22], [0.1, 0.34], 4)),
    );
  });
  model.signs.push({ picture: makeColorPicture(look, 0.175), lift: 0.42, avoids: facing });
  if (look.hold) model.signs.push(makeTag(HOLD_SIGN));
}

/** @type {Builder} An eye in a globe, in a casing if it absorbs, or behind a funnel. */
export function receiver(model, look) {
  const { facing, goal, state } = look;
  const color = LIGHT[look.color ?? "white"];
  const isActive = state === "active";
  const tone = isActive ? glowing(color) : matte(look.any ? STEEL_COLOR : color, 0.8);
  const size = facing ? 0.78 : 1;
  const at = scaled(unit(facing ?? [0, 0, 1]), facing ? -0.08 : 0);
  if (facing) addFunnel(model, facing, tone);
  addStand(model, look, 0.34);
  model.at(at, () => {
    if (goal === "none") addDiamond(model, isActive ? tone : STEEL, 0.5 * size);
    else if (look.solid) addCasing(model, isActive ? tone : STEEL, 0.36 * size);
    else addBall(model, isActive ? tone : clear(color, 0.4), 0.36 * size);
  });
  if (isActive) model.signs.push({ picture: makeHalo(color, 0.7), at });
  const scale = facing ? 0.62 : goal === "none" ? 0.64 : 0.78;
  model.signs.push({ picture: makeEye(look), scale, lift: 0.42, avoids: facing });
  if (state === "wrong" && !look.quiet) {
    model.signs.push({ picture: WARNING_SIGN, lift: 0.55, shift: [0.32, 0.32] });
  }
}

/** @type {(look: Look) => Picture} Returns the ring and pips of a receiver's flat drawing. */
function makeEye({ kind, text, color, any, pips, state, goal }) {
  const plainGoal = goal === "off" ? goal : "on";
  return makeEmblem({ kind, text, color, any, pips, state, goal: plainGoal, quiet: true }, 0.39);
}

/**
 * Adds a stem. A piece that points straight down hides its own mouth, so it gets a fork and a sign.
 * @type {(model: Model, look: Look, reach: number) => void}
 */
function addStand(model, look, reach) {
  if (isStraightDown(look.facing)) {
    addFork(model, look, reach);
    model.signs.push({ picture: DOWN_SIGN, lift: 0.55, shift: [-0.4, -0.12] });
  } else addStem(model, look, -0.15);
}

/** @type {(facing?: Vector) => boolean} */
function isStraightDown([x, y, z] = [0, 0, 0]) {
  return !x && !y && z < 0;
}

/** @type {(model: Model, facing: Vector, tube: Paint, muzzle: Paint) => void} */
function addBarrel(model, facing, tube, muzzle) {
  const length = isStraightDown(facing) ? 0.42 : 0.64; // the mount must not hide the muzzle
  addPointer(model, muzzle, facing);
  model.facing(facing, () => {
    addTaper(model, DARK_STEEL, [0.15, 0.2], [0.13, 0.3]);
    addTaper(model, tube, [0.105, 0.3], [0.09, length - 0.03]);
    addRing(model, muzzle, [0.08, 0.13], length - 0.08, length);
    addCylinder(model, BLACK, 0.08, length - 0.03, length - 0.02);
  });
}

/**
 * Adds a funnel that is coloured inside, where light may enter, and steel outside.
 * @type {(model: Model, facing: Vector, tone: Paint) => void}
 */
function addFunnel(model, facing, tone) {
  addPointer(model, tone, facing);
  model.facing(facing, () => {
    addLathed(model, STEEL, makeOutline(0.13, 0.02, 0.17, 0.2, 0.3, 0.44));
    addLathed(model, tone, makeOutline(0.28, 0.44, 0.1, 0.18));
    addCylinder(model, BLACK, 0.11, 0.17, 0.19);
    addRing(model, tone, [0.27, 0.32], 0.43, 0.47);
  });
}

/** @type {(model: Model, paint: Paint, radius: number) => void} Adds an octagon in the round. */
function addCasing(model, paint, radius) {
  const [near, far] = [0.42 * radius, 1.06 * radius];
  const profile = [0, -radius, near, -radius, far, -near, far, near, near, radius, 0, radius];
  addLathed(model, paint, makeOutline(...profile), 8);
}

/** @type {(model: Model, paint: Paint, radius: number) => void} */
function addDiamond(model, paint, radius) {
  model.turned(45, () => addLathed(model, paint, makeOutline(0, -radius, radius, 0, 0, radius), 4));
}
